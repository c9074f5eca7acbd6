// Two weeks of one class.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Page } from "@playwright/test";
import { Class, Teacher, scan, seated, sitDown } from "../support/classes.js";
import { expect } from "../support/fixtures.js";
import { Game, solution } from "../support/game.js";
import { printTightly } from "../support/paper.js";
import { test as base } from "../support/school.js";
import { Server } from "../support/server.js";
import { expectSound } from "../support/soundness.js";
import { restore } from "../support/storage.js";

/** `school` is a server of the test's own. */
const test = base.extend<{ school: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  school: async ({}, use) => {
    const school = new Server();
    await school.start();
    await use(school);
    await school.remove();
  },
  baseURL: ({ school }, use) => use(school.url),
});

/** When the fixture's class was last used. */
const USED = 1798371785262;

test.use({ expectedErrors: /status of 40[0149]|net::ERR_/ });

const stored = (page: Page) =>
  page.evaluate(() => JSON.stringify(localStorage));

async function emptyStorage(page: Page) {
  await page.goto("/teaching");
  await page.evaluate(() =>
    [localStorage, sessionStorage].forEach((it) => it.clear()),
  );
}

async function useCard(game: Game, card: string) {
  await game.page.getByRole("button", { name: "I have a card" }).click();
  await game.page.getByLabel("The code on your card").fill(card.toLowerCase());
  await game.page.keyboard.press("Enter");
}

/** The class's first two tasks are 2 disks and the course's first level. `teacher` has it open. */
async function twoWeeks(
  school: Server,
  lesson: Class,
  teacher: Teacher,
  device: () => Promise<Game>,
) {
  const { page } = teacher;
  const sent: string[] = [];
  page.on("request", (request) =>
    sent.push(request.url() + request.postData()),
  );
  await page.getByLabel("The class’s name").fill("Year 6");
  const link = await teacher.keepLink("Others use it too");
  await expect(page).toHaveURL(/\/class\/\w+$/);
  expect(await stored(page)).not.toContain(lesson.key);
  await page.reload();

  // Cards come first, so joining can stay closed.
  await expect(page.locator(".lesson-table")).toBeVisible();
  const before = await teacher.tiles.count();
  await teacher.button("Pupils’ cards").click();
  await page.getByLabel("How many new pupils?").fill("2");
  await teacher.button("Make cards").click();
  const cards = page.locator(".pupil-cards li");
  await expect(cards.nth(before + 1)).toBeVisible();
  const [adas = "", bens = ""] = (
    await cards.locator("h2").allInnerTexts()
  ).slice(-2);
  const [adasCard = ""] = (
    await cards.locator(".card-code").allInnerTexts()
  ).slice(-2);
  const bensLink = await scan(cards.last());
  await expectSound(page);
  expect(await printTightly(page)).toEqual([
    expect.stringContaining(adasCard.replace(" ", "")),
  ]);
  await teacher.button("Back to the class").click();
  await page.getByLabel(`Real name of ${adas}`).fill("Ada");

  // One tablet, two pupils.
  const tablet = await device();
  await tablet.open(lesson.link);
  await useCard(tablet, adasCard);
  expect(await seated(tablet)).toBe(adas);
  await tablet.type(solution(2));
  await tablet.open(bensLink);
  await expect(tablet.page.locator(".badge strong")).toHaveText(bens);
  await tablet.type("acab");
  await expect(teacher.tile(bens)).toContainText("2 moves");
  await tablet.reload();
  await tablet.expectAt("CB", 2);
  await tablet.page.goto("about:blank");

  // Homework, on another device.
  const home = await device();
  await home.open(lesson.link);
  await useCard(home, adasCard);
  await expect(home.button("Task 1, solved")).toBeVisible();
  await home.type("ab");
  await expect(home.root).toContainText("Your teacher has all your wins.");
  await home.page.goto("about:blank");

  // A holiday.
  await emptyStorage(page);
  await school.stop("SIGTERM");
  await school.start();
  await teacher.open(link);
  await expect(page.getByText("Year 6")).toBeVisible();
  await expect(teacher.tile(adas)).toContainText("Ada");
  await expect(teacher.tile(bens)).toContainText("2 moves");
  await teacher.button("It’s my own computer").click();
  await page.getByLabel("Puzzles of your own").fill("4");
  await teacher.button("Add these puzzles").click();
  await expect(page.getByText("1 task was added.")).toBeVisible();
  await teacher.button("Add today’s puzzle").click();
  await expect(page.getByText("5 of 60 set")).toBeVisible();
  await page.getByLabel("Clock").check();

  await tablet.open(lesson.link);
  await expect(tablet.page.locator(".nickname")).toHaveText([adas, bens]);
  await sitDown(tablet, adas);
  await expect(tablet.button("Task 2, solved")).toBeVisible();
  await tablet.button("Task 4").click();
  await tablet.type(solution(4));
  await expect(teacher.record("4 disks").first()).toHaveText("15");
  await expect(tablet.root).not.toContainText(/\d:\d\d/);
  await emptyStorage(tablet.page);
  await tablet.open(lesson.link);
  await useCard(tablet, adasCard);
  await expect(tablet.button("Task 4, solved")).toBeVisible();

  // A link with no secret shows no names, and cannot spoil them.
  const other = new Teacher((await device()).page);
  await other.open(lesson.privateLink);
  await expect(
    other.page.getByText("This link shows only nicknames"),
  ).toBeVisible();
  await expect(other.page.getByLabel(`Real name of ${adas}`)).toBeDisabled();

  await teacher.button("Replace the private link").click();
  await page.getByLabel("Give every pupil a new card too").check();
  await teacher.button("Yes, replace it").click();
  await expect(
    other.page.getByText("This link has been replaced"),
  ).toBeVisible();
  const newLink = await teacher.keepLink("It’s my own computer");
  await other.open(newLink);
  await expect(other.tile(adas)).toContainText("Ada");
  await tablet.type("ab");
  await tablet.page
    .getByRole("button", { name: "Choose who is playing" })
    .click();
  await useCard(tablet, adasCard);
  await expect(tablet.page.getByRole("alert")).toContainText(
    "Nobody in this class",
  );
  await page.goto("/class");
  await page
    .getByRole("listitem")
    .filter({ hasText: "Year 6" })
    .getByRole("link")
    .click();
  await expect(teacher.tiles).toHaveCount(before + 2);
  expect(sent.join()).not.toMatch(
    new RegExp(`Year 6|"Ada|${link.split(".").at(-1)}`),
  );
}

