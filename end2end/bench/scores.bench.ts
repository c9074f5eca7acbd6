import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { solution } from "../support/game.js";
import { type Server } from "../support/server.js";
import { median, report, run, signUp, test, whole } from "./support.js";

const CLIENTS = 64;
const SECONDS = 8;
const TURNS = 3;
const MOVES = solution(5).replace(/../g, "$& ");
const TABLE =
  "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE best (id PRIMARY KEY, millis, moves);";

function insert(number: number): string {
  return `INSERT OR REPLACE INTO best VALUES (${number % CLIENTS}, ${number}, '${MOVES}');`;
}

/** New bests a second, and the p99 in milliseconds. Each time sent is less than the last. */
async function scoreWrites(server: Server, script: string): Promise<number[]> {
  const players = Array.from({ length: CLIENTS }, () => signUp(server));
  const cookies = (await Promise.all(players)).map((cookie) => `"${cookie}"`);
  writeFileSync(
    script,
    `local cookies, sent, only = {${cookies}}, 0
     written = 0
     function setup(thread) only = thread end
     function request()
       sent = sent + 1
       local body = '{"puzzle":{"disks":5},"moves":"${MOVES}","millis":' .. (1e9 - sent) .. '}'
       return wrk.format("POST", nil, { Cookie = cookies[sent % #cookies + 1] }, body)
     end
     function response(_, _, body)
       if body:find('"improved":true') then written = written + 1 end
     end
     function done(summary, latency)
       print("figures", only:get("written") * 1e6 / summary.duration, latency:percentile(99) / 1e3)
     end`,
  );
  const output = run(
    "wrk",
    ...["-t1", `-c${CLIENTS}`, `-d${SECONDS}s`],
    ...["-s", script, `${server.url}/api/v1/scores`],
  );
  expect(output).not.toMatch(/Non-2xx|Socket errors/);
  return output.trim().split(/\s+/).slice(-2).map(Number);
}

/** Commits a second, when each is asked for and its answer awaited, as a client would. */
async function awaitedCommits(file: string): Promise<number> {
  const sqlite = spawn("sqlite3", ["-bail", file]);
  const ask = async (sql: string): Promise<void> => {
    sqlite.stdin.write(`${sql} SELECT 'done';\n`);
    while (!String(await once(sqlite.stdout, "data")).includes("done"));
  };
  await ask(TABLE);
  const end = performance.now() + SECONDS * 1000;
  let commits = 0;
  while (performance.now() < end) await ask(insert(commits++));
  sqlite.stdin.end();
  expect(await once(sqlite, "exit")).toEqual([0, null]);
  return commits / SECONDS;
}

/** Commits a second, from a script, with nobody to answer. */
function scriptedCommits(file: string): number {
  const inserts = Array.from({ length: 30_000 }, (_, number) => insert(number));
  writeFileSync(`${file}.sql`, [TABLE, ...inserts].join("\n"));
  const start = performance.now();
  run("sqlite3", "-bail", file, `.read ${file}.sql`);
  return (1000 * inserts.length) / (performance.now() - start);
}

test("score writes", async ({ folder, server }) => {
  const turns: number[][] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    turns.push([
      ...(await scoreWrites(server, join(folder, "scores.lua"))),
      await awaitedCommits(join(folder, `awaited-${turn}`)),
      scriptedCommits(join(folder, `scripted-${turn}`)),
    ]);
  }
  const figure = (index: number): number =>
    median(turns.map((turn) => turn[index] ?? NaN));
  const [ours, p99, awaited, scripted] = [
    figure(0),
    figure(1),
    figure(2),
    figure(3),
  ];
  const against = (rate: number): string =>
    `${whole(rate)} a second; the server is ${(ours / rate).toFixed(2)}×`;
  report(
    `scores from ${CLIENTS} clients`,
    `${whole(ours)} a second; p99 ${p99.toFixed(1)} ms; no errors`,
  );
  report(
    "one sqlite3, answering each commit",
    against(awaited),
    ours >= awaited,
  );
  report("one sqlite3, running a script", against(scripted));
});
