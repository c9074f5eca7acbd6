import { expect, test } from "../support/fixtures.js";
import { box, centre } from "../support/game.js";

test("15 disks are legible at 320 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("/?disks=15");
  const column = await box(game.tower("A"));
  let above = { y: column.y, height: 0, width: 0 };
  for (let size = 1; size <= 15; size++) {
    const disk = await box(game.disk(size));
    const font = await game
      .disk(size)
      .evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    expect(font).toBeGreaterThanOrEqual(11);
    expect(disk.height).toBeGreaterThan(font);
    expect(disk.y).toBeGreaterThanOrEqual(above.y + above.height);
    expect(disk.width).toBeGreaterThan(above.width + 3);
    expect(disk.width).toBeLessThan(column.width);
    above = disk;
  }
  expect(column.y + column.height).toBeLessThan(568);
});

test("a disk travels up, across and down, and keeps its element", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open();
  const pegTop = await game.tower("B").evaluate((tower) => {
    const top = parseFloat(getComputedStyle(tower, "::before").top);
    return tower.getBoundingClientRect().top + top;
  });
  const [start, end] = [
    await centre(game.tower("A")),
    await centre(game.tower("C")),
  ];
  const path = await game.disk(1).evaluate(async (disk) => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent === "Step")?.click();
    await new Promise(requestAnimationFrame);
    const [trip] = disk.getAnimations();
    if (!trip) throw new Error("The disk did not travel.");
    const duration = Number(trip.effect?.getComputedTiming().duration);
    return Array.from({ length: 40 }, (_, step) => {
      trip.currentTime = (duration * step) / 40;
      const { x, width, bottom } = disk.getBoundingClientRect();
      return { x: x + width / 2, bottom };
    });
  });
  const between = path.filter(({ x }) => x > start.x + 1 && x < end.x - 1);
  expect(between.length).toBeGreaterThan(5);
  for (const { bottom } of between) expect(bottom).toBeLessThanOrEqual(pegTop);
  expect(path.at(0)?.bottom).toBeGreaterThan(pegTop);
  expect(path.at(-1)?.bottom).toBeGreaterThan(pegTop);
});

test("with reduced motion, nothing moves by itself", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("/?disks=1");
  await game.type("ac");
  for (const moving of [".disk", ".status strong", ".confetti i"]) {
    const element = game.root.locator(moving).first();
    await expect(element).toHaveCSS("animation-name", "none");
  }
});

for (const [width, height, disks] of [
  [667, 375, 8],
  [844, 390, 15],
  [320, 568, 3],
] as const) {
  test(`${disks} disks and their buttons fit a ${width}×${height} screen`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(`/?disks=${disks}`);
    for (const part of [game.board, game.status, game.button("Auto Solve")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}
