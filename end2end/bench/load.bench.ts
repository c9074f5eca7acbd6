// What one visitor's load costs the others. Each case has a server of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { solution } from "../support/game.js";
import { type Server } from "../support/server.js";
import {
  ask,
  median,
  peakMegabytes,
  report,
  signUp,
  test,
  withServer,
} from "./support.js";

const GOAL_MILLIS = 50;
const GOAL_MEGABYTES = 200;
const SECONDS = 8;

/** Each has its clients, and a Lua expression for the address of request `n`. */
const LOADS: Record<string, [number, string]> = {
  "2 downloads": [2, `"/solver/moves.txt?disks=20"`],
  "16 downloads": [16, `"/solver/moves.txt?disks=20"`],
  // No two have the same goal, so none is in the cache of searches.
  "16 searches": [
    16,
    `"/solver?towers=4&to=" .. ("%09d"):format(n):gsub("%d", function(d)
       return ({"AA","AB","AC","AD","BA","BB","BC","BD","CA","CB"})[d + 1] end):sub(-10)`,
  ],
  "16 huge counts": [16, `"/calculator?disks=100000"`],
};

/** Every one is a new best, since its time is less than the last. */
function scorer(
  server: Server,
  cookie: string,
  disks: number,
  detours = 0,
): () => Promise<Response> {
  const pairs = "ABBA".repeat(detours) + solution(disks);
  const moves = pairs.replace(/../g, "$& ");
  let millis = 1e9;
  return () =>
    ask(`${server.url}/api/v1/scores`, {
      method: "POST",
      headers: { cookie },
      body: JSON.stringify({ puzzle: { disks }, moves, millis: millis-- }),
    });
}

/** Clients that send `request` and then read nothing. */
function stall(server: Server, clients: number, request: string): Socket[] {
  return Array.from({ length: clients }, () => {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    socket.pause().on("error", () => socket.destroy());
    socket.write(request);
    return socket;
  });
}

for (const [name, [clients, address]] of Object.entries(LOADS)) {
  test(`beside ${name}`, ({ folder }) =>
    withServer(async (server) => {
      const probes = Object.entries({
        "/": () => ask(server.url),
        "/?disks=5": () => ask(`${server.url}/?disks=5`),
        "a score": scorer(server, await signUp(server), 5),
      }).map(([what, send]) => ({ what, send, times: [] as number[] }));
      for (const { send } of probes) await send();

      const script = join(folder, "load.lua");
      writeFileSync(
        script,
        `local n = 0
         function request() n = n + 1; return wrk.format(nil, ${address}) end`,
      );
      const wrk = spawn("wrk", [
        ...["-t1", `-c${clients}`, `-d${SECONDS + 1}s`, "--timeout", "30s"],
        ...["-H", "Accept-Encoding: gzip", "-s", script, server.url],
      ]);
      const [output, ended] = [wrk.stdout.toArray(), once(wrk, "exit")];
      await sleep(500);
      const end = performance.now() + SECONDS * 1000;
      while (performance.now() < end) {
        for (const { send, times } of probes) {
          const sent = performance.now();
          await send();
          times.push(performance.now() - sent);
          await sleep(20);
        }
      }
      expect(await ended).toEqual([0, null]);
      expect((await output).join("")).not.toMatch(/Non-2xx|Socket errors/);
      for (const { what, times } of probes) {
        report(
          `${what} beside ${name}`,
          `${median(times).toFixed(1)} ms, the median of ${times.length}`,
          median(times) < GOAL_MILLIS,
        );
      }
    }));
}

/** Fills a profile with two games of a million moves, and gives the request for them. */
async function fullList(server: Server): Promise<string> {
  const cookie = await signUp(server);
  await scorer(server, cookie, 1, 499_999)();
  await scorer(server, cookie, 2, 499_998)();
  return `GET /api/v1/scores HTTP/1.1\r\nCookie: ${cookie}\r\n\r\n`;
}

function paste(text: string): string {
  const body = `--X\r\nContent-Disposition: form-data; name="moves"\r\n\r\n${text}\r\n--X--`;
  return [
    "POST /check HTTP/1.1",
    "Content-Type: multipart/form-data; boundary=X",
    `Content-Length: ${body.length}`,
    "",
    body,
  ].join("\r\n");
}

const MOVES = "AB\nBA\n".repeat(1_333_333);

const UNREAD: Record<string, (server: Server) => Promise<Socket[]> | Socket[]> =
  {
    "100 lists of a full profile": async (server) =>
      stall(server, 100, await fullList(server)),
    "500 downloads": (server) =>
      stall(server, 500, "GET /solver/moves.txt?disks=20 HTTP/1.1\r\n\r\n"),
    "16 checks of 8 MB of moves": (server) => stall(server, 16, paste(MOVES)),
    // In a page, each would take five bytes.
    "16 checks of 8 MB of ampersands": (server) =>
      stall(server, 16, paste("&".repeat(8e6))),
    "the lists and the checks of moves at once": async (server) => [
      ...stall(server, 100, await fullList(server)),
      ...stall(server, 16, paste(MOVES)),
    ],
  };

for (const [name, begin] of Object.entries(UNREAD)) {
  test(`unread: ${name}`, () =>
    withServer(async (server) => {
      const sockets = await begin(server);
      // Past the 20 s that a request may wait for its turn.
      await sleep(25_000);
      const peak = peakMegabytes(server);
      for (const socket of sockets) socket.destroy();
      await ask(server.url);
      report(
        `memory, leaving unread ${name}`,
        `${peak.toFixed(0)} MB`,
        peak < GOAL_MEGABYTES,
      );
    }));
}
