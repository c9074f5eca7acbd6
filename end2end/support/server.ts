// The built server, on a free port and a new database, away from the checkout.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

type Profile = "debug" | "release";

export function built(profile: Profile, program: string): string {
  return resolve(TARGET, profile, program);
}

export class Server {
  url = "http://127.0.0.1:0";
  private child: ChildProcess | undefined;
  readonly data = mkdtempSync(join(tmpdir(), "hanoi-"));

  constructor(private readonly profile: Profile = "debug") {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** After a stop, it comes back at the same address with the same data. */
  async start(): Promise<void> {
    if (this.child) return;
    const child = spawn(
      built(this.profile, "hanoi-server"),
      ["--addr", new URL(this.url).host, "--data", this.data, "--log", "warn"],
      { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] },
    );
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\S+/.exec(line)?.[0];
      if (!url) continue;
      [this.url, this.child] = [url, child];
      return;
    }
    throw new Error("The server ended without printing its address.");
  }

  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
    this.child = undefined;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }
}

/** The Playwright fixture that gives a worker its server. */
export function serverOf(profile: Profile) {
  return async (
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    {}: object,
    use: (server: Server) => Promise<void>,
  ): Promise<void> => {
    const server = new Server(profile);
    await server.start();
    await use(server);
    await server.remove();
  };
}

export const useServer = serverOf("debug");
