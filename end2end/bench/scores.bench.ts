import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { solution } from "../support/game.js";
import { type Server } from "../support/server.js";
import { median, percentile, report, test, whole } from "./support.js";

const CLIENTS = 64;
const SECONDS = 8;
const TURNS = 3;
const MOVES = solution(5).replace(/../g, "$& ");

interface Pace {
  rate: number;
  p99: number;
}

/** Has each writer write as fast as it can. The number it is given falls with every write. */
async function measure(
  writers: ((millis: number) => Promise<void>)[],
): Promise<Pace> {
  const [waits, start] = [[] as number[], performance.now()];
  await Promise.all(
    writers.map(async (write) => {
      while (performance.now() - start < SECONDS * 1000) {
        const sent = performance.now();
        await write(1e9 - waits.length);
        waits.push(performance.now() - sent);
      }
    }),
  );
  const rate = (1000 * waits.length) / (performance.now() - start);
  return { rate, p99: percentile(waits, 99) };
}

async function scoreWrites(server: Server): Promise<Pace> {
  const agent = new Agent({ keepAlive: true });
  const post = async (
    route: string,
    cookie: string,
    body: object,
  ): Promise<IncomingMessage> => {
    const sent = request(`${server.url}/api/v1/${route}`, {
      method: "POST",
      agent,
      headers: { cookie },
    });
    return (await once(sent.end(JSON.stringify(body)), "response"))[0];
  };
  const player = async (): Promise<(millis: number) => Promise<void>> => {
    const joined = (await post("profile", "", {})).resume();
    const cookie = joined.headers["set-cookie"]?.[0]?.split(";")[0] ?? "";
    return async (millis) => {
      const answer = await text(
        await post("scores", cookie, {
          puzzle: { disks: 5 },
          moves: MOVES,
          millis,
        }),
      );
      // Only a better score is written.
      if (!answer.includes('"improved":true')) throw new Error(answer);
    };
  };
  const pace = await measure(
    await Promise.all(Array.from({ length: CLIENTS }, player)),
  );
  agent.destroy();
  return pace;
}

async function bareCommits(file: string): Promise<Pace> {
  const sqlite = spawn("sqlite3", ["-bail", file]);
  const ask = async (sql: string): Promise<void> => {
    sqlite.stdin.write(`${sql}; SELECT 'done';\n`);
    while (!String(await once(sqlite.stdout, "data")).includes("done"));
  };
  await ask(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE best (id PRIMARY KEY, millis, moves)",
  );
  const pace = await measure([
    (millis) =>
      ask(
        `INSERT OR REPLACE INTO best VALUES (${millis % CLIENTS}, ${millis}, '${MOVES}')`,
      ),
  ]);
  sqlite.stdin.end();
  expect(await once(sqlite, "exit")).toEqual([0, null]);
  return pace;
}

test("score writes", async ({ folder, server }) => {
  const [ours, bare] = [[] as Pace[], [] as Pace[]];
  for (let turn = 0; turn < TURNS; turn++) {
    ours.push(await scoreWrites(server));
    bare.push(await bareCommits(join(folder, `${turn}.sqlite`)));
  }
  const rate = (paces: Pace[]): number =>
    median(paces.map((pace) => pace.rate));
  const words = (paces: Pace[]): string =>
    `${whole(rate(paces))} a second; p99 ${median(paces.map((pace) => pace.p99)).toFixed(1)} ms`;
  const ratio = rate(ours) / rate(bare);
  report("commits by one sqlite3", words(bare));
  report(
    `scores from ${CLIENTS} clients`,
    `${words(ours)}; no errors; ${ratio.toFixed(2)}× sqlite3`,
    ratio >= 1,
  );
});
