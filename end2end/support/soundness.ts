// What every page must pass, in each of its states.
import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";

export async function expectSound(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const spare = await page.evaluate(
    () => innerWidth - document.documentElement.scrollWidth,
  );
  expect(spare).toBeGreaterThanOrEqual(0);
}
