// Every page in every language: sound, unclipped, and with nothing left in English.
import { type Page } from "@playwright/test";
import { ADDRESSES } from "../support/addresses.js";
import { Class } from "../support/classes.js";
import { expect, test } from "../support/fixtures.js";
import { awake, solution } from "../support/game.js";
import {
  PSEUDO,
  TRANSLATIONS,
  clippedTexts,
  open,
  plainTexts,
} from "../support/languages.js";
import { expectSound } from "../support/soundness.js";

const MORE_ADDRESSES = [
  "/embed",
  "/join",
  "/join?code=nope",
  "/solution/1",
  "/solver?rules=adjacent",
  "/check?moves=AC+AC",
];

test.use({
  expectedErrors: /status of 40[04]/,
  viewport: { width: 320, height: 800 },
  contextOptions: { reducedMotion: "reduce" },
});

async function expectTranslated(page: Page, code: string) {
  const strays = await page
    .locator("a[href^='/']:not([hreflang]), form[action]")
    .evaluateAll((all) =>
      all.map(
        (it) => it.getAttribute("href") ?? it.getAttribute("action") ?? "",
      ),
    );
  expect
    .soft(
      strays.filter((to) => !/^[#?]/.test(to) && !to.startsWith(`/${code}/`)),
    )
    .toEqual([]);
  if (code === PSEUDO)
    expect.soft(await plainTexts(page), page.url()).toEqual([]);
  else {
    expect.soft(await clippedTexts(page), page.url()).toEqual([]);
    await expectSound(page);
  }
}

for (const code of [...TRANSLATIONS, PSEUDO]) {
  for (const address of [...ADDRESSES, ...MORE_ADDRESSES]) {
    // The towers' names in it are the visitor's own words.
    if (code === PSEUDO && address.includes("names=")) continue;
    test(`/${code}${address}`, async ({ page }) => {
      await open(page, `/${code}${address}`);
      await page
        .locator("details")
        .evaluateAll((all) =>
          all.forEach((details) => details.setAttribute("open", "")),
        );
      await expectTranslated(page, code);
    });
  }

  test(`/${code}/ through a game, its review and its score`, async ({
    game,
    page,
  }) => {
    await open(page, `/${code}/`);
    // A hint, a refusal, a detour, and a win.
    for (const keys of ["ha", "cac", `abba${solution(3).slice(2)}`]) {
      await game.type(keys);
      await game.landed();
      await expectTranslated(page, code);
    }
    await page.locator(".win button").last().click();
    await page.waitForURL(/review/);
    await awake(page);
    await expectTranslated(page, code);
    await open(page, `/${code}/scores`);
    await expect(page.locator("tbody tr")).not.toHaveCount(0);
    await expectTranslated(page, code);
  });

  test(`/${code}/ through a class`, async ({ game, page, server }) => {
    const room = await Class.start(server.url, {
      tasks: [{ disks: 2 }, { disks: 3 }],
    });
    await open(page, `/${code}/join/${room.code}`);
    await expect(page.locator(".board")).toBeVisible();
    await game.type(solution(2));
    await game.landed();
    await expectTranslated(page, code);
    await open(page, `/${code}/class/${room.code}#${room.key}`);
    await expect(page.locator(".lesson-table")).toBeAttached();
    await expectTranslated(page, code);
  });
}

test("the checks see English, and a clipped label", async ({ page }) => {
  await open(page, "/");
  expect(await plainTexts(page)).toEqual(
    expect.arrayContaining(["Undo", "Board"]),
  );
  await page.getByRole("button", { name: "Undo" }).evaluate((button) => {
    button.textContent = "Undo".repeat(20);
  });
  expect(await clippedTexts(page)).toEqual(["Undo".repeat(20)]);
});
