// Installing what the tests need, where that takes no password.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

export const isRoot = process.getuid?.() === 0;
const isDebian =
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

/** @param {string} program
 * @param {string[]} options
 * @returns {void} */
export function run(program, ...options) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(program, options, { stdio: "inherit", env });
}

/** @param {string[]} packages
 * @returns {boolean} whether it could try */
export function install(...packages) {
  if (!isRoot || !isDebian) return false;
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--yes", ...packages);
  return true;
}
