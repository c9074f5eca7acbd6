import { resolve } from "node:path";
import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { awake, pairs, solution } from "../support/game.js";

const SAMPLES = resolve(import.meta.dirname, "../../tests/samples");

const box = (page: Page) => page.getByRole("textbox", { name: "Moves" });
const verdict = (page: Page) => page.locator(".verdict");
const board = (page: Page) => verdict(page).getByRole("img");

async function check(page: Page, moves?: string) {
  if (moves !== undefined) await box(page).fill(moves);
  const loaded = page.waitForEvent("load");
  await page.getByRole("button", { name: "Check the moves" }).click();
  await loaded;
}

test.use({ expectedErrors: /status of (400|413)/ });
test.beforeEach(({ page }) => page.goto("/check"));

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with a script" : "with no script", () => {
    test.use({ javaScriptEnabled });

    test("pasted moves get a verdict and stay in the box", async ({ page }) => {
      const moves = pairs(solution(4)).map(([from, to]) => `${from} -> ${to}`);
      await check(page, moves.join("\n"));
      await expect(verdict(page)).toContainText("Solved in 15 moves");
      await expect(verdict(page)).toContainText("Checked with 4 disks");
      await expect(box(page)).toHaveValue(moves.join("\n"));

      await page.getByRole("textbox", { name: "Disks" }).fill("5");
      await check(page);
      await expect(verdict(page)).toContainText("Unfinished after 15 moves");
      await page.getByRole("link", { name: "how to finish" }).click();
      await expect(page).toHaveURL("/solver?disks=5&from=CCCCA");
    });

    test("a slip after the win shows the board just before it", async ({
      page,
    }) => {
      await check(page, "AC AB CB AC BA BC AC BA");
      await expect(board(page).first()).toHaveAttribute("data-position", "CCC");
    });

    test("an illegal move is shown with its line", async ({ page }) => {
      await check(page, "My answer:\nA to C\n\nA to C");
      await expect(verdict(page)).toContainText(
        "Move 2, on line 4, is illegal",
      );
      await expect(verdict(page)).toContainText("Line 4: “A to C”");
      await expect(board(page)).toHaveAttribute("data-position", "CA");
    });

    test("a file from PowerShell is read", async ({ page }) => {
      const file = page.getByLabel("choose a file");
      await file.setInputFiles(resolve(SAMPLES, "powershell-utf16.txt"));
      await check(page, "AB");
      await expect(verdict(page)).toContainText("Solved in 7 moves");
    });

    test("what cannot be read is refused, and stays text", async ({ page }) => {
      const typed = "AC\nmove disk 2 left </textarea><b id=out>";
      await check(page, typed);
      await expect(box(page)).toHaveAccessibleDescription(/^Line 2: /);
      await expect(box(page)).toHaveValue(typed);
      await expect(page.locator("#out")).toHaveCount(0);
    });
  });
}

test("the replay opens at the first detour", async ({ page }) => {
  await check(page, "AC AB CA AB AC BA BC AC");
  await awake(page);
  await expect(board(page)).toHaveAttribute("data-position", "CBA");
  await expect(verdict(page).locator(".status")).toContainText(
    "but B is better",
  );
  await page.getByRole("button", { name: "End" }).click();
  await expect(board(page)).toHaveAttribute("data-position", "CCC");
});

test("a file past the limit points to the terminal", async ({ page }) => {
  const buffer = Buffer.from("AB\nBA\n".repeat(1_500_000));
  const file = { name: "big.txt", mimeType: "text/plain", buffer };
  await page.getByLabel("choose a file").setInputFiles(file);
  await check(page);
  await expect(box(page)).toHaveAccessibleDescription(/8 MiB.*hanoi check/);
});
