import { type Page } from "@playwright/test";
import { Game, pairs, solution } from "../support/game.js";
import { median, percentile, report, test } from "./support.js";

const MOVES_TIMED = 100;
/** A quick player. It is no multiple of a frame, so presses land all through one. */
const KEY_GAP_MILLIS = 143;
const SOLUTION = solution(15);
const PACKED = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

interface Press {
  /** From the key's own time stamp to the end of the next paint. */
  total: number;
  /** The same, less the idle wait for that frame to begin. */
  work: number;
}

async function time(
  page: Page,
  what: string,
  keys: string,
  slowdown: number,
  goalMillis?: number,
): Promise<number> {
  const presses = await page.evaluateHandle(() => {
    const presses: Press[] = [];
    addEventListener("keydown", ({ timeStamp }) => {
      const handled = performance.now();
      requestAnimationFrame(() => {
        const [begun, { port1, port2 }] = [
          performance.now(),
          new MessageChannel(),
        ];
        port1.onmessage = () => {
          const total = performance.now() - timeStamp;
          presses.push({ total, work: total - (begun - handled) });
        };
        port2.postMessage(null);
      });
    });
    return presses;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.keyboard.type(keys.toLowerCase(), { delay: KEY_GAP_MILLIS });
  const all = await presses.jsonValue();
  const [total, work] = [
    all.map((press) => press.total),
    all.map((press) => press.work),
  ];
  const spread = (times: number[]): string =>
    `median ${median(times).toFixed(1)} ms, p95 ${percentile(times, 95).toFixed(1)} ms`;
  report(
    `key to paint, CPU slowed ${slowdown}×, ${what}`,
    `${spread(total)}; work alone ${spread(work)}`,
    goalMillis === undefined ? undefined : percentile(total, 95) <= goalMillis,
  );
  return percentile(total, 95);
}

test.use({ viewport: { width: 390, height: 844 } });

/** The 95th percentile for a page that only shows the key. */
async function timeBlankPage(page: Page): Promise<number> {
  await page.setContent(
    "<body onkeydown='document.body.textContent = event.key'>",
  );
  const keys = SOLUTION.slice(0, 2 * MOVES_TIMED);
  const millis = await time(page, "a blank page", keys, 4);
  await page.close();
  return millis;
}

for (const [made, slowdown] of [
  [10, 4],
  [30_000, 4],
  [30_000, 1],
] as const) {
  test(`from move ${made}, slowed ${slowdown}×`, async ({
    page,
    context,
    server,
  }) => {
    const goal =
      slowdown === 4
        ? 2 * (await timeBlankPage(await context.newPage()))
        : undefined;
    const pack = ([from, to]: [string, string]): string =>
      PACKED.charAt(8 * PACKED.indexOf(from) + PACKED.indexOf(to));
    const moves = pairs(SOLUTION.slice(0, 2 * made))
      .map(pack)
      .join("");
    await page.addInitScript(
      ([key = "", save = ""]) => localStorage.setItem(key, save),
      [
        `hanoi.v1.game.classic-3-${"A".repeat(15)}-${"C".repeat(15)}`,
        JSON.stringify({
          moves,
          undone: "",
          millis: 1,
          hinted: false,
          assisted: false,
        }),
      ],
    );
    const game = new Game(page);
    await game.open(`${server.url}/?disks=15`);
    await time(
      page,
      `from move ${made}`,
      SOLUTION.slice(2 * made, 2 * (made + MOVES_TIMED)),
      slowdown,
      goal,
    );
    await test
      .expect(game.stat("Moves"))
      .toHaveText((made + MOVES_TIMED).toLocaleString("en"));
  });
}