test("a new class", async ({ device, school, teacher }) => {
  const tasks = [{ disks: 2 }, { level: "first-move" }, { disks: 3 }];
  const lesson = await Class.start(school.url, { tasks });
  await teacher.open(lesson.privateLink);
  await teacher.button("Close joining").click();
  await teacher.button("Others use it too").click();
  await expect(teacher.page.getByRole("alert")).toContainText("First copy");
  await twoWeeks(school, lesson, teacher, device);
});

test("a class from the third database format, in browsers with the fourth storage format", async ({
  device,
  page,
  school,
  teacher,
}) => {
  const file = readFileSync(
    new URL("../../server/tests/fixtures/format-3.sqlite", import.meta.url),
  );
  // Otherwise the class would have outlived its last use, which is in its row and in an index.
  const used = Buffer.alloc(6);
  used.writeUIntBE(USED, 0, 6);
  const now = Date.now();
  for (let at; (at = file.indexOf(used)) >= 0;) file.writeUIntBE(now, at, 6);
  await school.stop("SIGTERM");
  // A log left by the database that is replaced would be played over this one.
  for (const log of ["hanoi.sqlite-wal", "hanoi.sqlite-shm"])
    rmSync(join(school.data, log), { force: true });
  writeFileSync(join(school.data, "hanoi.sqlite"), file);
  await school.start();
  const lesson = new Class(
    school.url,
    "HXRRT93",
    "Q0YAR6XBG91B3H2B4ZCAFKVG9P5N2WXV",
  );
  await restore(page, "storage-format-4.json");

  const pupil = new Game(page);
  await pupil.open(lesson.link);
  await sitDown(pupil, "Orange Wombat");
  await pupil.expectAt("BA", 1);
  await expect(pupil.root).toContainText("Your best: 3 moves");
  await expect(pupil.button("Task 2, solved")).toBeVisible();
  await expect(page.getByText("Your card:")).toBeVisible();

  await page.goto("/class");
  await page.getByRole("link", { name: "HXR RT93" }).click();
  await expect(teacher.tile("Orange Wombat")).toContainText("Zoë");
  await expect(page.locator(".class-results td").nth(1)).toContainText("1");
  await twoWeeks(school, lesson, teacher, device);
  await expect(teacher.tile("Orange Wombat")).toContainText("Zoë");
  expect(await stored(page)).not.toContain("Zoë");
});

test("storage in the seventh format opens whole", async ({ game, page }) => {
  await restore(page, "storage-format-7.json");
  await page.route(/api/, (route) => route.abort());
  await game.open("/join/HXRRT93");
  await expect(page.locator(".nickname")).toHaveText(["Blue Otter", "Red Owl"]);
  await sitDown(game, "Red Owl");
  await game.expectAt("BA", 1);
  await expect(page.getByText("Your card: 7KM 3PX")).toBeVisible();
  await game.open("/class");
  await expect(page.getByRole("listitem")).toContainText("Year 6");
  await expect(page.getByRole("link", { name: "HXR RT93" })).toHaveAttribute(
    "href",
    /#K{32}\.S{32}$/,
  );
});
