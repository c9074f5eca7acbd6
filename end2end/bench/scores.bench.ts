import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { solution } from "../support/game.js";
import { percentile, report, test, whole } from "./support.js";

const CLIENTS = 64;
const SECONDS = 8;
const MOVES = solution(5).replace(/../g, "$& ");

/** Has each writer write as fast as it can. The number it is given falls with every write. */
async function measure(
  what: string,
  writers: ((millis: number) => Promise<void>)[],
): Promise<void> {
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
  report(
    what,
    `${whole(rate)} a second; p99 ${percentile(waits, 99).toFixed(1)} ms; no errors`,
  );
}

test("score writes", async ({ server }) => {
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
  await measure(
    `scores from ${CLIENTS} clients`,
    await Promise.all(Array.from({ length: CLIENTS }, player)),
  );
  agent.destroy();
});

test("bare commits", async ({ folder }) => {
  const sqlite = spawn("sqlite3", ["-bail", join(folder, "bare.sqlite")]);
  const ask = async (sql: string): Promise<void> => {
    sqlite.stdin.write(`${sql}; SELECT 'done';\n`);
    while (!String(await once(sqlite.stdout, "data")).includes("done"));
  };
  await ask(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE best (id PRIMARY KEY, millis, moves)",
  );
  await measure("commits by one sqlite3", [
    (millis) =>
      ask(
        `INSERT OR REPLACE INTO best VALUES (${millis % CLIENTS}, ${millis}, '${MOVES}')`,
      ),
  ]);
  sqlite.stdin.end();
  expect(await once(sqlite, "exit")).toEqual([0, null]);
});
