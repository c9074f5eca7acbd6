// Every table downloads in the form that Excel opens where the visitor lives.
import { readFileSync } from "node:fs";
import { type Page } from "@playwright/test";
import { Class } from "../support/classes.js";
import { expect, test } from "../support/fixtures.js";

async function download(page: Page, selector: string): Promise<string> {
  const saved = page.waitForEvent("download");
  await page.locator(selector, { hasText: "CSV" }).click();
  return readFileSync(await (await saved).path(), "utf8");
}

for (const [locale, mark] of [
  ["es-ES", ";"],
  ["es-MX", ","],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`cells are split at “${mark}”`, async ({ game, page, server }) => {
      const row = (...cells: string[]) => cells.join(mark);
      await game.open("/es/solver?disks=1&names=Aquí,Ahí,Allá");
      await page.locator(".take-away summary").click();
      expect(await download(page, ".take-away a")).toBe(
        `\ufeff${row("move", "disk", "from", "to")}\n${row("1", "1", "Aquí", "Allá")}\n`,
      );

      await page.goto("/es/check");
      const file = { mimeType: "text/plain", buffer: Buffer.from("AB AC BC") };
      const files = ["Iñaki.txt", "b.txt"].map((name) => ({ name, ...file }));
      await page.locator("[type=file]").setInputFiles(files);
      await page.locator(".checker .main").click();
      const marks = await download(page, ".marks a");
      expect(marks).toContain(`\ufeff${row("archivo", "resultado")}`);
      expect(marks).toContain(row("Iñaki.txt", "resuelto", "3"));

      const room = await Class.start(server.url, { tasks: [{ disks: 2 }] });
      await room.join();
      await game.open(room.privateLink);
      await expect(page.locator("button", { hasText: "CSV" })).toBeEnabled();
      const results = await download(page, "button");
      expect(results).toContain(row("2 disks", "", "3"));
    });
  });
}
