// A server, and the browser that the project names.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { Options } from "selenium-webdriver/firefox.js";
import { Command } from "selenium-webdriver/lib/command.js";
import { type Mark, read } from "../support/paper.js";
import { type Server, useServer } from "../support/server.js";

/** GTK's name for each paper, and its size in centimetres. */
const PAPERS = {
  A4: { name: "iso_a4", width: 21, height: 29.7 },
  Letter: { name: "na_letter", width: 21.59, height: 27.94 },
};

interface Fixtures {
  /** Opens a page of the site, and waits until it can be played. */
  open: (address: string) => Promise<void>;
  print: (address: string, paper: keyof typeof PAPERS) => Promise<Mark[][]>;
}

/** The driver's program, and what to ask it for. FIREFOX names another Firefox than the usual. */
function browser(name: string): [string, object] {
  if (name === "webkit")
    return ["WebKitWebDriver", { browserName: "MiniBrowser" }];
  const options = new Options().addArguments("-headless");
  if (process.env.FIREFOX) options.setBinary(process.env.FIREFOX);
  return ["geckodriver", options];
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export const test = base.extend<
  Fixtures,
  { server: Server; driver: WebDriver }
>({
  server: [useServer, { scope: "worker" }],
  driver: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use, { project }) => {
      const [program, capabilities] = browser(project.name);
      const port = await freePort();
      // Left to start a driver itself, Selenium would try to download one.
      const service = spawn(program, [`--port=${port}`], { stdio: "ignore" });
      const url = `http://127.0.0.1:${port}`;
      try {
        await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
        const driver = await new Builder()
          .usingServer(url)
          .withCapabilities(capabilities)
          .build();
        await use(driver);
        await driver.quit();
      } finally {
        service.kill();
      }
    },
    { scope: "worker" },
  ],
  open: ({ driver, server }, use) =>
    use(async (address) => {
      await driver.get(server.url + address);
      await expect
        .poll(() => driver.findElements({ css: "html[data-awake]" }))
        .toHaveLength(1);
    }),
  print: ({ driver, server }, use, { project, outputDir }) =>
    use(async (address, paper) => {
      const { name, ...page } = PAPERS[paper];
      if (project.name === "firefox") {
        await driver.get(server.url + address);
        const pdf = await driver.execute(
          new Command("printPage").setParameters({ page }),
        );
        return read(Buffer.from(String(pdf), "base64"));
      }
      await mkdir(outputDir, { recursive: true });
      const file = join(outputDir, `${encodeURIComponent(address)}.pdf`);
      const script = join(import.meta.dirname, "print-webkit.js");
      await promisify(execFile)("gjs", [
        "-m",
        script,
        server.url + address,
        name,
        file,
      ]);
      return read(await readFile(file));
    }),
});

export { expect };
