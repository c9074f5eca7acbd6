import { expect, test } from "../support/fixtures.js";
import { expectBoard, solution } from "../support/game.js";

test("the goal, the rules and the board fit a phone’s first screen", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open("/learn");
  for (const part of [
    page.locator(".lead"),
    page.locator(".rules"),
    game.board,
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".contents").getByRole("link")).toHaveCount(0);

  await game.click(`ABBA${solution(3)}`);
  await expect(game.root.locator(".win > :not(.course-link)")).toHaveText([
    "Try again",
    "Play with 4 disks",
  ]);
  await game.button("Try again").click();
  await game.expectAt("AAA");
});

test("the practice board plays by the same rules and links onward", async ({
  game,
  page,
}) => {
  await game.open("/learn");
  await game.type("13");
  await game.expectAt("AAA");
  await game.click("ACAC");
  await expect(game.status).toContainText("Disk 2 is bigger than disk 1");
  await game.drag("A", "B");
  await game.type(solution(3).slice(4));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await game.root.getByRole("link", { name: "Play with 4 disks" }).click();
  await game.expectAt("AAAA", 0);
});

test("the walkthrough steps, jumps, plays and pauses", async ({
  game,
  page,
}) => {
  const walk = page.locator("#walkthrough");
  const press = (name: string) => walk.getByRole("button", { name }).click();
  const expectStep = async (step: number, position: string) => {
    await expect(walk.getByRole("status")).toContainText(`Step ${step} of 7`);
    const board = walk.getByRole("img");
    await expectBoard(board, position);
    const current = walk.locator("tr[aria-current] th");
    await expect(current).toHaveText(step ? [`${step}`] : []);
  };
  await game.openPaused("/learn");
  const headers = walk.getByRole("columnheader");
  await expect(headers).toHaveText(["Move", "Disk", "From", "To"]);
  await expectStep(0, "AAA");
  await press("Next");
  await press("Next");
  await expectStep(2, "CBA");
  await expect(walk.getByRole("status")).toContainText(
    "Disk 2 goes from A to B, to make way for disk 3 to reach C.",
  );
  await press("Back");
  await expectStep(1, "CAA");

  await walk.getByRole("row").nth(6).getByRole("cell").last().click();
  await expectStep(6, "ACC");
  await walk.getByRole("button", { name: "Go to move 3" }).press("Enter");
  await expectStep(3, "BBA");

  await press("Play");
  await page.clock.runFor(2500);
  await press("Pause");
  await page.clock.runFor(10_000);
  await expectStep(5, "ABC");
  await press("Play");
  await page.clock.runFor(10_000);
  await expectStep(7, "CCC");
  await press("Play");
  await expectStep(0, "AAA");
});
