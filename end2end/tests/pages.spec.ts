import { VARIATIONS, VIEWS } from "../support/addresses.js";
import { expect, test } from "../support/fixtures.js";
import { solution } from "../support/game.js";
import { open, unfoldAll } from "../support/languages.js";
import {
  expectNoSideScroll,
  expectSoundInEachTheme,
} from "../support/soundness.js";

test.use({ expectedErrors: /status of 40[04]/ });

for (const address of VIEWS) {
  test(`${address} is sound`, async ({ page }) => {
    await open(page, address);
    await unfoldAll(page);
    await expectSoundInEachTheme(page);
  });
}

test("the game is sound in each of its states", async ({ game, page }) => {
  await game.open();
  for (const keys of ["ha", "cac", solution(3).slice(2)]) {
    await game.type(keys);
    await game.landed();
    await expectSoundInEachTheme(page);
  }
});

test("the check sees a fault that only the dark theme has", async ({
  page,
}) => {
  await open(page, "/join");
  await page.locator("h1").evaluate((it) => (it.style.color = "black"));
  await expect(expectSoundInEachTheme(page)).rejects.toThrow("color-contrast");
});

test("no puzzle or mistake makes a page wider than its screen", async ({
  page,
}) => {
  for (const address of VARIATIONS) {
    await open(page, address);
    for (const width of [320, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await expectNoSideScroll(page);
    }
  }
});

test("forced colours still show what is chosen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.addInitScript(() => localStorage.setItem("hanoi.v1.coach", "on"));
  for (const [address, state] of [
    ["/calculator?disks=64", "aria-pressed"],
    ["/teaching", "aria-current"],
    ["/", "aria-checked"],
  ] as const) {
    await open(page, address);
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
