import { expect, test } from "../support/fixtures.js";
import { awake, pairs, solution } from "../support/game.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("every idea is there, with its figure", async ({ page }) => {
    await page.goto("/strategies");
    await expect(page.locator("section:has(.live-figure .board)")).toHaveCount(
      8,
    );
    await expect(page.locator("main").getByRole("button")).toHaveCount(0);
    await expect(page.locator(".side-by-side li")).toHaveText(
      [1, 2, 3, 4].flatMap((n) => pairs(solution(n)).map((p) => p.join(" → "))),
    );
    await expect(page.locator("#small")).toContainText(/16 moves.*you need 22/);
    await expect(page.locator("#first .rules li")).toHaveText(
      [..."CBCBC"].map(
        (tower, n) => new RegExp(`${5 - n} must go to ${tower}`),
      ),
    );
    await expect(page.locator("#proof math msup").first()).toBeVisible();

    await page.locator("#idea").getByRole("link", { name: "3 disks" }).click();
    await expect(page.locator("#idea tbody td")).toHaveText([..."ACBABCACB"]);
  });
});

test("the call stack steps beside the board", async ({ page }) => {
  await page.goto("/strategies");
  const code = page.locator("#code");
  await code.getByRole("link", { name: "3 disks" }).click();
  await expect(page).toHaveURL(/disks=3/);
  await awake(page);
  for (let step = 0; step < 5; step++) {
    await code.getByRole("button", { name: "Next" }).click();
  }
  await expect(code.getByRole("img")).toHaveAttribute("data-position", "ABC");
  await expect(code.getByRole("listitem")).toHaveText([
    "move(3, A, C, B)",
    "move(2, B, C, A)",
    "move(1, B, A, C)",
  ]);
});

test("a move's number in binary names its disk", async ({ game, page }) => {
  await game.open("/strategies");
  const figure = page.locator("#binary");
  await figure.getByLabel("Place in the moves").fill("12");
  await expect(figure.getByRole("status")).toContainText(/12 is 1100.*disk 3/);
});
