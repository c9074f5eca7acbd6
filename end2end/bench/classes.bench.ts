// A whole school in lessons at once, from one address.
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Class, Teacher, sitDown } from "../support/classes.js";
import { Game, pairs, solution } from "../support/game.js";
import {
  median,
  peakMegabytes,
  percentile,
  report,
  test,
  whole,
  withServer,
} from "./support.js";

const [CLASSES, PUPILS, SECONDS] = [30, 30, 60];
const TASKS = [1, 2, 3, 4, 5].map((disks) => ({ disks }));
/** As often as the teacher's page asks. */
const POLL_MILLIS = 800;

/** Every state of the board as a pupil works through the lesson, with some detours. */
function* lesson(detours: number): Generator<object> {
  for (const [task, { disks }] of TASKS.entries()) {
    let moves = "";
    for (const pair of pairs("ABBA".repeat(detours) + solution(disks))) {
      moves += `${pair.join("")} `;
      yield { task, moves, millis: 1000 * moves.length };
    }
  }
}

test(`${CLASSES} classes of ${PUPILS}`, () =>
  withServer(async (server) => {
    const [waits, statuses] = [[] as number[], new Set<number | undefined>()];
    /** Sends each body on time, on one connection. A wait counts from when it was due. */
    const device = async (
      url: string,
      secret: string,
      period: number,
      bodies: (object | undefined)[],
    ): Promise<void> => {
      const agent = new Agent({ keepAlive: true });
      const headers = {
        authorization: `Bearer ${secret}`,
        "accept-encoding": "gzip",
      };
      let due = performance.now() + Math.random() * period;
      for (const body of bodies) {
        await sleep(due - performance.now());
        const sent = request(url, {
          method: body ? "POST" : "GET",
          agent,
          headers,
        });
        const answer: IncomingMessage = (
          await once(sent.end(JSON.stringify(body)), "response")
        )[0];
        await text(answer);
        statuses.add(answer.statusCode);
        waits.push(performance.now() - due);
        due += period;
      }
      agent.destroy();
    };
    const open = async (): Promise<(() => Promise<void>)[]> => {
      const room = await Class.start(server.url, { tasks: TASKS });
      const pupils = await Promise.all(
        Array.from({ length: PUPILS }, () => room.join()),
      );
      const polls = Array.from(
        { length: (SECONDS * 1000) / POLL_MILLIS },
        () => undefined,
      );
      return [
        () => device(room.api, room.key, POLL_MILLIS, polls),
        ...pupils.map(({ token }, index) => () => {
          const games = [...lesson(1 + (index % 3))].slice(0, SECONDS);
          return device(`${room.api}/games`, token, 1000, games);
        }),
      ];
    };
    const devices = await Promise.all(Array.from({ length: CLASSES }, open));
    await Promise.all(devices.flat().map((start) => start()));
    expect([...statuses]).toEqual([200]);
    const [p99, peak] = [percentile(waits, 99), peakMegabytes(server)];
    report(
      "a school's requests",
      `${whole(waits.length)} with no error; median ${median(waits).toFixed(1)} ms; p99 ${p99.toFixed(1)} ms`,
      p99 < 100,
    );
    report("the server's memory for them", `${peak.toFixed(0)} MB`, peak < 150);
  }));

test("from a pupil's move to the teacher's screen", async ({
  browser,
  page,
  server,
}) => {
  const room = await Class.start(server.url, { tasks: [{ disks: 6 }] });
  const [pupil, teacher] = [
    new Game(await browser.newPage()),
    new Teacher(page),
  ];
  await pupil.open(room.link);
  await sitDown(pupil);
  await teacher.open(room.privateLink);
  const [moves, delays] = [pairs(solution(6)), [] as number[]];
  for (let made = 2; made <= 60; made += 2) {
    // The second of two quick moves waits longest to be sent.
    await pupil.type(moves[made - 2]?.join("") ?? "");
    await sleep(100 + Math.random() * 400);
    await pupil.type(moves[made - 1]?.join("") ?? "");
    const moved = performance.now();
    await page.waitForFunction(
      (words) => document.querySelector(".pupil")?.textContent?.includes(words),
      `${made} moves,`,
    );
    delays.push(performance.now() - moved);
    await sleep(Math.random() * POLL_MILLIS);
  }
  const longest = Math.max(...delays);
  report(
    "a move on the teacher's screen",
    `median ${whole(median(delays))} ms; longest of ${delays.length} ${whole(longest)} ms`,
    longest < 2000,
  );
});
