import { expect, test } from "../support/fixtures.js";
import { awake, pairs, solution } from "../support/game.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("every idea is there, with its figure", async ({ page }) => {
    await page.goto("/strategies");
    await expect(page.locator("main h2")).toHaveText([
      "The trick",
      "The mathematics",
      "The code",
    ]);
    await expect(page.locator("main").getByRole("button")).toHaveCount(0);
    await expect(page.locator(".filmstrip li > span")).toHaveText(
      [1, 2, 3, 4].flatMap((n) => pairs(solution(n)).map((p) => p.join(" → "))),
    );
    await expect(page.locator(".filmstrip .board").nth(7)).toHaveAttribute(
      "data-position",
      "BBC",
    );
    await expect(page.locator("#first")).toContainText(
      /A → B.*22 moves instead of 15/,
    );
    await expect(page.locator("#proof math msup").first()).toBeVisible();

    await page.getByRole("link", { name: "3 disks" }).click();
    await expect(page.locator(".nested-jobs li")).toHaveText([
      ...["2 disks to B", "Disk 3 to C", "2 disks to C"],
      ...["Disk 1 to C", "Disk 2 to B", "Disk 1 to B"],
    ]);
    await expect(page.locator("#first")).toContainText(
      /A → C.*10 moves instead of 7/,
    );
    await expect(page.locator("#shortcut")).toContainText("A → C → B → A");
    for (const id of "idea small first shortcut binary lost map code proof".split(
      " ",
    )) {
      await expect(page.locator(`#${id} #${id}-figure`)).toBeAttached();
    }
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
  await expect(code.getByRole("img")).toHaveAttribute("data-position", "ABC");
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
