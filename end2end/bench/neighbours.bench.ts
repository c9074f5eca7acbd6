// One class must never slow another, or any other visitor.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Class, type Pupil, Teacher } from "../support/classes.js";
import { solution } from "../support/game.js";
import { type Server } from "../support/server.js";
import {
  ask,
  median,
  peakMegabytes,
  percentile,
  report,
  test,
  whole,
  withServer,
} from "./support.js";

const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 30);

/** Ten disks on four towers, each with another goal. */
const LARGE_TASKS = Array.from({ length: 30 }, (_, goal) => ({
  towers: 4,
  from: "A",
  to: (512 + goal).toString(2).replaceAll("0", "B").replaceAll("1", "D"),
}));

async function fill(room: Class, count: number): Promise<Pupil[]> {
  return Promise.all(Array.from({ length: count }, () => room.join()));
}

/** Times a visitor's pages, and the wins of another class, for as long as `load` runs. */
async function beside(
  what: string,
  server: Server,
  load: () => Promise<unknown>,
): Promise<void> {
  const room = await Class.start(server.url, { tasks: [{ disks: 3 }] });
  const [pupil, waits] = [await room.join(), [] as number[]];
  const visits = [
    () => ask(`${server.url}/strategies?disks=3`),
    () => ask(`${server.url}/?disks=5`),
    () => room.play(pupil, 0, solution(3)),
  ];
  let isLoaded = true;
  const loading = load().finally(() => (isLoaded = false));
  while (isLoaded)
    for (const visit of visits) {
      const start = performance.now();
      await visit();
      waits.push(performance.now() - start);
      await sleep(10);
    }
  await loading;
  const p99 = percentile(waits, 99);
  report(
    `other visitors, ${what}`,
    `p99 ${whole(p99)} ms, longest of ${waits.length} ${whole(Math.max(...waits))} ms`,
    p99 < 100,
  );
}

test("200 pupils on 30 large tasks", () =>
  withServer(async (server) => {
    const room = await Class.start(server.url, { tasks: LARGE_TASKS });
    const [pupils, waits] = [
      await fill(room, 200),
      [[], []] as [number[], number[]],
    ];
    const play = async (pupil: Pupil, index: number): Promise<void> => {
      for (let moves = 0; moves < 20; moves++) {
        await sleep(500 + Math.random() * 1000);
        const start = performance.now();
        await room.play(pupil, index % 30, "ABBA".repeat(moves));
        waits[moves ? 1 : 0].push(performance.now() - start);
      }
    };
    await beside("beside 30 large tasks", server, () =>
      Promise.all(pupils.map(play)),
    );
    const [first, later] = waits.map((all) => whole(percentile(all, 99)));
    report(
      "those pupils",
      `p99 ${first} ms for the first board, and then ${later} ms; ${whole(peakMegabytes(server))} MB`,
    );
  }));

test("removing pupils during a backup", () =>
  withServer(async (server) => {
    const room = await Class.start(server.url, { tasks: [{ disks: 3 }] });
    await fill(room, 10);
    // A backup is a reader that stays.
    const reader = spawn("sqlite3", [join(server.data, "hanoi.sqlite")]);
    reader.stdin.write("BEGIN; SELECT count(*) FROM pupil;\n");
    const headers = { authorization: `Bearer ${room.key}` };
    await beside("as pupils are removed during a backup", server, async () => {
      for (let id = 1; id <= 10; id++) {
        await sleep(500);
        await ask(`${room.api}/pupils/${id}`, { method: "DELETE", headers });
      }
    }).finally(() => reader.stdin.end());
  }));

test("typing a name, with 200 pupils and 30 tasks", async ({
  page,
  server,
}) => {
  const room = await Class.start(server.url, {
    tasks: Array(30).fill({ disks: 2 }),
  });
  const win = async (pupil: Pupil): Promise<void> => {
    for (let task = 0; task < 20; task++)
      await room.play(pupil, task, solution(2));
  };
  await Promise.all((await fill(room, 200)).map(win));
  await new Teacher(page).open(room.privateLink);
  await page.getByLabel("Real name of").nth(100).click();
  await sleep(2000);
  const presses = await page.evaluateHandle(() => {
    const all: number[] = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() =>
        setTimeout(() => all.push(performance.now() - timeStamp)),
      ),
    );
    return all;
  });
  await page.keyboard.type("Ada King of Lovelace ".repeat(3), { delay: 143 });
  const times = await presses.jsonValue();
  report(
    "a key typed into a name",
    `median ${whole(median(times))} ms, p95 ${whole(percentile(times, 95))} ms`,
    median(times) < 50,
  );
});

test("a soak: classes come and go among other visitors", () =>
  withServer(async (server) => {
    test.setTimeout((SOAK_MINUTES + 5) * 60_000);
    const end = performance.now() + SOAK_MINUTES * 60_000;
    const repeat = async (
      work: (round: number) => Promise<unknown>,
    ): Promise<void> => {
      for (let round = 0; performance.now() < end; round++) await work(round);
    };
    const lesson = async (round: number): Promise<void> => {
      const room = await Class.start(server.url, {
        tasks: [{ disks: 3 }, { disks: 4 }],
      });
      const [pupils, headers] = [
        await fill(room, 30),
        { authorization: `Bearer ${room.key}` },
      ];
      for (const [task, moves] of [solution(3), solution(4)].entries())
        for (let made = 0; made <= moves.length; made += 2) {
          await Promise.all([
            sleep(1000),
            ask(room.api, { headers }),
            ...pupils.map((it) => room.play(it, task, moves.slice(0, made))),
          ]);
        }
      if (round % 2) await ask(room.api, { method: "DELETE", headers });
    };
    const visit = async (round: number): Promise<void> => {
      const page = ["", "solver", "calculator", "strategies"][round % 4];
      await Promise.all([
        sleep(100),
        ask(`${server.url}/${page}?disks=${2 + (round % 5)}&visit=${round}`),
      ]);
    };
    const megabytes: string[] = [];
    const watch = async (): Promise<void> => {
      await sleep((SOAK_MINUTES * 60_000) / 6);
      const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
      megabytes.push(
        ((Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6).toFixed(1),
      );
    };
    await beside("during the soak", server, () =>
      Promise.all([lesson, lesson, lesson, visit, watch].map(repeat)),
    );
    report(
      `memory at each sixth of ${SOAK_MINUTES} minutes`,
      `${megabytes.join(", ")} MB`,
    );
  }));
