import { ADDRESSES } from "../support/addresses.js";
import { expect, test } from "../support/fixtures.js";
import { ready, solution } from "../support/game.js";
import { expectSound } from "../support/soundness.js";

test.use({ expectedErrors: /status of 40[04]/ });

for (const [colorScheme, width] of [
  ["light", 320],
  ["dark", 1280],
] as const) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    for (const address of ADDRESSES) {
      test(`${address} is sound`, async ({ page }) => {
        await page.goto(address);
        await ready(page);
        await expectSound(page);
        await expect(page).toHaveTitle(/Tower of Hanoi/);
        await expect(page.locator("meta[name=description]")).toBeAttached();
        await expect(page.locator("link[rel=icon]")).toBeAttached();
        await expect(page.locator("body > header")).toContainText("Learn");
        expect(await page.locator("#menu a").count()).toBeLessThan(8);
        await expect(page.locator("body > footer")).toContainText("No ads");
      });
    }

    test("the game is sound in each of its states", async ({ game, page }) => {
      await game.open();
      for (const keys of ["ha", "cac", solution(3).slice(2)]) {
        await game.type(keys);
        await game.landed();
        await expectSound(page);
      }
    });
  });
}

test("forced colours still show what is chosen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.addInitScript(() => localStorage.setItem("hanoi.v1.coach", "on"));
  for (const [address, state] of [
    ["/calculator?disks=64", "aria-pressed"],
    ["/teaching", "aria-current"],
    ["/", "aria-checked"],
  ] as const) {
    await page.goto(address);
    await ready(page);
    const chosen = await page
      .locator(`main [${state}]:not([${state}=false])`)
      .first()
      .elementHandle();
    const marked = await chosen?.screenshot();
    await chosen?.evaluate((node, name) => node.removeAttribute(name), state);
    expect(await chosen?.screenshot(), address).not.toEqual(marked);
  }
});

test("the skip link comes first and leads to the content", async ({
  game,
  page,
}) => {
  await game.open();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(game.button("Remove a disk")).toBeFocused();
});

test("every link leads to a page", async ({ page, request }) => {
  const found = new Set<string>();
  for (const address of ADDRESSES) {
    await page.goto(address);
    const links = page.locator("a[href^='/']:not([hidden] *, [hreflang])");
    const targets = await links.evaluateAll((all) =>
      all.map((link) => link.getAttribute("href") ?? ""),
    );
    targets.forEach((target) => found.add(target));
  }
  expect(found.size).toBeGreaterThan(5);
  for (const target of found) await expect(await request.get(target)).toBeOK();
});

test("a bad link can be mended in its form", async ({ game, page }) => {
  await game.open("/?disks=40&to=B");
  await expect(page.getByRole("alert")).toContainText("1 to 15 disks");
  await page.getByLabel("Number of disks").fill("1");
  await page.keyboard.type("2");
  await page.keyboard.press("Enter");
  await game.expectAt("A".repeat(12), 0);
  await expect(game.tower("B")).toContainText("goal");
});

test("on a phone the pages are in a menu", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await game.open();
  const solver = page.getByRole("banner").getByRole("link", { name: "Solver" });
  await expect(solver).toBeHidden();
  await page.getByRole("button", { name: "Menu" }).click();
  await solver.click();
  await expect(page).toHaveURL("/solver");
});
