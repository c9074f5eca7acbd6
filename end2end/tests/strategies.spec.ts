import { expect, test } from "../support/fixtures.js";
import { awake, expectBoard } from "../support/game.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the figures show no dead buttons, and the game says what it needs", async ({
    page,
  }) => {
    await page.goto("/strategies");
    await expect(page.locator("main").getByRole("button")).toHaveCount(0);
    await expect(page.locator("#proof math msup").first()).toBeVisible();
    await page.goto("/");
    await expect(page.locator("noscript .notice")).toBeVisible();
  });
});

test("the call stack steps beside the board", async ({ page }) => {
  await page.goto("/strategies");
  const code = page.locator("#code");
  await page.getByRole("link", { name: "3 disks" }).click();
  await expect(page).toHaveURL(/disks=3/);
  await awake(page);
  await code.getByLabel("Place in the moves").fill("24");
  await expect(code.getByRole("status")).toContainText("disk 1 from B to A");
  await expectBoard(code.getByRole("img"), "ABC");
  await expect(
    code.getByRole("list", { name: "The call stack" }).getByRole("listitem"),
  ).toHaveText(["hanoi(3, A, C, B)", "hanoi(2, B, C, A)", "hanoi(1, B, A, C)"]);
});

test("a move's number in binary names its disk", async ({ game, page }) => {
  await game.open("/strategies");
  const figure = page.locator("#binary");
  await figure.getByLabel("Place in the moves").fill("12");
  await expect(figure.getByRole("status")).toContainText(/12 is 1100.*disk 3/);
});
