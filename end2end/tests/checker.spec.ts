import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import {
  awake,
  clipboard,
  expectBoard,
  pairs,
  solution,
} from "../support/game.js";
import { built } from "../support/server.js";
import { expectSound } from "../support/soundness.js";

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

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("pasted moves get a verdict and stay in the box", async ({ page }) => {
    const moves = pairs(solution(4)).map(([from, to]) => `${from} -> ${to}`);
    await check(page, moves.join("\n"));
    await expect(verdict(page)).toContainText(
      "Moves 4 disks from A to C in 15 moves",
    );
    await expect(verdict(page)).toContainText("Checked with 4 disks");
    await expect(box(page)).toHaveValue(moves.join("\n"));

    await page.getByRole("textbox", { name: "Disks" }).fill("5");
    await check(page);
    await expect(verdict(page)).toContainText("Unfinished after 15 moves");
    await page.getByRole("link", { name: "how to finish" }).click();
    await expect(page).toHaveURL("/solver?disks=5&from=CCCCA");
  });
});

test("an illegal move is shown with its line and the board before it, even after the win", async ({
  page,
}) => {
  await check(page, "My answer:\nA to C\n\nA to C");
  await expect(verdict(page)).toContainText("Move 2, on line 4, is illegal");
  await expect(verdict(page)).toContainText("Line 4: “A to C”");
  await expectBoard(board(page), "CA");
  await check(page, "AC AB CB AC BA BC AC BA");
  await expectBoard(board(page).first(), "CCC");
});

test("what cannot be read is refused, and stays text", async ({ page }) => {
  const typed = "AC\nmove disk 2 left </textarea><b id=out>";
  await check(page, typed);
  await expect(box(page)).toHaveAccessibleDescription(/^Line 2: /);
  await expect(box(page)).toHaveValue(typed);
  await expect(page.locator("#out")).toHaveCount(0);
});

test("the replay opens at the first detour", async ({ page }) => {
  await check(page, "AC AB CA AB AC BA BC AC");
  await awake(page);
  await expectBoard(board(page), "CBA");
  await expect(verdict(page).locator(".status")).toContainText(
    "but B is better",
  );
  await page.getByRole("button", { name: "End" }).click();
  await expectBoard(board(page), "CCC");
});

test("files far past the limit are refused, and what was typed stays", async ({
  page,
}, info) => {
  const file = info.outputPath("big.txt");
  writeFileSync(file, "AB\n".repeat(2_000_000));
  await page.getByLabel("choose a file").setInputFiles([file, file, file]);
  await page.getByRole("textbox", { name: "Disks" }).fill("5");
  await check(page, "AC AB");
  await expect(box(page)).toHaveAccessibleDescription(/8 MiB.*hanoi check/);
  await expect(box(page)).toHaveValue("AC AB");
  await expect(page.getByRole("textbox", { name: "Disks" })).toHaveValue("5");
});

test("Back keeps what was typed", async ({ page }) => {
  await check(page, "AC AB CB");
  await check(page, "AC AB CB AC");
  await page.goBack();
  await expect(verdict(page)).toContainText("3 moves");
  await expect(box(page)).toHaveValue("AC AB CB AC");
  await expect(page.getByText("the moves as they were")).toBeVisible();
  await page.goBack();
  await expect(box(page)).toHaveValue("AC AB CB");
});

const file = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

test("whichever came last is checked: the paste, or the file", async ({
  page,
}) => {
  await box(page).fill("AC");
  await page
    .getByLabel("choose a file")
    .setInputFiles(file("a.txt", "AB AC BC"));
  await check(page);
  await expect(verdict(page)).toContainText("2 disks from A to C");
  await page.goBack();
  await check(page, "AC AB CB");
  await expect(verdict(page)).toContainText("2 disks from A to B");
});

test("a class's files are grouped by mistake, and judged again for other disks", async ({
  page,
}) => {
  const [swapped, toB] = ["AC AB CA AC BC BA CB", "AB AC BC AB CA CB AB"];
  const choose = (...texts: string[]) =>
    page
      .getByLabel("choose a file")
      .setInputFiles(texts.map((text, at) => file(`${at}.txt`, text)));
  const disks = page.getByRole("textbox", { name: "Disks" });
  await choose(swapped, toB);
  await check(page);
  await expect(disks).toHaveAccessibleDescription(/over half of these files/);

  await box(page).fill("A draft");
  await choose(swapped, toB, swapped, solution(3));
  await check(page);
  await expect(page.locator(".marks > p")).toHaveText(
    "The puzzle is 3 disks from A to C.",
  );
  await expect(page.locator(".marks .group")).toHaveText([
    /second call has its goal and spare swapped. \(2\)/,
    /Solves another puzzle \(1\)/,
    /Solved \(1\)/,
  ]);
  await disks.fill("4");
  await page.getByRole("textbox", { name: "Goal" }).fill("C");
  await disks.press("Enter");
  await expect(page.locator(".marks > p")).toContainText("4 disks from A to C");
});

