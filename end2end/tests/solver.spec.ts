import { readFile } from "node:fs/promises";
import { type Locator, type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { awake, centre, pairs, solution } from "../support/game.js";

const answer = (page: Page) => page.locator(".answer");
const count = (page: Page) => answer(page).getByRole("heading");
const rows = (page: Page) => answer(page).locator("tbody tr");
const end = (page: Page, name: string) =>
  page.getByRole("group", { name, exact: true });

async function press(within: Page | Locator, name: string | RegExp) {
  await within.getByRole("button", { name, exact: true }).click();
}

async function expectAt(page: Page, position: string) {
  const board = page.locator(".player .board, .large .board");
  await expect(board).toHaveAttribute("data-position", position);
}

async function goTo(page: Page, step: string) {
  await page.getByRole("textbox", { name: "Go to move" }).fill(step);
  await page.keyboard.press("Enter");
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with a script" : "with no script", () => {
    test.use({ javaScriptEnabled, expectedErrors: /status of 400/ });
    const open = async (page: Page, address: string) => {
      await page.goto(address);
      if (javaScriptEnabled) await awake(page);
    };

    test("a pasted position is solved, with reasons", async ({ page }) => {
      await open(page, "/solver");
      await page.getByLabel("type the start").fill("[[5,4,3],[2],[1]]");
      if (!javaScriptEnabled) await press(page, "Solve it");
      await expect(count(page)).toHaveText("29 moves");
      await expect(answer(page)).toContainText("A: 5 4 3 | B: 2 | C: 1");
      await expect(rows(page).nth(5)).toContainText(
        "Disk 5 must reach C, so disks 1 to 4 go to B first.",
      );
    });

    test("the table pages, and follows the board", async ({ page }) => {
      await open(page, "/solver?disks=5&to=B");
      const letters = answer(page).locator(
        "td:is(:nth-child(3), :nth-child(4))",
      );
      const all = [...solution(5, "A", "B", "C")];
      await expect(letters).toHaveText(all.slice(0, 30));
      await press(page, "Later moves");
      await expect(letters).toHaveText(all.slice(30, 60));
      await expectAt(page, "CCCCB");
      await press(page, "Back");
      await expect(rows(page).last()).toHaveAttribute("aria-current", "step");
      await press(page, "Go to move 3");
      await expect(page).toHaveURL(/\?disks=5&to=B&step=3(#moves)?$/);
      await press(page, "End");
      await expectAt(page, "BBBBB");
      await expect(rows(page)).toHaveCount(1);
    });

    test("any move of 64 disks can be reached", async ({ page }) => {
      await open(page, "/solver?disks=64");
      await expect(count(page)).toHaveText("18,446,744,073,709,551,615 moves");
      await goTo(page, "9,223,372,036,854,775,808");
      await expectAt(page, `${"B".repeat(63)}C`);
      await expect(rows(page)).toHaveCount(15);
      await expect(answer(page)).toContainText("hanoi solve 64");
      await goTo(page, "1e20");
      await expect(page.locator("#step-fault")).toContainText(
        "no move 100,000",
      );
    });

    test("the large view shows one move at a time", async ({ page }) => {
      await open(page, "/solver?disks=2");
      await page.getByRole("link", { name: "One move at a time" }).click();
      const status = page.getByRole("status");
      for (const move of ["Disk 1 A → B", "Disk 2 A → C", "Disk 1 B → C"]) {
        await expect(status).toContainText(move);
        await press(page, "Next");
      }
      await expect(status).toContainText("Solved!");
      await press(page, "Back");
      await expect(page).toHaveURL(/step=2/);
      await page.reload();
      await expect(status).toContainText("Move 3 of 3");
    });

    test("a fault is named, and typed text stays text", async ({ page }) => {
      const typed = '\n</textarea><b id="out">&amp;';
      await open(page, `/solver?from=${encodeURIComponent(typed)}`);
      const field = page.getByLabel("type the start");
      await expect(field).toHaveValue(typed);
      await expect(field).toHaveAttribute("aria-invalid", "true");
      await expect(page.locator("#out")).toHaveCount(0);
      await expect(answer(page)).toBeHidden();
    });

    test("the moves download as CSV", async ({ page }) => {
      await open(page, "/solver?from=CA");
      const download = page.waitForEvent("download");
      await page.getByRole("link", { name: "Download CSV" }).click();
      expect(await readFile(await (await download).path(), "utf8")).toBe(
        "move,disk,from,to\n1,1,C,B\n2,2,A,C\n3,1,B,C\n",
      );
    });
  });
}

test("disks are set up by tap, drag, keys and list", async ({ game, page }) => {
  await game.open("/solver");
  await press(page, "Add a disk");
  const [start, goal] = [end(page, "Start"), end(page, "Goal")];
  const disk = (size: number) => start.locator(".disk").nth(size - 1);

  const third = await centre(disk(3));
  await page.mouse.click(third.x, third.y);
  await press(start, /^Tower B/);
  await expectAt(page, "AABA");

  await game.landed();
  const [from, to] = [await centre(disk(4)), await centre(disk(3))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await expectAt(page, "AABB");

  for (const letter of "AAC") {
    const name = new RegExp(`^Tower ${letter}`);
    await start.getByRole("button", { name }).press("Enter");
  }
  await expectAt(page, "ACBB");

  await press(goal, "All on A");
  await press(goal, "Choose a tower for each disk");
  await goal
    .getByRole("radiogroup", { name: "Disk 1" })
    .getByLabel("B")
    .check();
  await expect(page.getByLabel("type the goal")).toHaveValue("A: 4 3 2 | B: 1");
  await expect(page).toHaveURL("/solver?disks=4&from=ACBB&to=BAAA");
  await press(page, "End");
  await expectAt(page, "BAAA");
});

test("the player plays at speed, pauses and scrubs", async ({ game, page }) => {
  await game.open("/solver?disks=9");
  await press(page, "Play");
  await press(page, "Pause");
  await expect(page).toHaveURL(/step=\d$/);
  await page.getByLabel("Place in the moves").fill("256");
  await expectAt(page, "BBBBBBBBC");
  await page.keyboard.press("ArrowLeft");
  await expectAt(page, "BBBBBBBBA");
  await page.getByLabel("Speed").fill("6");
  await press(page, "Play");
  await expectAt(page, "CCCCCCCCC");
  await expect(page).toHaveURL("/solver?disks=9&step=511");
});

test("a stuck player goes to the solver and back", async ({ game, page }) => {
  await game.open("/?disks=4");
  await game.type("acab");
  await page.getByRole("link", { name: "I’m stuck" }).click();
  await expectAt(page, "CBAA");
  const back = page.getByRole("link", { name: "Play from here" });
  await back.click();
  await game.expectAt("CBAA", 2);

  await game.open("/solver?from=CBAA");
  await press(page, "Next");
  await back.click();
  await game.expectAt("ABAA", 0);
});

test("copy and print take every move", async ({ game, page, context }) => {
  const expected = pairs(solution(6)).map(([from, to]) => `${from} to ${to}`);
  await context.grantPermissions(["clipboard-read"]);
  await game.open("/solver?disks=6&step=40");
  await press(page, "Copy");
  await expect(answer(page)).toContainText("Copied the whole solution");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.match(/. to .$/gm)).toEqual(expected);

  await page.pdf();
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator(".sheet").innerText();
  expect(printed.match(/. to .$/gm)).toEqual(expected);
  await expect(page.locator(".sheet")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a long solution is copied in part", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await game.open("/solver?disks=64&step=100");
  await press(page, "Copy");
  await expect(answer(page)).toContainText("Copied moves 101 to 32,867.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trim().split("\n")).toHaveLength(32_767);
});

test("on a phone, a tapped row brings the board into view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await game.open("/solver?disks=4");
  const [board, last] = [page.locator(".player .board"), rows(page).last()];
  await last.getByRole("button").press("Enter");
  await expectAt(page, "CCCC");
  await expect(board).not.toBeInViewport();
  await rows(page).nth(13).getByRole("button").click();
  await expectAt(page, "BCCC");
  await expect(board).toBeInViewport({ ratio: 0.9 });
});

test("with no connection, a download says why it waits", async ({
  game,
  page,
  context,
}) => {
  await game.open("/solver");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Download CSV" }).click();
  await expect(answer(page)).toContainText("A download needs a connection.");
});
