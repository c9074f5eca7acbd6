// Browser storage as an earlier release left it.
import { readFileSync } from "node:fs";
import { type Page } from "@playwright/test";

/** A fixture is never changed: it stands for what is in players' browsers. */
export async function restore(page: Page, fixture: string): Promise<void> {
  await page.goto("/check");
  await page.evaluate(
    (json) => void Object.assign(localStorage, JSON.parse(json)),
    readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), "utf8"),
  );
}
