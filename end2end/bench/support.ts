// The release server, other programs, and the report. A missed goal is reported and fails nothing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { Server } from "../support/server.js";

/** The debug server is only for trying out a benchmark without a release build. */
export const PROFILE = process.env.BENCH_DEBUG ? "debug" : "release";

export const test = base.extend<{ folder: string }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const server = new Server(PROFILE);
      await server.start();
      await use(server);
      const peak = peakMegabytes(server);
      report("server memory, at its peak", `${peak.toFixed(0)} MB`, peak < 100);
      await server.remove();
    },
    { scope: "worker" },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** For a case whose memory must be its own. */
export async function withServer(
  work: (server: Server) => Promise<void>,
): Promise<void> {
  const server = new Server(PROFILE);
  await server.start();
  await work(server).finally(() => server.remove());
}

export async function ask(
  url: string,
  options?: RequestInit,
): Promise<Response> {
  const response = await fetch(url, options);
  await response.arrayBuffer();
  // Playwright keeps a record of each `expect`, which would slow a long run.
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

/** Makes a profile, and gives its cookie. */
export async function signUp(server: Server): Promise<string> {
  const joined = await ask(`${server.url}/api/v1/profile`, { method: "POST" });
  return joined.headers.getSetCookie()[0]?.split(";")[0] ?? "";
}

export function peakMegabytes(server: Server): number {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6;
}

export function run(program: string, ...options: string[]): string {
  return execFileSync(program, options, { encoding: "utf8" });
}

export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil((share / 100) * sorted.length) - 1] ?? NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 50);
}

/** The median of each job. They take turns, so that a busy moment is shared out. */
export function inTurns(rounds: number, ...jobs: (() => number)[]): number[] {
  const results = Array.from({ length: rounds }, () =>
    jobs.map((job) => job()),
  );
  return jobs.map((_, index) =>
    median(results.map((round) => round[index] ?? NaN)),
  );
}

export function whole(number: number): string {
  return Math.round(number).toLocaleString("en");
}

/** With no `isMet`, the figure has no goal. */
export function report(what: string, figure: string, isMet?: boolean): void {
  const mark = isMet === undefined ? "" : isMet ? "met" : "MISSED";
  console.log(`${mark.padEnd(7)}${what}: ${figure}`);
}
