import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "../support/fixtures.js";
import { box, solution } from "../support/game.js";
import { SAFARI_SCALE, print, words } from "../support/paper.js";

/** Plays moves like "A → C" on a position, by the rules. */
function play(position: string, moves: string[]): string {
  const towers = [...position];
  for (const move of moves) {
    const [disk, below] = [
      towers.indexOf(move.charAt(0)),
      towers.indexOf(move.charAt(4)),
    ];
    expect(disk >= 0 && (below < 0 || disk < below)).toBe(true);
    towers[disk] = move.charAt(4);
  }
  return towers.join("");
}

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the lesson's parts add up to 45 minutes", async ({ page }) => {
    await page.goto("/teaching");
    const times = await page.locator(".part small").allInnerTexts();
    expect(times.reduce((sum, text) => sum + parseInt(text), 0)).toBe(45);
    expect(times.at(-1)).toMatch(/to 45$/);
    await expect(page.locator("#plan")).toContainText("1, 3, 7 and 15");
  });

  test("a worksheet follows its link, and its key solves it", async ({
    page,
  }) => {
    const problems = async () => {
      const boards = await page.locator(".problems .board").all();
      return Promise.all(
        boards.map((board) => board.getAttribute("data-position")),
      );
    };
    await page.goto("/teaching/worksheet");
    await page.getByLabel("Level").selectOption("3");
    await page.getByLabel("Sheet number").fill("2026");
    await page.getByRole("button", { name: "Show it" }).click();
    await expect(page).toHaveURL(/level=3&seed=2026/);
    const first = await problems();
    expect(first).toHaveLength(4);
    for (const [index, start] of first.entries()) {
      const key = page.locator(".solved").nth(index);
      const moves = await key.locator(".together").allInnerTexts();
      expect(play(start ?? "", moves)).toBe("CCCCC");
      await expect(key).toContainText(`${moves.length} moves`);
    }
    await page.getByRole("link", { name: "Another sheet" }).click();
    await expect(page).toHaveURL(/seed=2027/);
    expect(await problems()).not.toEqual(first);
    await page.goto("/teaching/worksheet?level=3&seed=2026");
    expect(await problems()).toEqual(first);
  });

  test("the key is called the last page, whatever its number", async ({
    page,
  }) => {
    for (const address of ["/teaching", "/teaching/worksheet"]) {
      await page.goto(address);
      await expect(page.getByRole("main")).toContainText(
        /last page(, which)? is the key/,
      );
      await expect(page.getByRole("main")).not.toContainText(/pages? \d/i);
    }
  });

  test("the level 1 temple is not a stack that was predicted", async ({
    page,
  }) => {
    for (let seed = 1; seed <= 6; seed++) {
      await page.goto(`/teaching/worksheet?level=1&seed=${seed}`);
      const answers = page.locator(".questions").last().locator("li");
      const [days] = (await answers.nth(4).innerText()).match(/\d+/) ?? [];
      const predicted = (await answers.nth(1).innerText()).match(/\d+/g);
      expect(Number(days)).toBeGreaterThan(0);
      expect(predicted).not.toContain(days);
    }
  });

  test("the poster prints its warning about a local address", async ({
    page,
  }) => {
    await page.goto("/teaching/class");
    const sheets = await print(page, "Letter", SAFARI_SCALE);
    expect(sheets).toHaveLength(1);
    expect(words(sheets[0])).toContain("worksonlyonthiscomputer");
  });

  for (const format of ["A4", "Letter"]) {
    test(`the lesson prints on ${format}, with the cards apart`, async ({
      page,
    }) => {
      await page.goto("/teaching");
      const sheets = await print(page, format);
      expect(sheets.length).toBeLessThanOrEqual(5);
      expect(words(sheets.at(-1))).toMatch(/^Taskcards1\..*6\.Tellarobot/);
      expect(words(sheets.flat())).not.toMatch(/Noads|Onthispage|Calculator/);
    });

    for (const [size, scale] of [
      ["true size", 1],
      ["Safari's size", SAFARI_SCALE],
    ] as const) {
      test(`a worksheet is two pages and a key on ${format} at ${size}`, async ({
        page,
      }) => {
        for (const level of [1, 2, 3]) {
          await page.goto(`/teaching/worksheet?level=${level}&seed=999999999`);
          const openings = (await print(page, format, scale)).map(
            (sheet) => words(sheet).split("Level")[0],
          );
          expect(openings).toEqual([
            "TheTowerofHanoi",
            "Finishfromhere",
            "Answerkey",
          ]);
        }
      });

      test(`the set is three pages on ${format} at ${size}`, async ({
        page,
      }) => {
        for (const disks of [3, 8]) {
          await page.goto(`/teaching/cardboard?disks=${disks}`);
          const sheets = await print(page, format, scale);
          const rulers = sheets.map((sheet) =>
            words(sheet).includes("012345678910"),
          );
          expect(rulers).toEqual([false, true, true]);
        }
      });
    }

    test(`the templates are true to size on ${format}`, async ({ page }) => {
      for (const disks of [3, 8]) {
        await page.goto(`/teaching/cardboard?disks=${disks}`);
        const [, ...templates] = await print(page, format);
        expect(templates).toHaveLength(2);
        for (const sheet of templates) {
          const ruler = (text: string) =>
            sheet.findLast((mark) => mark.text === text)?.y ?? NaN;
          expect(ruler("9") - ruler("0")).toBeCloseTo(90, 0);
        }
        await page.emulateMedia({ media: "print" });
        const largest = await box(page.locator(".template circle").first());
        expect((largest.width * 25.4) / 96).toBeCloseTo(22 + 6 * disks, 0);
      }
    });
  }
});

test("the QR code opens the chosen puzzle, with the answers hidden", async ({
  game,
  page,
  server,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto("/teaching/class");
  await page.getByLabel("Disks", { exact: true }).fill("2");
  await page.getByLabel("Goal").fill("b");
  for (const choice of await page.getByRole("checkbox").all())
    await choice.check();
  await page.getByRole("button", { name: "Make the link" }).click();
  await expect(page).toHaveURL(/#link$/);
  await expect(page.locator(".qr")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".address")).toContainText("minimum=off");
  const { data, width, height } = PNG.sync.read(
    await page.locator(".qr").screenshot(),
  );
  const link = jsQR.default(new Uint8ClampedArray(data), width, height)?.data;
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

for (const [width, height] of [
  [1920, 1080],
  [1280, 720],
  [1024, 768],
] as const) {
  for (const puzzle of [
    "disks=5",
    "rules=cyclic&from=ABCABC&to=CCABAB",
    "disks=15",
  ]) {
    test(`the projector view of ${puzzle} fits ${width}×${height} with its notes`, async ({
      game,
      page,
    }) => {
      // With no storage, there is one more note to show.
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
      await page.setViewportSize({ width, height });
      await game.open(`/?${puzzle}&view=projector`);
      await game.button("Auto Solve").click();
      await game.button("Pause").click();
      await game.button("Step").click();
      await expect(page.locator(".notes")).toContainText("had help");
      await expect(page.locator(".notes").getByRole("alert")).toBeVisible();
      expect(
        await page.evaluate(() => document.documentElement.scrollHeight),
      ).toBe(height);
      await expect(page.getByRole("link", { name: "Leave" })).toBeInViewport({
        ratio: 1,
      });
      expect((await box(game.board)).height).toBeGreaterThan(height / 3);
    });
  }
}
