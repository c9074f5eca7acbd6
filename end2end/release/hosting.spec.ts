// The commands and the nginx sample in `docs/hosting.md`, as a host would use them.
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { install } from "../support/debian.js";
import { expect, unwatched } from "../support/fixtures.js";
import { built, serverOf } from "../support/server.js";

const ROOT = resolve(import.meta.dirname, "../..");
const GUIDE = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

const test = unwatched.extend({
  server: [serverOf("release"), { scope: "worker" }],
});
test.use({ ignoreHTTPSErrors: true });

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

test("an archive built under a strict umask installs for everyone", () => {
  test.slow();
  const prefix = test.info().outputPath("local");
  mkdirSync(join(prefix, "bin"), { recursive: true });
  execSync("umask 077 && make dist", { cwd: ROOT, stdio: "ignore" });
  const command = (/^sudo (tar .*)/m.exec(GUIDE)?.[1] ?? "false")
    .replace("target/dist", built("release", "../dist"))
    .replace("/usr/local", `"${prefix}"`);
  execSync(`umask 022 && ${command}`);
  const mode = (path: string) => statSync(join(prefix, path)).mode & 0o777;
  const paths = ["bin", "bin/hanoi", "share", "share/doc/hanoi/README.md"];
  expect(paths.map(mode)).toEqual([0o755, 0o755, 0o755, 0o644]);
});

test("nginx leads from HTTP to HTTPS, and passes a long link", async ({
  request,
  server,
}) => {
  test.slow();
  const isMissing = () => spawnSync("nginx", ["-v"], { env }).error;
  if (isMissing()) install("nginx-light", "openssl");
  expect(isMissing(), "Install nginx").toBeUndefined();
  const cwd = test.info().outputPath();
  const keys = "-newkey rsa:2048 -nodes -keyout key.pem -out fullchain.pem";
  execSync(`openssl req -x509 -subj /CN=test ${keys}`, {
    cwd,
    stdio: "ignore",
  });
  const [http, https] = [await freePort(), await freePort()];
  const sample = (/```nginx(.*?)```/s.exec(GUIDE)?.[1] ?? "")
    .replace("listen 80", `listen 127.0.0.1:${http}`)
    .replace("listen 443", `listen 127.0.0.1:${https}`)
    .replace("https://hanoi.example.org", `https://127.0.0.1:${https}`)
    .replace("http://127.0.0.1:3000", server.url)
    .replaceAll("/etc/ssl/hanoi", cwd);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(cwd, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${folders.join(" ")} ${sample} }`,
  );
  const options = ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn("nginx", options, { env, stdio: "inherit" });
  try {
    // The capital makes the site answer with the whole link in a header.
    const link = `http://127.0.0.1:${http}/Check?moves=${"AB+BA+".repeat(2000)}AC`;
    await expect(() => request.head(`http://127.0.0.1:${https}`)).toPass();
    const answer = await request.get(link);
    expect(answer.status()).toBe(200);
    expect(answer.url()).toContain("https://");
    expect(await answer.text()).toContain("4,001 moves");
  } finally {
    nginx.kill();
  }
});
