import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { pairs, solution } from "../support/game.js";

const number = (letter: string) => "ABC".indexOf(letter) + 1;

test.beforeEach(({ game }) => game.open());

/** Sends keys with no wait between them. Playwright's own keyboard waits, and has only the US layout. */
async function send(
  page: Page,
  places: string,
  keyAt: (place: string) => string,
  modifiers = 0,
) {
  const browser = await page.context().newCDPSession(page);
  const presses = [...places].flatMap((place) =>
    (["keyDown", "keyUp"] as const).map((type) =>
      browser.send("Input.dispatchKeyEvent", {
        type,
        key: keyAt(place),
        code: `Key${place}`,
        modifiers,
      }),
    ),
  );
  await Promise.all(presses);
}

test("digits and the number pad win a game", async ({ game, page }) => {
  for (const [from, to] of pairs(solution(3))) {
    await page.keyboard.press(`Digit${number(from)}`);
    await page.keyboard.press(`Numpad${number(to)}`);
  }
  await game.expectAt("CCC", 7);
});

test("arrows win a game, and the cursor is the focus", async ({
  game,
  page,
}) => {
  await page.keyboard.press("ArrowLeft");
  let cursor = "A";
  const goTo = async (letter: string) => {
    const distance = number(letter) - number(cursor);
    for (let step = 0; step < Math.abs(distance); step++) {
      await page.keyboard.press(distance < 0 ? "ArrowLeft" : "ArrowRight");
    }
    cursor = letter;
    await expect(game.tower(letter)).toBeFocused();
  };
  for (const [from, to] of pairs(solution(3))) {
    await goTo(from);
    await page.keyboard.press("ArrowUp");
    await goTo(to);
    await page.keyboard.press("ArrowDown");
  }
  await game.expectAt("CCC", 7);
});

test("Escape puts the disk back", async ({ game, page }) => {
  await game.type("a");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(game.held).toHaveCount(0);
  await game.expectAt("AAA", 0);
});

test("the down arrow scrolls the page until the game is in use", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("Tab with Enter or Space wins a game, and each step is announced", async ({
  game,
  page,
}) => {
  await game.button("Mute").focus();
  let cursor = 0;
  const press = async (letter: string, key: string) => {
    for (; cursor < number(letter); cursor++) await page.keyboard.press("Tab");
    for (; cursor > number(letter); cursor--) {
      await page.keyboard.press("Shift+Tab");
    }
    await page.keyboard.press(key);
  };
  for (const [from, to] of pairs(solution(3))) {
    await press(from, "Enter");
    await expect(game.status).toContainText(
      RegExp(`Holding disk . from ${from}`),
    );
    await press(to, "Space");
    await expect(game.status).toContainText(RegExp(`${from} to ${to}|Perfect`));
  }
  await game.expectAt("CCC", 7);
});

test("towers say what they hold, after the words under them", async ({
  game,
}) => {
  await expect(game.board.getByRole("button")).toHaveText(["A", "B", "C goal"]);
  await game.type("aca");
  const names = {
    A: "Tower A, disk 2 on top of 3, disk 2 lifted",
    B: "Tower B, empty, can take disk 2",
    C: "Tower C goal, disk 1, can’t take disk 2",
  };
  for (const [letter, name] of Object.entries(names)) {
    await expect(game.tower(letter)).toHaveAccessibleName(name);
  }
});

test("a refusal made twice is announced twice", async ({ game }) => {
  await game.type("b");
  const first = await game.status.textContent();
  await game.type("b");
  const second = await game.status.textContent();
  expect(second).not.toBe(first);
  expect(second?.trim()).toBe(first?.trim());
});

test("Undo, Redo, Hint and Restart have keys, even on a Russian keyboard", async ({
  game,
  page,
}) => {
  const CONTROL = 2;
  const russian = (place: string) =>
    "фисгнякр".charAt("ABCUYZRH".indexOf(place));
  await send(page, "ACAB", russian);
  await game.expectAt("CBA", 2);
  await send(page, "Z", russian, CONTROL);
  await game.expectAt("CAA", 1);
  await send(page, "YUH", russian);
  await expect(game.status).toContainText("Hint: Disk 2 goes from A to B");
  await send(page, "R", russian);
  await game.expectAt("AAA", 0);
});

test("keys go on working after a click on any control", async ({
  game,
  page,
}) => {
  const check = async () => {
    await game.type("r13");
    await game.expectAt("CAA", 1);
  };
  const buttons = ["Hint", "Step", "Auto Solve", "Undo", "Restart"];
  for (const name of [...buttons, "Hide the clock"]) {
    await game.button(name).click();
    await check();
  }
  await game.type("u");
  await game.button("Redo").click();
  await check();
  await page.getByRole("slider", { name: "Speed" }).click();
  await check();
  await game.disks.click();
  await page.keyboard.press("Enter");
  await expect(game.disks).toBeFocused();
  await check();
});

test("Disks keeps the arrows when reached by Tab", async ({ game, page }) => {
  await game.button("Remove a disk").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await game.expectAt("AAAA");
});

test("with the focus on Disks, digits play and never choose", async ({
  game,
  page,
}) => {
  await game.button("Remove a disk").focus();
  await page.keyboard.press("Tab");
  await game.type("12");
  await game.expectAt("BAA", 1);
  await game.type("4");
  // The second is a repeat, as from a key that is held down.
  await page.keyboard.down("1");
  await page.keyboard.down("1");
  await page.keyboard.up("1");
  await game.type("3");
  await game.expectAt("BCA", 2);
  await expect(game.disks).toBeFocused();
});

test("1,023 moves typed with no pause all land", async ({ game, page }) => {
  await game.disks.selectOption("10");
  await send(page, solution(10), (place) => place.toLowerCase());
  await game.expectAt("CCCCCCCCCC", 1023);
});
