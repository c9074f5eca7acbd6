// Tests with two devices: one at home, and one at school.
import { test as base } from "./fixtures.js";
import { Player } from "./player.js";

export const [PROFILE, BROWSER] = ["Your profile", "This browser"];

export const test = base.extend<{ home: Player; school: Player }>({
  home: ({ page }, use) => use(new Player(page)),
  school: async ({ browser, baseURL }, use) => {
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    await use(new Player(page));
    await page.close();
  },
});
