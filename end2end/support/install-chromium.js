// Installs Chromium if there is none: Debian's build where that is possible, else Playwright's.
// The Chinese pages also need a font.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findChromium, findQuickestChromium } from "./chromium.js";

/** @param {string} program
 * @param {string[]} options
 * @returns {void} */
function run(program, ...options) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(program, options, { stdio: "inherit", env });
}

const isRoot = process.getuid?.() === 0;
const isDebian =
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

// With no shell, both searches end at the same browser, or at none.
const lacksShell =
  !process.env.CHROMIUM && findQuickestChromium() === findChromium();
if (lacksShell && isRoot && isDebian) {
  run("apt-get", "update", "-qq");
  run(
    "apt-get",
    "install",
    "-qq",
    "--yes",
    "chromium",
    "chromium-headless-shell",
  );
}
if (!findChromium()) {
  const cli = new URL("../node_modules/playwright/cli.js", import.meta.url);
  const libraries = isRoot ? ["--with-deps"] : [];
  run("node", fileURLToPath(cli), "install", ...libraries, "chromium");
}
if (!findChromium()) {
  console.error(
    "Chromium is missing and could not be downloaded. Install it with your " +
      "package manager, or set CHROMIUM to the path of Chromium or Chrome.",
  );
  process.exit(1);
}

const fonts = spawnSync("fc-list", [":lang=zh"], { encoding: "utf8" });
if (!fonts.stdout && isRoot && isDebian) {
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--yes", "fonts-noto-cjk");
} else if (fonts.stdout === "") {
  console.warn(
    "There is no Chinese font, so some tests will fail. Install Noto Sans CJK.",
  );
}
