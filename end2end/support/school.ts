// Tests with a teacher, and with pupils at devices of their own.
import { type Page } from "@playwright/test";
import { Teacher } from "./classes.js";
import { expect, test as base } from "./fixtures.js";
import { Game } from "./game.js";

/** `device` gives a browser with storage of its own. */
export const test = base.extend<{
  teacher: Teacher;
  device: () => Promise<Game>;
}>({
  teacher: ({ page }, use) => use(new Teacher(page)),
  device: async ({ browser, baseURL }, use) => {
    const [pages, faults] = [[] as Page[], [] as Error[]];
    await use(async () => {
      const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
      pages.push(page.on("pageerror", (error) => faults.push(error)));
      return new Game(page);
    });
    for (const page of pages) await page.close();
    expect(faults).toEqual([]);
  },
});
