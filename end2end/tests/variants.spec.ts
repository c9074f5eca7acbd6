import { expect, test } from "../support/fixtures.js";
import { Game, awake, expectBoard } from "../support/game.js";
import { Player } from "../support/player.js";
import { shortest } from "../support/search.js";
import { expectSound } from "../support/soundness.js";

const KINDS = [
  { name: "Four towers", query: "towers=4", towers: "ABCD", closed: [] },
  { name: "Five towers", query: "towers=5", towers: "ABCDE", closed: [] },
  {
    name: "Adjacent",
    query: "rules=adjacent",
    towers: "ABC",
    closed: ["AC", "CA"],
  },
  {
    name: "Cyclic",
    query: "rules=cyclic",
    towers: "ABC",
    closed: ["BA", "CB", "AC"],
  },
];

for (const kind of KINDS) {
  const goal = kind.towers.slice(-1).repeat(3);
  const letters = shortest(kind, "AAA", goal);
  const fewest = letters.length / 2;

  test(`${kind.name} is won by tap, drag and keys, and kept`, async ({
    game,
    page,
  }) => {
    await game.open();
    await game.choose(kind.name);
    await expect(page).toHaveURL(`/?disks=3&${kind.query}`);
    await expect(game.stat("Minimum")).toHaveText(`${fewest}`);
    await game.click(letters.slice(0, 2));
    await game.drag(letters.charAt(2), letters.charAt(3));
    await game.reload();
    const digit = (tower: string) => kind.towers.indexOf(tower) + 1;
    await game.type(
      [...letters.slice(4, -2)].map(digit).join("") + letters.slice(-2),
    );
    await expect(game.status).toContainText("Perfect!");

    const player = new Player(page);
    await player.join();
    await expect(player.rows).toHaveText([
      new RegExp(`^3 disks, .*${fewest} Perfect${fewest}.*Your profile`),
    ]);
    await page.getByRole("button", { name: "Replay" }).click();
    await expect(page.locator(".summary")).toContainText("not one wasted");
    await expect(page.locator(".state-map")).toHaveCount(
      kind.towers.length === 3 ? 1 : 0,
    );
  });

  test(`${kind.name} is hinted, and finished in the solver`, async ({
    game,
    page,
  }) => {
    await game.open(`/?disks=3&${kind.query}`);
    await game.type("h");
    await expect(game.board.locator(".ghost")).toBeVisible();
    await game.button("Step").click();
    await page.getByRole("link", { name: "I’m stuck" }).click();
    await awake(page);
    await expect(page.locator("#answer h2")).toHaveText(`${fewest - 1} moves`);
    await page.getByRole("button", { name: "End", exact: true }).click();
    await expectBoard(page.locator(".desk .board"), goal);
  });
}

test("a refusal names the rule, and the board shows the open routes", async ({
  game,
}) => {
  await game.open("/?rules=adjacent");
  await game.type("a");
  await expect(game.board.locator(".legal")).toHaveText("B");
  await game.type("c");
  await expect(game.status).toContainText(
    "next door, so it can’t jump from A to C",
  );
  await game.open("/?rules=cyclic");
  await game.type("abba");
  await expect(game.status).toContainText("one way round");
  await game.expectAt("BAA", 1);
  const mark = (tower: Element) => getComputedStyle(tower, "::after").content;
  expect(await game.tower("B").evaluate(mark)).toContain("→");
});

test("keys typed during a search all land", async ({ game, page }) => {
  await game.open("/?disks=9&towers=4");
  await game.button("Add a disk").click();
  await game.type("abacad");
  await game.expectAt("BCDAAAAAAA", 3);
  await expect(game.stat("Minimum")).toHaveText("49");
  await game.choose("Five towers");
  await expect(page).toHaveURL("/?disks=8&towers=5");
  await game.open("/");
  await expect(game.stat("Minimum")).toHaveText("23");
});

test("a scramble has a true minimum, a goal picture and a link", async ({
  game,
  page,
  context,
}) => {
  await game.open("/?disks=4&rules=cyclic");
  await game.button("More puzzles").click();
  await expectSound(page);
  await page.getByLabel("Scramble the goal too").check();
  await page.getByRole("button", { name: "Hard" }).click();
  await expect(page).toHaveURL(/from=[A-C]{4}&to=[A-C]{4}/);

  const friend = new Game(await context.newPage());
  await friend.open(page.url());
  const start = await game.board.getAttribute("data-position");
  const goal = await page
    .locator(".goal-picture .board")
    .getAttribute("data-position");
  const letters = shortest(
    { towers: "ABC", closed: ["BA", "CB", "AC"] },
    start ?? "",
    goal ?? "",
  );
  await expect(friend.stat("Minimum")).toHaveText(`${letters.length / 2}`);
  await friend.type(letters);
  await expect(friend.status).toContainText("Perfect!");
  await friend.button("Another scramble").click();
  await expect(friend.stat("Moves")).toHaveText("0");
  await expect(friend.page).toHaveURL(
    /disks=4&rules=cyclic&from=[A-C]{4}&to=[A-C]{4}/,
  );
});

test("the solver says what is proved, and searches for the rest", async ({
  game,
  page,
}) => {
  await game.open("/solver?disks=64");
  await page.getByText("More options").click();
  await page.getByLabel("Towers", { exact: true }).selectOption("4");
  await expect(page.locator(".answer")).toContainText(
    "18,433 movesNo solution is shorter",
  );

  await game.open("/solver?towers=4");
  await page.getByText("More options").click();
  await page.getByLabel("type the start").fill("ABCDABCDA");
  await expect(page.locator("tbody tr").first()).toContainText(
    /leaves \d+ moves to go/,
  );
});

test("a puzzle past the cap is refused with what would work", async ({
  game,
  page,
}) => {
  await game.open("/solver?towers=4");
  await page.getByText("More options").click();
  await page.getByLabel("type the start").fill("ABCDABCDABC");
  await expect(page.locator("#from-fault")).toContainText(
    "up to 10 disks. Use fewer disks, or",
  );
  const start = page.locator(".editor .board").first();
  await expectBoard(start, "ABCDABCDABC");
  await page.getByRole("button", { name: "10 disks" }).click();
  await expect(page.locator("#answer h2")).toHaveText(/^\d+ moves$/);
  await expect(page.locator("#answer")).toBeVisible();
});
