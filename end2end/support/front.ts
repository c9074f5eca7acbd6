// Stands in front of the server, so that a test can cut the line or change the release.
import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo } from "node:net";

const FOLDER = /\/assets\/[0-9a-f]{16}/g;

export class Front {
  url = "";
  isDown = false;
  /** Each release has its own asset folder and cache, as a new build does, and lacks all others. */
  release = "one";
  /** Addresses that fail, as during a broken download. */
  failing: RegExp | undefined;

  /** Gives a function that stops it. */
  async start(server: string): Promise<() => void> {
    const folder =
      (await (await fetch(server)).text()).match(FOLDER)?.[0] ?? "";
    const front = createServer(async ({ url = "" }, response) => {
      if (this.isDown || this.failing?.test(url)) return response.destroy();
      const ours = `/assets/${this.release}`;
      const answer = await fetch(server + url.replace(ours, folder));
      const type = answer.headers.get("content-type") ?? "";
      const body =
        type.startsWith("text") || type.includes("json")
          ? (await answer.text())
              .replace(FOLDER, ours)
              .replace('"name":"hanoi-', `$&${this.release}-`)
          : Buffer.from(await answer.arrayBuffer());
      const policy = answer.headers.get("content-security-policy") ?? "";
      // With the browser's own cache out of the way, only the worker can explain an offline page.
      const headers = {
        "content-type": type,
        "content-security-policy": policy,
        "cache-control": "no-store",
      };
      return response.writeHead(answer.status, headers).end(body);
    });
    await once(front.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(front.address() as AddressInfo).port}`;
    return () => front.close().closeAllConnections();
  }
}
