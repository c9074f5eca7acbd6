// Installs Chromium if there is none: Debian's build where that is possible, else Playwright's.
// The Chinese pages also need a font.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { findChromium, findQuickestChromium } from "./chromium.js";
import { install, isRoot, run } from "./debian.js";

// With no shell, both searches end at the same browser, or at none.
const lacksShell =
  !process.env.CHROMIUM && findQuickestChromium() === findChromium();
if (lacksShell) install("chromium", "chromium-headless-shell");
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
if (!fonts.stdout && !install("fonts-noto-cjk") && fonts.stdout === "") {
  console.warn(
    "There is no Chinese font, so some tests will fail. Install Noto Sans CJK.",
  );
}
