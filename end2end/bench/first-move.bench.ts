import { type Browser } from "@playwright/test";
import { median, report, test, whole } from "./support.js";

const RUNS = 9;
const MOVE_GOAL_MILLIS = 2200;
const PAGE_GOAL_MILLIS = 3000;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

interface Times {
  paint: number;
  move: number;
}

/** Runs in the page. It taps A and C at the first paint, and waits for the move to be painted. */
function play(): void {
  const times = new Promise<Times>((resolve) => {
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      const paint = entries.getEntries()[0]?.startTime ?? NaN;
      const board = document.querySelector(".board");
      if (!board) throw new Error("The first paint has no board.");
      const painted = (): void => resolve({ paint, move: performance.now() });
      new MutationObserver(() => {
        if (board.getAttribute("data-position") === "CAA")
          requestAnimationFrame(() => setTimeout(painted));
      }).observe(board, { attributeFilter: ["data-position"] });
      for (const tower of "AC")
        board.querySelector<HTMLElement>(`[data-tower=${tower}]`)?.click();
    }).observe({ type: "paint" });
  });
  Object.assign(window, { times });
}

/** Runs in the page. It waits for the islands to work. */
function wake(): void {
  const times = new Promise<number>((resolve) => {
    new MutationObserver(() => resolve(performance.now())).observe(document, {
      attributeFilter: ["data-awake"],
      subtree: true,
    });
  });
  Object.assign(window, { times });
}

/** Gives what `script` leaves in `times`. */
async function firstVisit<T>(
  browser: Browser,
  url: string,
  script: () => void,
): Promise<T> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(script);
  await page.goto(url);
  const times: T = await page.evaluate("times");
  await context.close();
  return times;
}

test("a first move on a slow line", async ({ browser, server }) => {
  const runs: Times[] = [];
  while (runs.length < RUNS)
    runs.push(await firstVisit(browser, server.url, play));
  const moves = runs.map(({ move }) => move);
  const paint = median(runs.map(({ paint }) => paint));
  report(
    "first move, accepted and drawn",
    `${whole(median(moves))} ms, from ${whole(Math.min(...moves))} to ${whole(Math.max(...moves))}; first paint ${whole(paint)} ms`,
    median(moves) <= MOVE_GOAL_MILLIS,
  );
});

test("the other main pages on a slow line", async ({ browser, server }) => {
  for (const address of ["/learn", "/solver", "/calculator"]) {
    const runs: number[] = [];
    while (runs.length < RUNS)
      runs.push(await firstVisit(browser, server.url + address, wake));
    report(
      `${address}, until it works`,
      `${whole(median(runs))} ms, from ${whole(Math.min(...runs))} to ${whole(Math.max(...runs))}`,
      median(runs) <= PAGE_GOAL_MILLIS,
    );
  }
});