test("on a phone the wrong move is marked in the box, under the verdict", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const moves = pairs(solution(6)).map(([from, to]) => `${from} -> ${to}`);
  moves[40] = "B -> B";
  const mark = page.locator(".wrong-line mark");
  for (const between of ["\n", ", "]) {
    await check(page, moves.join(between));
    await expect(page.locator(".culprit mark")).toHaveText("B -> B");
    await expect(mark).toHaveText("B -> B");
    await expect(mark).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".gutter")).toContainText(
      between === ", " ? "1" : "41",
    );
  }
  await box(page).press("x");
  await expect(mark).toBeHidden();
});

test("a link sets a task, which a smaller solution does not meet", async ({
  page,
}) => {
  await page.getByRole("textbox", { name: "Disks" }).fill("4");
  await page.getByRole("button", { name: "Set as a task" }).click();
  const goal = page.getByRole("textbox", { name: "Goal" });
  await expect(goal).toHaveAccessibleDescription(
    /needs its disks and its goal/,
  );
  await goal.fill("B");
  await page.getByLabel("Strict").check();
  await page.getByRole("button", { name: "Set as a task" }).click();
  await expect(page).toHaveURL(/disks=4&to=B.*strict=on$/);
  await expect(goal).toHaveCount(0);
  const task = page.getByText(
    "The task: move 4 disks from tower A to tower B.",
  );
  await expect(task).toBeVisible();
  await check(page, "AB AC BC AB CA CB AB");
  await expect(verdict(page)).toContainText("Unfinished after 7 moves");
  await expect(task).toBeVisible();
  await check(page, "0 2");
  await expect(box(page)).toHaveAccessibleDescription(
    /no tower “0” in a strict check/,
  );
});

test.describe("links and tables", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("the link to an illegal list says that it is illegal", async ({
    page,
  }) => {
    await check(page, "AC AB CB AB BA BC AC");
    await awake(page);
    await page.getByRole("button", { name: "Copy link" }).click();
    await page.goto(await clipboard(page));
    await expect(
      page.getByText(/Move 4 is illegal.*Disk 3 is bigger/),
    ).toBeVisible();
  });

  test("a class's files get the table that the terminal prints", async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    const names = [
      "spanish.txt",
      "planner.txt",
      "wrong-disk.txt",
      "stops-early.txt",
      "powershell-utf16.txt",
    ];
    const files = names.map((name) => ({
      name,
      mimeType: "text/plain",
      buffer: readFileSync(resolve(SAMPLES, name)),
    }));
    const odd = {
      name: "=1+1,<b id=out>.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("AC AC"),
    };
    await page.getByLabel("choose a file").setInputFiles([...files, odd]);
    await page.getByLabel("Strict").check();
    await check(page);
    await expect(page.locator(".marks dd")).toHaveText(["2", "1", "2", "1"]);
    await expect(page.locator(".marks tbody th")).toHaveText([
      ...[/Could not be read/, "planner.txt", /on a smaller one/, odd.name],
      ...[/wrong disk/, "wrong-disk.txt", /Unfinished/, "stops-early.txt"],
      ...[/Solved \(2\)/, "spanish.txt", "powershell-utf16.txt"],
    ]);
    await expectSound(page);

    const saved = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download CSV" }).click();
    const csv = readFileSync(await (await saved).path(), "utf8");
    const options = ["check", "--csv", "--strict", ...names];
    const { stdout } = spawnSync(built("debug", "hanoi"), options, {
      cwd: SAMPLES,
      encoding: "utf8",
    });
    expect(csv).toContain(`\ufeff${stdout}"'${odd.name}",illegal,1,7,`);
    expect(stdout.split("\n")).toHaveLength(names.length + 2);

    const opened = context.waitForEvent("page");
    await page.getByRole("link", { name: "Replay wrong-disk.txt" }).click();
    await expect(
      (await opened).getByText(/Move 4 is illegal.*names disk 2/),
    ).toBeVisible();
  });
});
