// What every page must pass, in each of its states.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Page, expect } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export async function expectNoSideScroll(page: Page): Promise<void> {
  const excess = await page.evaluate(
    () => document.documentElement.scrollWidth - innerWidth,
  );
  expect.soft(excess, page.url()).toBeLessThanOrEqual(0);
}

/** Axe's own Playwright wrapper takes three times as long, as it opens a second page for each run. */
export async function expectSound(page: Page): Promise<void> {
  if (await page.evaluate(() => !("axe" in window)))
    await page.evaluate(readFileSync(AXE, "utf8"));
  const violations = await page.evaluate(
    async () => (await axe.run({ resultTypes: ["violations"] })).violations,
  );
  expect(violations, page.url()).toEqual([]);
  await expectNoSideScroll(page);
}

/** Light on the narrowest phone, and then dark on a desktop, as which the page is left. */
export async function expectSoundInEachTheme(page: Page): Promise<void> {
  for (const [colorScheme, width] of [
    ["light", 320],
    ["dark", 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectSound(page);
  }
}
