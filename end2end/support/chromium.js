// Finds a Chromium to test in.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @param {string[]} names
 * @returns {string | undefined} */
function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((f) => join(f, name)));
  return paths.find(existsSync);
}

/** The one named by CHROMIUM, else Playwright's own, else the system's.
 * @returns {string | undefined} */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  return findOnPath("chromium", "chromium-browser", "google-chrome");
}

/** The headless shell if there is one: it has the same engine, and opens a page in a third of the
 * time. It finds no fault with any manifest, though. Given no path, Playwright starts its own.
 * @returns {string | undefined} */
export function findQuickestChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  if (existsSync(chromium.executablePath())) return undefined;
  return findOnPath("chromium-headless-shell") ?? findChromium();
}
