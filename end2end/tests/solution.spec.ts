import { expect, test } from "../support/fixtures.js";
import { pairs, solution } from "../support/game.js";

test("each size lists every move, with the true board after each group", async ({
  page,
  request,
}) => {
  const sitemap = await (await request.get("/sitemap.xml")).text();
  for (let disks = 1; disks <= 10; disks++) {
    expect(sitemap).toContain(`/solution/${disks}</loc>`);
    await page.goto(`/solution/${disks}`);
    const groups = await page.locator(".sub-goals section").evaluateAll((all) =>
      all.map((group) => ({
        moves: [...group.querySelectorAll("b")].map((b) => b.textContent),
        board: group.querySelector(".board")?.getAttribute("data-position"),
      })),
    );
    const [moves, towers] = [pairs(solution(disks)), [..."A".repeat(disks)]];
    for (const group of groups) {
      const made = moves.splice(0, group.moves.length);
      for (const [from, to] of made) towers[towers.indexOf(from)] = to;
      expect(group).toEqual({
        moves: made.map((pair) => pair.join(" → ")),
        board: towers.join(""),
      });
    }
    expect(moves).toEqual([]);
  }
  await page.goto("/solution/7");
  await expect(page).toHaveTitle(
    "Tower of Hanoi with 7 disks: the solution in 127 moves",
  );
});

test("a larger size goes to the solver, and nonsense is not found", async ({
  request,
}) => {
  for (const [size, status, location] of [
    ["11", 302, "/solver?disks=11"],
    ["100", 302, "/solver?disks=100"],
    ["07", 302, "/solution/7"],
    ["0", 404, undefined],
    ["1x", 404, undefined],
  ] as const) {
    const answer = await request.get(`/solution/${size}`, { maxRedirects: 0 });
    expect([answer.status(), answer.headers().location]).toEqual([
      status,
      location,
    ]);
  }
});
