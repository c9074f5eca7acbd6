import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import {
  awake,
  box,
  clipboard,
  expectBoard,
  pairs,
  solution,
} from "../support/game.js";

/** Builds three disks on C, then moves them to B and finishes: 22 moves. */
const WRONG_WAY =
  solution(3) + solution(3, "C", "B", "A") + "AC" + solution(3, "B", "C", "A");

const review = (page: Page) => page.locator(".review");
const caption = (page: Page) => review(page).locator(".status");
const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

function packed(letters: string): string {
  const index = (tower: string) => "ABC".indexOf(tower);
  const digit = ([from, to]: [string, string]) =>
    String.fromCharCode(65 + 8 * index(from) + index(to));
  return pairs(letters).map(digit).join("");
}

async function expectAt(page: Page, position: string) {
  await expectBoard(review(page).locator(".board"), position);
}

test("a win is reviewed, and its costs add up", async ({ game, page }) => {
  await game.open("/?disks=4");
  await expect(
    game.root.getByText(/Review|Coach/).filter({ visible: true }),
  ).toHaveCount(0);
  await game.type(WRONG_WAY);
  await game.button("Review").click();
  const summary = page.locator(".summary");
  await expect(summary).toContainText(
    "22 moves: 7 more than the minimum of 15",
  );
  await expect(summary.getByRole("definition")).toHaveText([
    "15",
    "7 (+7 extra)",
  ]);
  await expect(summary).toContainText(
    /first move went the wrong way.*stack of 3 was built on C/,
  );
  await expect(caption(page)).toContainText(
    "Disk 1 goes to C, but B is better.",
  );
  await press(page, "Next detour");
  await expectAt(page, "CAAA");
  await expect(page.locator("tr[aria-current]")).toContainText(
    "2AB1 extra move. 15 to go.",
  );
  await expect(page.locator(".journey")).toContainText("visited 23 of 81");
});

test("the chart and the map choose a point, by pointer or keys", async ({
  game,
  page,
}) => {
  await game.open(`/review?disks=4#moves=${packed(WRONG_WAY)}`);
  const chart = page.getByRole("slider", { name: "Point on the chart" });
  await chart.click();
  await expect(chart).toHaveAttribute("aria-valuetext", "Step 11: 11 to go");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowLeft");
  await expectAt(page, "CCCA");

  const map = page.locator(".state-map svg");
  const { width, height } = await box(map);
  await map.click({ position: { x: width - 2, y: height - 2 } });
  await expectAt(page, "CCCC");
});

test("trying again starts there, and sets no best for the whole", async ({
  game,
  page,
}) => {
  await game.open("/?disks=3");
  await game.type("acabcaac");
  await game.button("Review this game").click();
  await expect(page.locator(".summary")).toContainText("4 moves so far");
  const address = page.url();
  for (const moves of ["ca", solution(3).slice(4)]) {
    await page.goto(address);
    await page.getByRole("link", { name: "Try again from here" }).click();
    await awake(page);
    await game.expectAt("CBA", 0);
    await game.type(moves);
  }
  await expect(game.stat("Your best")).toHaveText(/^5 /);
  await game.open("/?disks=3");
  await expect(game.stat("Your best")).toHaveText("–");
  await game.expectAt("CBA", 4);
});

test("a review leads back to the game", async ({ game, page }) => {
  await game.open("/?disks=4");
  await game.type(solution(4).slice(0, 10));
  await game.button("Review this game").click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await game.expectAt("ACBA", 5);
});

test("a link replays the game for someone else", async ({
  game,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await game.open("/check?moves=AB+BC+AB&disks=3&to=C");
  await expect(page.locator(".summary")).toContainText(
    "moved twice in a row at move 1",
  );
  await press(page, "Copy link");
  const link = await clipboard(page);

  const friend = await browser.newPage();
  await friend.goto(`${link}.`);
  await press(friend, "End");
  await expectAt(friend, "CBA");
  await friend.getByRole("link", { name: "Skip" }).press("Enter");
  await expect(friend).toHaveURL(`${link}.`);
  await friend.goto(`${link}B`);
  await expect(friend.getByRole("alert")).toContainText(
    "Move 4 can’t be played",
  );
  await friend.close();
});

test("a game of 32,767 moves is reviewed in a small page", async ({
  game,
  page,
}) => {
  await game.open(`/review?disks=15#moves=${packed(solution(15))}`);
  await expect(page.locator(".summary")).toContainText(
    "32,767 moves, and not one wasted",
  );
  await page.getByLabel("Point on the chart").fill("16384");
  await expectAt(page, `${"B".repeat(14)}C`);
  expect((await review(page).innerHTML()).length).toBeLessThan(50_000);
});

test("the coach names detours, and hints in stages", async ({ game, page }) => {
  await game.open("/?disks=4");
  await game.type(solution(4).slice(0, 8));
  await page.getByRole("switch", { name: "Coach" }).click();
  await game.reload();
  await game.type("cb");
  await expect(game.status).toContainText("that’s a detour");
  await game.type("uh");
  await expect(game.status).toContainText(
    "Disk 4 must reach C, so get disks 1 to 3 onto B",
  );
  await expect(game.board.locator(".ghost")).toHaveCount(0);
  await game.type("h");
  await expect(game.status).toContainText("Disk 1 goes from C to A");
});

test("the map on the strategies page can be explored", async ({
  game,
  page,
}) => {
  await game.open("/strategies?disks=6");
  const explorer = page.locator(".explorer");
  const map = explorer.locator("svg");
  await map.click({ position: { x: 1, y: (await box(map)).height - 1 } });
  await expectBoard(explorer.getByRole("img"), "BBBBBB");
  await explorer.getByRole("button", { name: "B → A" }).press("Enter");
  await expect(explorer.getByRole("status")).toContainText("62 moves away");
});
