import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo } from "node:net";
import { type Frame, type Page } from "@playwright/test";
import { expect, unwatched } from "../support/fixtures.js";
import { clipboard, solution } from "../support/game.js";

/** `blog` opens some HTML on another site, and gives the frame in it. */
const test = unwatched.extend<{ blog: (html: string) => Promise<Frame> }>({
  blog: async ({ page }, use) => {
    let content = "";
    const site = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(content),
    ).listen(0, "127.0.0.1");
    await once(site, "listening");
    await use(async (html) => {
      content = html;
      await page.goto(
        `http://localhost:${(site.address() as AddressInfo).port}`,
      );
      const [, frame] = page.frames();
      if (!frame) throw new Error("The page has no frame.");
      return frame;
    });
    site.close().closeAllConnections();
  },
});

test.use({ serviceWorkers: "allow", permissions: ["clipboard-read"] });

async function tap(frame: Frame, letters: string): Promise<void> {
  await expect(frame.locator("html[data-awake]")).toBeAttached();
  for (const letter of letters)
    await frame.getByRole("button", { name: `Tower ${letter}` }).click();
}

async function expectFit(frame: Frame): Promise<void> {
  const overflow = await frame.evaluate(() => {
    const parts = document.querySelectorAll(".disk, button");
    const places = [...parts].map((part) => part.getBoundingClientRect());
    const isOut = (place: DOMRect) =>
      place.left < 0 ||
      place.top < 0 ||
      place.right > innerWidth ||
      place.bottom > innerHeight;
    return [
      places.filter(isOut).length,
      document.documentElement.scrollHeight - innerHeight,
    ];
  });
  expect(overflow).toEqual([0, 0]);
}

async function copy(page: Page, name: string): Promise<string> {
  await page.getByRole("button", { name }).click();
  return clipboard(page);
}

test("another site pastes the embed code, and its visitor wins with no cookie", async ({
  blog,
  context,
  page,
  server,
}) => {
  await page.goto(`${server.url}/teaching/class?disks=2&to=B&hints=off`);
  expect(await copy(page, "Copy link")).toBe(
    `${server.url}/?disks=2&to=B&hints=off`,
  );
  const frame = await blog(await copy(page, "Copy embed code"));
  await tap(frame, solution(2, "A", "B", "C"));
  await expect(frame.getByRole("status")).toContainText("Perfect! 3 moves");
  await expectFit(frame);
  await frame.getByRole("button", { name: "Play again" }).click();
  await expect(frame.locator(".controls button")).toHaveText([
    "Undo",
    "Restart",
    "Step",
    "Auto Solve",
  ]);
  await expect(frame.getByRole("link")).toHaveCount(0);
  expect(await context.cookies()).toEqual([]);
});

test("it works in a sandbox, where storage is blocked", async ({
  blog,
  page,
  server,
}) => {
  const faults: Error[] = [];
  page.on("pageerror", (error) => faults.push(error));
  const frame = await blog(
    `<iframe sandbox="allow-scripts" width="500" height="400" src="${server.url}/embed?disks=2"></iframe>`,
  );
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(
    "sandboxed",
  );
  await frame.getByRole("button", { name: "Mute" }).click();
  await tap(frame, "AB");
  await page.keyboard.type("acbc");
  await expect(frame.getByRole("status")).toContainText("Perfect!");
  expect(faults).toEqual([]);
});

test("it fits a frame of any size", async ({ blog, page, server }) => {
  for (const query of [
    "disks=15",
    "rules=cyclic&from=ABCA&to=CCAB",
    "towers=5",
  ]) {
    const frame = await blog(
      `<iframe src="${server.url}/embed?${query}"></iframe>`,
    );
    await tap(frame, "");
    for (const [width, height] of [
      [300, 150],
      [320, 480],
      [560, 315],
      [1200, 800],
    ]) {
      await page
        .locator("iframe")
        .evaluate((it, size) => void Object.assign(it, size), {
          width,
          height,
        });
      await frame.waitForFunction((width) => innerWidth === width, width);
      await expectFit(frame);
    }
  }
});

test("it stores nothing, and names a fault in its address", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/embed`);
  await tap(page.mainFrame(), solution(3));
  const stored = async () => [
    localStorage.length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ];
  expect(await page.evaluate(stored)).toEqual([0, 0]);
  await page.goto(`${server.url}/embed?disks=40`);
  await expect(page.getByRole("alert")).toContainText("1 to 15 disks");
});
