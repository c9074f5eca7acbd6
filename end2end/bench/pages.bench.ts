import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { findChromium } from "../support/chromium.js";
import { TRANSLATIONS } from "../support/languages.js";
import {
  BUDGET_BYTES,
  FIRST_VISIT_BUDGET_BYTES,
  firstVisitPaths,
  visitTwice,
  weigh,
} from "../support/meter.js";
import { median, report, test, whole } from "./support.js";

const PAGES = [
  "/",
  "/learn",
  "/course",
  "/course/a-pair",
  "/strategies",
  "/solver",
  "/calculator",
  "/check",
  "/scores",
  "/review?disks=4#moves=CBRCIKCRQIR",
  "/teaching",
  "/teaching/worksheet",
  "/teaching/cardboard",
  "/teaching/class",
];
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const RUNS = 5;

test("weight", async ({ browser, server }) => {
  const homes = ["/", ...TRANSLATIONS.map((code) => `/${code}/`)];
  for (const address of [
    ...homes,
    "/learn",
    "/course/a-pair",
    "/solver",
    "/strategies",
    "/scores",
    "/embed",
    "/class",
    "/teaching",
  ]) {
    const [first, later] = await visitTwice(browser, server.url, address);
    report(
      `${address}, bytes until it works`,
      `${whole(first.bytes)}; gzip ${whole(await weigh(server.url, first.paths, "gzip"))}; later ${whole(later.bytes)}, for ${later.paths.join(" ")}`,
      homes.includes(address)
        ? first.bytes <= BUDGET_BYTES && later.paths.length === 1
        : undefined,
    );
  }
  for (const home of homes) {
    const paths = await firstVisitPaths(server.url, home);
    const bytes = await weigh(server.url, paths, "br, gzip");
    report(
      `${home}, bytes with the offline cache`,
      whole(bytes),
      bytes < FIRST_VISIT_BUDGET_BYTES,
    );
  }
});

test("Lighthouse", async ({ server, folder }) => {
  const browser = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
    args: ["--remote-debugging-port=0"],
  });
  const port = parseInt(
    readFileSync(join(folder, "DevToolsActivePort"), "utf8"),
  );
  for (const address of PAGES) {
    const runs: Result[] = [];
    for (let tries = 1; runs.length < RUNS; tries++) {
      const result = await lighthouse(server.url + address, {
        port,
        onlyCategories: CATEGORIES,
      });
      // Chromium's trace now and then misses the start of the load.
      const isLost = result?.lhr.runtimeError?.code === "NO_NAVSTART";
      if (isLost && tries < 2 * RUNS) continue;
      if (!result || result.lhr.runtimeError)
        throw new Error(result?.lhr.runtimeError?.message);
      runs.push(result.lhr);
    }
    const scores = CATEGORIES.map((name) =>
      median(runs.map((run) => 100 * (run.categories[name]?.score ?? NaN))),
    );
    const values = (audit: string): number[] =>
      runs.map((run) => run.audits[audit]?.numericValue ?? NaN);
    const shift = Math.max(...values("cumulative-layout-shift"));
    const [paint, blocked] = [
      "largest-contentful-paint",
      "total-blocking-time",
    ].map((audit) => whole(median(values(audit))));
    report(
      `Lighthouse ${address}`,
      `${scores.map(whole).join(" ")}; shift ${shift.toPrecision(2)}; largest paint ${paint} ms; blocked ${blocked} ms; CPU index ${whole(median(runs.map((run) => run.environment.benchmarkIndex)))}`,
      Math.min(...scores) === 100 && shift === 0,
    );
  }
  await browser.close();
});
