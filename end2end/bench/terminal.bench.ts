import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { built } from "../support/server.js";
import { inTurns, report, run, test } from "./support.js";

const HANOI = built("release", "hanoi");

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

const DISKS = "23";

for (const format of ["text", "csv", "pairs"]) {
  const solve = [HANOI, "solve", DISKS, "--format", format];
  const written = (folder: string): string => {
    const file = join(folder, format);
    shell('"${@:2}" >"$1"', file, ...solve);
    return file;
  };

  test(`hanoi check, as ${format}`, ({ folder }) => {
    const file = written(folder);
    const [ours = NaN, theirs = NaN] = inTurns(
      7,
      () => seconds(HANOI, "check", file),
      () => seconds("wc", "-w", file),
    );
    const [size, peak] = [
      statSync(file).size / 1e6,
      megabytes(folder, HANOI, "check", file),
    ];
    const idle = megabytes(folder, "sh", "-c", `echo AC | "${HANOI}" check`);
    const perMove = ((peak - idle - size) * 1e6) / 2 ** Number(DISKS);
    report(
      `check ${size.toFixed(0)} MB of ${format}`,
      `${ours.toFixed(2)} s; wc -w ${theirs.toFixed(2)} s; ${(ours / theirs).toFixed(1)}×`,
      ours <= 2 * theirs,
    );
    report(
      "its memory",
      `${peak.toFixed(0)} MB: the file, ${idle.toFixed(1)} MB as for one move, and ${perMove.toFixed(2)} bytes a move`,
      Number(perMove.toFixed(1)) <= 2,
    );
  });

  if (format === "pairs") continue;
  test(`hanoi solve, as ${format}`, ({ folder }) => {
    const file = written(folder);
    const [ours = NaN, theirs = NaN] = inTurns(
      7,
      () => seconds(...solve),
      () => seconds("cat", file),
    );
    report(
      `solve ${DISKS} as ${format}`,
      `${ours.toFixed(2)} s; cat ${theirs.toFixed(2)} s; ${(theirs / ours).toFixed(2)} of its speed`,
      3 * theirs >= ours,
    );
  });
}
