// Every test gets a server, and fails on a console error or a request to another host.
import { test as base, expect } from "@playwright/test";
import { findQuickestChromium } from "./chromium.js";
import { Game } from "./game.js";
import { type Server, useServer } from "./server.js";

interface Fixtures {
  game: Game;
  /** Console errors that the test provokes on purpose. */
  expectedErrors: RegExp | undefined;
}

/** The savings are made here, since the benchmarks share the configuration and must not make them. */
export const unwatched = base.extend<object, { server: Server }>({
  server: [useServer, { scope: "worker" }],
  launchOptions: { executablePath: findQuickestChromium() },
  // Drawing each frame of a move costs more than the move. Tests of motion ask for it.
  contextOptions: { reducedMotion: "reduce" },
});

export const test = unwatched.extend<Fixtures>({
  baseURL: ({ server }, use) => use(server.url),
  expectedErrors: [undefined, { option: true }],
  context: async ({ context, server, baseURL, expectedErrors }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      const isFault =
        ["error", "warning"].includes(message.type()) &&
        !message.text().includes("blocked by Playwright");
      if (isFault && !expectedErrors?.test(message.text())) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      if (![server.url, baseURL].includes(new URL(request.url()).origin)) {
        faults.push(`A request went to ${request.url()}`);
      }
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  game: ({ page }, use) => use(new Game(page)),
});

export { expect };
