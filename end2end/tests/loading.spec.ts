import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { awake } from "../support/game.js";
import { visitTwice } from "../support/meter.js";

/** Opens `address` with its wasm held back, and gives the way to let it through. */
async function openSlowly(page: Page, address: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) =>
    released.then(() => route.continue()),
  );
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return () => {
    release();
    return awake(page);
  };
}

test("taps, keys and choices made before the wasm loads are played after", async ({
  game,
  page,
}) => {
  const finish = await openSlowly(page, "/");
  await game.disks.selectOption("4");
  await game.click("AB");
  await game.type("13");
  await game.button("Step").click();
  await expect(page.locator("leptos-island")).toHaveAttribute(
    "data-notice",
    "Getting ready…",
  );
  await game.expectAt("AAA", 0);
  await finish();
  await game.expectAt("CCAA", 3);
  await expect(page.locator("[data-notice]")).toHaveCount(0);
});

test("early keys follow the focus as the arrows move it", async ({
  game,
  page,
}) => {
  const finish = await openSlowly(page, "/");
  await game.tower("A").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await finish();
  await game.expectAt("BAA", 1);
});

test("early digits play, even with the focus on Disks", async ({
  game,
  page,
}) => {
  const finish = await openSlowly(page, "/");
  await game.disks.focus();
  await game.type("12");
  await finish();
  await game.expectAt("BAA", 1);
});

for (const [address, position] of [
  ["/?disks=5", "CBAAA"],
  ["/?disks=3", "CBA"],
  ["/?towers=4", "CBA"],
] as const) {
  test(`early taps leave a saved game of ${address} alone`, async ({
    game,
    page,
  }) => {
    await game.open(address);
    await game.type("1312");
    await game.expectAt(position, 2);
    const finish = await openSlowly(page, "/");
    await game.expectAt("AAA", 0);
    await game.button("Restart").click();
    await game.type("13");
    await game.button("Step").click();
    await finish();
    await game.expectAt(position, 2);
  });
}

test("a click that spans the loading counts once", async ({ game, page }) => {
  const finish = await openSlowly(page, "/");
  await game.tower("A").hover();
  await page.mouse.down();
  await finish();
  await page.mouse.up();
  await game.click("C");
  await game.expectAt("CAA", 1);
});

test("a tap at any step of hydration counts once", async ({ game, page }) => {
  // Each timer that the page sets is one pause in its hydration. Every pause gets one more Step.
  await page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = ((then: () => void, delay?: number) =>
      later(() => {
        if (!delay && !("awake" in document.documentElement.dataset)) {
          const buttons = [...document.querySelectorAll("button")];
          buttons.find((button) => button.innerText === "Step")?.click();
        }
        then();
      }, delay)) as typeof setTimeout;
  });
  await game.open();
  await game.expectAt("CAA", 1);
});

test("the wasm is asked for before the loader has arrived", async ({
  page,
}) => {
  const asked = page.waitForRequest("**/play.wasm");
  await page.route("**/loader.js", (route) =>
    asked.then(() => route.continue()),
  );
  await page.goto("/");
  await awake(page);
});

test("a first visit fetches each file once, and a later one only the HTML", async ({
  browser,
  server,
}) => {
  const [first, later] = await visitTwice(browser, server.url, "/es/");
  const files = first.paths.join().match(/[\w.]+\.(wasm|txt)/g);
  expect(files?.sort()).toEqual(["messages.es.txt", "play.wasm"]);
  expect(later.paths).toEqual(["/es/"]);
});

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

test.describe("when the wasm cannot load", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("the page says so", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("didn’t load");
  });
});
