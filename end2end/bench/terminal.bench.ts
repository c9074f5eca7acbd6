import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { built } from "../support/server.js";
import { inTurns, report, run, test } from "./support.js";

const HANOI = built("release", "hanoi");
/** Time in step with the file would otherwise miss its goal in every other run. */
const NOISE = 1.1;

function shell(script: string, ...words: string[]): string {
  return run("bash", "-o", "pipefail", "-c", script, "bash", ...words);
}

/** Runs a command into a pipe that is drained. */
function seconds(...command: string[]): number {
  const start = performance.now();
  shell('"$@" 2>/dev/null | cat >/dev/null', ...command);
  return (performance.now() - start) / 1000;
}

function megabytes(folder: string, ...command: string[]): number {
  const file = join(folder, "peak");
  seconds("/usr/bin/time", "-f", "%M", "-o", file, ...command);
  return (Number(readFileSync(file, "utf8")) * 1024) / 1e6;
}

test("hanoi solve", ({ folder }) => {
  const program = join(folder, "recursion");
  run("cc", "-O2", "-o", program, join(import.meta.dirname, "recursion.c"));
  const ours = [HANOI, "solve", "26", "--format", "pairs"];
  const theirs = [program, "26"];
  expect(shell('"$@" | cksum', ...ours)).toBe(shell('"$@" | cksum', ...theirs));
  const [fast = NaN, slow = NaN] = inTurns(
    15,
    () => seconds(...ours),
    () => seconds(...theirs),
  );
  const peak = megabytes(folder, ...ours);
  report(
    "solve 26 into a pipe",
    `${fast.toFixed(3)} s in ${peak.toFixed(1)} MB; C ${slow.toFixed(3)} s; ${(slow / fast).toFixed(1)}×`,
    slow / fast >= 4 && peak < 10,
  );
});

test("hanoi check", ({ folder }) => {
  const sizes = ["20", "24"];
  for (const disks of sizes)
    shell('"$1" solve "$2" --format pairs >"$3/$2"', HANOI, disks, folder);
  const times = inTurns(
    7,
    ...sizes.map((disks) => () => seconds(HANOI, "check", join(folder, disks))),
  );
  const [small, large] = sizes.map((disks, index) => {
    const [file, time] = [join(folder, disks), times[index] ?? NaN];
    const [size, peak] = [
      statSync(file).size / 1e6,
      megabytes(folder, HANOI, "check", file),
    ];
    report(
      `check ${disks} disks`,
      `${size.toFixed(1)} MB file; ${time.toFixed(2)} s in ${peak.toFixed(0)} MB`,
    );
    return { size, time, peak };
  });
  const growth = (what: "size" | "time" | "peak"): number =>
    (large?.[what] ?? NaN) / (small?.[what] ?? NaN);
  const [size, time, peak] = [growth("size"), growth("time"), growth("peak")];
  report(
    "check, from 20 disks to 24",
    `file ${size.toFixed(1)}×, time ${time.toFixed(1)}×, memory ${peak.toFixed(1)}×`,
    time <= size * NOISE && peak <= size,
  );
});
