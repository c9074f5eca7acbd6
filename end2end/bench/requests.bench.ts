import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  FIRST_VISIT_BUDGET_BYTES,
  firstVisitPaths,
  weigh,
} from "../support/meter.js";
import { inTurns, report, run, test, whole } from "./support.js";

const ACCEPT = "Accept-Encoding: gzip, br";

/** Requests a second. */
function load(url: string, connections = 64, ...options: string[]): number {
  const output = run(
    "wrk",
    "-t1",
    `-c${connections}`,
    "-d3s",
    ...options,
    "-H",
    ACCEPT,
    url,
  );
  expect(output).not.toMatch(/Non-2xx|Socket errors/);
  return Number(/Requests\/sec:\s*(\S+)/.exec(output)?.[1]);
}

/** Serves the files in `folder`. Gives its address, and the way to stop it. */
async function nginx(folder: string): Promise<[string, () => void]> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${(probe.address() as AddressInfo).port}`;
  await once(probe.close(), "close");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path scratch;`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; worker_processes auto; pid nginx.pid; events {}
     http { access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000;
       ${scratch.join(" ")} server { listen ${address}; root .; } }`,
  );
  chmodSync(folder, 0o755);
  const child = spawn(
    "nginx",
    ["-p", folder, "-c", "nginx.conf", "-e", "stderr"],
    { stdio: "inherit" },
  );
  await expect(() => fetch(`http://${address}/nginx.pid`)).toPass();
  return [`http://${address}`, () => child.kill()];
}

test("beside nginx", async ({ server, folder }) => {
  const assets = /\/assets\/\w+/.exec(
    await (await fetch(server.url)).text(),
  )?.[0];
  const [baseline, stop] = await nginx(folder);
  try {
    for (const [name, path] of [
      ["learn", "/learn"],
      ["play.wasm", `${assets}/play.wasm`],
    ] as const) {
      // It is saved still compressed, so both send the same body.
      run(
        "curl",
        "--silent",
        "--fail",
        "-H",
        ACCEPT,
        "-o",
        join(folder, name),
        server.url + path,
      );
      const [ours = NaN, theirs = NaN] = inTurns(
        3,
        () => load(server.url + path),
        () => load(`${baseline}/${name}`),
      );
      report(
        `${name}, requests a second`,
        `${whole(ours)}; nginx ${whole(theirs)}; ${(ours / theirs).toFixed(2)}×`,
        ours / theirs >= 0.5,
      );
    }
  } finally {
    stop();
  }
});

test("whole first visits", async ({ server, folder }) => {
  const paths = await firstVisitPaths(server.url);
  const bytes = await weigh(server.url, paths, "br, gzip");
  const script = join(folder, "visit.lua");
  writeFileSync(
    script,
    `local paths, sent = {${JSON.stringify(paths).slice(1, -1)}}, 0
     function request() sent = sent + 1; return wrk.format(nil, paths[sent % #paths + 1]) end`,
  );
  const [rate = NaN] = inTurns(3, () => load(server.url, 64, "-s", script));
  report(
    "first visits that fill the offline cache",
    `${whole(rate / paths.length)} a second; each ${paths.length} requests, ${whole(bytes)} bytes`,
    bytes < FIRST_VISIT_BUDGET_BYTES,
  );
});

test("pages made for a query", ({ server }) => {
  const millis = (disks: number) => (): number =>
    1000 / load(`${server.url}/solver?disks=${disks}`, 1);
  const [small = NaN, large = NaN] = inTurns(3, millis(3), millis(64));
  report(
    "/solver, 64 disks against 3",
    `${large.toFixed(2)} ms; ${small.toFixed(2)} ms; ${(large / small).toFixed(2)}×`,
    large / small <= 2,
  );
  for (const path of [
    "/?disks=5",
    "/solver?disks=64",
    "/strategies?disks=7",
    "/calculator?disks=100000",
  ]) {
    report(`${path}, requests a second`, whole(load(server.url + path, 16)));
  }
});
