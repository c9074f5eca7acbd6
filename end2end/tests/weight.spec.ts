import { expect, test } from "../support/fixtures.js";
import { solution } from "../support/game.js";
import { TRANSLATIONS } from "../support/languages.js";
import {
  BUDGET_BYTES,
  FIRST_VISIT_BUDGET_BYTES,
  firstVisitPaths,
  visitTwice,
  weigh,
} from "../support/meter.js";

for (const code of ["en", ...TRANSLATIONS]) {
  const home = code === "en" ? "/" : `/${code}/`;

  test(`the game at ${home} is within its budget, and a later visit fetches only the HTML`, async ({
    browser,
    server,
  }) => {
    const [first, later] = await visitTwice(browser, server.url, home);
    expect(first.paths.join()).toContain("play.wasm");
    expect(first.paths.join().match(/[\w.]+\.txt/g)).toEqual([
      `play.${code}.txt`,
    ]);
    expect(first.bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(later.paths).toEqual([home]);
  });

  test(`a first visit to ${home} is within its budget, offline cache and all`, async ({
    server,
  }) => {
    const paths = await firstVisitPaths(server.url, home);
    expect(await weigh(server.url, paths, "br, gzip")).toBeLessThan(
      FIRST_VISIT_BUDGET_BYTES,
    );
  });
}

for (const [address, bundle] of [
  ["/?disks=4", "play"],
  ["/learn?x", "learn"],
  ["/course/a-pair", "course"],
  ["/solver", "solver"],
  ["/strategies", "figures"],
  ["/scores?x", "tools"],
  ["/embed?x", "pupil"],
  ["/class?x", "teacher"],
] as const) {
  test(`${address} fetches only ${bundle}.wasm, once`, async ({
    browser,
    server,
  }) => {
    const [{ paths }] = await visitTwice(browser, server.url, address);
    expect(paths.join().match(/\w+\.wasm/g)).toEqual([`${bundle}.wasm`]);
  });
}

for (const address of [
  "/check",
  "/teaching",
  "/teaching/worksheet",
  "/teaching/cardboard",
  "/teaching/class",
  "/join",
  "/solution/7",
  "/nowhere",
]) {
  test(`${address} loads no wasm`, async ({ browser, server }) => {
    const [{ paths }] = await visitTwice(browser, server.url, address);
    expect(paths.join()).toContain("site.css");
    expect(paths.join()).not.toContain(".wasm");
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("no bundle is fetched", async ({ page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("/solver", { waitUntil: "networkidle" });
    expect(fetched.join()).toContain("site.css");
    expect(fetched.join()).not.toContain("/solver.");
  });
});

test.describe("the game's own style sheet", () => {
  test.use({ bypassCSP: true, expectedErrors: /status of 400/ });

  for (const [address, keys] of [
    ["/", `${solution(3)}`],
    ["/?from=CAB&to=ABC&rules=cyclic&view=projector", "ha"],
    ["/?disks=99", ""],
  ] as const) {
    test(`styles ${address} just as the whole one does`, async ({
      game,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await game.open(address);
      await game.type(keys);
      await game.button("Step").click({ force: true });
      await game.button("More puzzles").click();
      await game.landed();
      const differing = await page.evaluate(async () => {
        const sheet =
          document.querySelector<HTMLLinkElement>("[href$='play.css']");
        const text = await (
          await fetch(sheet?.href.replace("play.", "site.") ?? "")
        ).text();
        const all = [...document.querySelectorAll("body *")];
        const look = (element: Element) => {
          const style = getComputedStyle(element);
          return [...style]
            .sort()
            .map((name) => style.getPropertyValue(name))
            .join();
        };
        const before = all.map(look);
        sheet?.replaceWith(
          Object.assign(document.createElement("style"), { textContent: text }),
        );
        return all
          .filter((element, index) => look(element) !== before[index])
          .map((element) => element.outerHTML.slice(0, 60));
      });
      expect(differing).toEqual([]);
    });
  }
});
