// Starts the built server on a free port, away from the checkout.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export interface Server {
  url: string;
  stop: () => void;
}

export async function startServer(): Promise<Server> {
  const root = resolve(import.meta.dirname, "../..");
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const child = spawn(
    resolve(target, "debug/hanoi-server"),
    ["--addr", "127.0.0.1:0"],
    { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] },
  );
  await once(child, "spawn");
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, stop: () => child.kill() };
  }
  throw new Error("The server ended without printing its address.");
}
