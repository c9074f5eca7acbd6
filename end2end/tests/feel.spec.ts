// Sounds, the look of a win, and help that is offered or counted.
import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { awake, solution } from "../support/game.js";

/** Notes the pitch of each real oscillator, and each vibration. It gives those since the last call. */
async function listen(page: Page) {
  await page.addInitScript(() => {
    const note = (what: string) =>
      (document.documentElement.dataset.heard += ` ${what}`);
    addEventListener(
      "DOMContentLoaded",
      () => (document.documentElement.dataset.heard = ""),
    );
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      note(String(this.frequency.value));
      start.call(this, when);
    };
    navigator.vibrate = () => Boolean(note("buzz"));
  });
  return async () => {
    // Longer than the least time between two knocks.
    await page.waitForTimeout(150);
    return page.evaluate(() => {
      const { dataset } = document.documentElement;
      const heard = dataset.heard?.split(" ").slice(1) ?? [];
      dataset.heard = "";
      return heard;
    });
  };
}

test("a larger disk knocks lower, and a perfect win looks and sounds unlike another", async ({
  game,
  page,
}) => {
  const heard = await listen(page);
  const drop = async (taps: string) => {
    await game.type(taps.slice(0, -1));
    await heard();
    await game.type(taps.slice(-1));
    return heard();
  };
  await game.open();
  await game.type("a");
  await expect.poll(heard).not.toEqual([]);
  const [small, large] = [await drop("c"), await drop("ab")];
  expect(Number(large[0])).toBeLessThan(Number(small[0]));
  expect(await drop("ab")).toContain("buzz");

  const perfect = await drop(solution(3).slice(4));
  await expect(page.locator(".flawless [data-stars='3']")).toBeVisible();
  const sloppy = await drop(`rabba${solution(3)}`);
  await expect(page.locator("[data-stars='2']")).toBeVisible();
  await expect(page.locator(".flawless")).toHaveCount(0);
  expect(sloppy).toContain("buzz");
  expect(perfect.length).toBeGreaterThan(sloppy.length);
});

test("mute is remembered and shared by tabs, and a class link starts muted", async ({
  game,
  page,
  context,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open("/?hints=off");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.type(solution(3));
  await game.open("/");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "false");
  const other = await context.newPage();
  await other.goto("/course/a-pair");
  await awake(other);
  await other.getByRole("button", { name: "Mute" }).click();
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.reload();
  await game.type(solution(3));
  await expect(game.status).toContainText("Perfect!");
  expect(fetched.join()).not.toContain("sound.js");
});

test("going round in circles lights up Hint", async ({ game }) => {
  await game.open("/?disks=5");
  await game.type(`${"abbcca".repeat(3)}ab`);
  await expect(game.status).toContainText("Going round in circles?");
  await expect(game.root.locator(".main")).toHaveText("Hint");
  await game.type("h");
  await expect(game.root.locator(".main")).toHaveCount(0);
});

for (const played of [0, 2]) {
  test(`“I’m stuck” after ${played} moves makes the win a hinted one`, async ({
    game,
    page,
  }) => {
    await game.open("/?disks=3");
    await game.type(solution(3).slice(0, 2 * played));
    await page.getByRole("link", { name: "I’m stuck" }).click();
    await expect(page).toHaveURL(/solver/);
    await page.goBack();
    await awake(page);
    await game.type(solution(3).slice(2 * played));
    await expect(game.status).toContainText("with a hint");
  });
}

test("so does opening it in another tab", async ({ game, page, context }) => {
  await game.open("/?disks=3");
  await game.type("acab");
  await page.waitForFunction(
    () => localStorage["hanoi.v1.game.classic-3-AAA-CCC"],
  );
  const link = page.getByRole("link", { name: "I’m stuck" });
  const other = await context.newPage();
  await other.goto((await link.getAttribute("href")) ?? "");
  await awake(other);
  await page.bringToFront();
  await game.type(solution(3).slice(4));
  await expect(game.status).toContainText("with a hint");
});
