import { expect, test } from "../support/fixtures.js";
import { box, centre, pairs, solution, swipe } from "../support/game.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });
test.beforeEach(({ game }) => game.open());

test("a first click lifts and shows where the disk can go", async ({
  game,
}) => {
  await game.click("ACA");
  await expect(game.held).toHaveText("2");
  await expect(game.tower("B")).toHaveClass(/legal/);
  await expect(game.tower("C")).not.toHaveClass(/legal/);
  await game.landed();
  const [disk, tower] = [await box(game.held), await box(game.tower("A"))];
  expect(disk.y - tower.y).toBeLessThan(disk.height);

  await game.click("A");
  await expect(game.held).toHaveCount(0);
  await game.expectAt("CAA", 1);
});

test("the whole column is the target", async ({ game }) => {
  const { width, height } = await box(game.tower("A"));
  await game.tower("A").click({ position: { x: 8, y: 8 } });
  await game.tower("B").click({ position: { x: width - 8, y: height - 8 } });
  await game.expectAt("BAA", 1);
});

test("a refusal flashes, explains, returns the disk and does not count", async ({
  game,
}) => {
  await game.click("B");
  await expect(game.status).toContainText("Tower B is empty");
  await expect(game.tower("B")).toHaveCSS("animation-name", "refuse");
  await game.click("B");
  await expect(game.tower("B")).toHaveCSS("animation-name", "refuse-again");

  await game.click("ACAC");
  await expect(game.status).toContainText("Disk 2 is bigger than disk 1");
  await expect(game.tower("C")).toHaveClass(/refused/);
  await expect(game.held).toHaveCount(0);
  await game.expectAt("CAA", 1);
});

test("drags win a game", async ({ game }) => {
  for (const [from, to] of pairs(solution(3))) await game.drag(from, to);
  await game.expectAt("CCC", 7);
});

test("a dragged disk follows the mouse and previews a yes or a no", async ({
  game,
  page,
}) => {
  await game.click("AC");
  const [overB, overC] = [
    await centre(game.tower("B")),
    await centre(game.tower("C")),
  ];
  await game.carry("A", overB);
  await expect(game.tower("B")).toHaveClass(/yes/);
  const disk = await centre(game.held);
  expect(Math.hypot(disk.x - overB.x, disk.y - overB.y)).toBeLessThan(5);

  await page.mouse.move(overC.x, overC.y);
  await expect(game.tower("C")).toHaveClass(/\bno\b/);
  await expect(game.tower("B")).not.toHaveClass(/yes/);
  await page.mouse.up();
  await expect(game.status).toContainText("Disk 2 is bigger than disk 1");
  await game.expectAt("CAA", 1);
});

test("letting go off the towers cancels", async ({ game, page }) => {
  const { x } = await centre(game.tower("C"));
  await game.carry("A", { x, y: 20 });
  await page.mouse.up();
  await expect(game.status).toContainText("Disk 1 is back on A");
  await game.expectAt("AAA", 0);
});

test("a shaky click lifts the disk", async ({ game, page }) => {
  const { x, y } = await centre(game.tower("A"));
  await game.carry("A", { x: x + 12, y });
  await page.mouse.up();
  await game.click("C");
  await game.expectAt("CAA", 1);
});

test.describe("on a phone", () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 700 },
  });

  test("taps win a game", async ({ game }) => {
    for (const letter of solution(3)) await game.tower(letter).tap();
    await game.expectAt("CCC", 7);
  });

  test("a finger on a top disk drags it", async ({ game, page }) => {
    await swipe(
      page,
      await centre(game.disk(1)),
      await centre(game.tower("C")),
    );
    await game.expectAt("CAA", 1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a finger elsewhere scrolls the page", async ({ game, page }) => {
    const start = await centre(game.disk(3));
    await swipe(page, start, { x: start.x, y: start.y - 200 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(game.held).toHaveCount(0);
    await game.expectAt("AAA", 0);
  });
});
