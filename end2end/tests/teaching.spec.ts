import { scan } from "../support/classes.js";
import { expect, test } from "../support/fixtures.js";
import { box, solution } from "../support/game.js";
import { printTightly, read } from "../support/paper.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("a worksheet follows its form, and prints as two pages and a key", async ({
    page,
  }) => {
    await page.goto("/teaching/worksheet");
    for (const level of ["1", "2", "3"]) {
      await page.getByLabel("Level").selectOption(level);
      await page.getByLabel("Sheet number").fill("999999999");
      await page.getByRole("button", { name: "Show it" }).click();
      await page.waitForURL(new RegExp(`level=${level}&seed=999999999`));
      const sheets = await printTightly(page);
      expect(sheets.map((sheet) => sheet.split("Level")[0])).toEqual([
        "TheTowerofHanoi",
        "Finishfromhere",
        "Answerkey",
      ]);
    }
  });

  test("the poster prints its warning about a local address", async ({
    page,
  }) => {
    await page.goto("/teaching/class");
    await page.getByText("Or just share one puzzle").click();
    expect(await printTightly(page)).toEqual([
      expect.stringContaining("worksonlyonthiscomputer"),
    ]);
  });

  test("the lesson prints with the cards apart", async ({ page }) => {
    await page.goto("/teaching");
    const sheets = await printTightly(page, 1);
    expect(sheets.length).toBeLessThanOrEqual(4);
    expect(sheets.at(-1)).toMatch(/^Taskcards1\..*6\.Tellarobot/);
    expect(sheets.join()).not.toMatch(/Noads|Onthispage|Calculator/);
  });

  test("the set is three pages, and its templates are true to size", async ({
    page,
  }) => {
    await page.emulateMedia({ media: "print" });
    for (const disks of [3, 8]) {
      await page.goto(`/teaching/cardboard?disks=${disks}`);
      const sheets = await printTightly(page);
      expect(sheets.map((sheet) => sheet.includes("012345678910"))).toEqual([
        false,
        true,
        true,
      ]);
      // A4 is the narrower paper, and a page that is too wide for it is shrunk.
      const [, ...templates] = await read(await page.pdf({ format: "A4" }));
      expect(templates).toHaveLength(2);
      for (const sheet of templates) {
        const ruler = (text: string) =>
          sheet.findLast((mark) => mark.text === text)?.y ?? NaN;
        expect(ruler("9") - ruler("0")).toBeCloseTo(90, 0);
      }
      const largest = await box(page.locator(".template circle").first());
      expect((largest.width * 25.4) / 96).toBeCloseTo(22 + 6 * disks, 0);
    }
  });
});

test("the QR code opens the chosen puzzle, with the answers hidden", async ({
  game,
  page,
  server,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto("/teaching/class");
  await page.getByText("Or just share one puzzle").click();
  await page.getByLabel("Disks", { exact: true }).fill("2");
  await page.getByLabel("Goal").fill("b");
  for (const choice of await page.getByRole("checkbox").all())
    await choice.check();
  await page.getByRole("button", { name: "Make the link" }).click();
  await expect(page).toHaveURL(/#link$/);
  await expect(page.locator(".qr")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".address")).toContainText("minimum=off");
  const link = await scan(page);
  const hidden = "hints=off&solve=off&clock=off&minimum=off";
  expect(link).toBe(`${server.url}/?disks=2&to=B&${hidden}`);

  await game.open(link);
  await game.type("h");
  await game.button("Add a disk").click();
  await game.reload();
  for (const keys of ["h", solution(3, "A", "B", "C")]) {
    await game.type(keys);
    await expect(game.board.locator(".ghost")).toHaveCount(0);
    await expect(game.root).not.toContainText(
      /hint|step|auto|minimum|fewest|your best|perfect|stuck|review|coach|time|\d:\d\d/i,
    );
  }
  await expect(game.status).toContainText("You did it! 7 moves.");
});

test("the projector view fills the screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open("/?disks=5&minimum=off&view=projector");
  await expect(page.getByRole("banner")).toBeHidden();
  const board = await box(game.board);
  expect(board.width * board.height).toBeGreaterThan(1920 * 1080 * 0.5);
  expect((await box(game.button("Undo"))).height).toBeGreaterThan(64);
  const leave = page.getByRole("link", { name: "Leave projector view" });
  await expect(leave).toBeInViewport({ ratio: 0.9 });
  await leave.click();
  await expect(page).toHaveURL("/?disks=5&minimum=off");
});

for (const puzzle of [
  "disks=5",
  "rules=cyclic&from=ABCABC&to=CCABAB",
  "disks=15",
]) {
  test(`the projector view of ${puzzle} fits each screen with its notes`, async ({
    game,
    page,
  }) => {
    // With no storage, there is one more note to show.
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await game.open(`/?${puzzle}&view=projector`);
    await game.button("Auto Solve").click();
    await game.button("Pause").click();
    await game.button("Step").click();
    await expect(page.locator(".notes")).toContainText("had help");
    await expect(page.locator(".notes").getByRole("alert")).toBeVisible();
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
      [1024, 768],
    ] as const) {
      await page.setViewportSize({ width, height });
      expect(
        await page.evaluate(() => document.documentElement.scrollHeight),
      ).toBe(height);
      await expect(page.getByRole("link", { name: "Leave" })).toBeInViewport({
        ratio: 1,
      });
      expect((await box(game.board)).height).toBeGreaterThan(height / 3);
    }
  });
}
