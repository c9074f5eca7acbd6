// Finds a Chromium to test in.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The one named by CHROMIUM, else Playwright's own, else the system's.
 * @returns {string | undefined} */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((f) => join(f, name)));
  return [chromium.executablePath(), ...onPath].find(existsSync);
}
