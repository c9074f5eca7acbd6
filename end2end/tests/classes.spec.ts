import { readFileSync } from "node:fs";
import { Class, Teacher, scan, seated, sitDown } from "../support/classes.js";
import { expect } from "../support/fixtures.js";
import { Game, expectBoard, solution } from "../support/game.js";
import { printTightly } from "../support/paper.js";
import { test } from "../support/school.js";
import { expectSound, expectSoundInEachTheme } from "../support/soundness.js";
import { restore } from "../support/storage.js";

const CIRCLES = "ABBA".repeat(5);
const TWO_TASKS = { tasks: [{ disks: 2 }, { disks: 3 }] };

test.use({ expectedErrors: /status of 40[0134]|net::ERR_/ });

async function download(teacher: Teacher): Promise<string[]> {
  const saved = teacher.page.waitForEvent("download");
  await teacher.button("Download CSV").click();
  return readFileSync(await (await saved).path(), "utf8").split("\r\n");
}

test("a lesson with three pupils outlasts a restart and a dropped connection", async ({
  device,
  page,
  server,
  teacher,
}) => {
  await page.goto("/teaching/class");
  await teacher.button("Start the class").click();
  await expect(page).toHaveURL(/\/class\/\w+#\w+\.\w+$/);
  const code = await page.locator(".class-code").innerText();
  const [ada, ben, cy] = [await device(), await device(), await device()];
  await ada.open(await scan(page));
  await ben.page.goto("/join");
  await ben.page.getByLabel("code").fill(` ${code.toLowerCase()} `);
  await ben.page.keyboard.press("Enter");
  await cy.open(`/JOIN/${code.replace(" ", "-")}`);
  const [adas, bens, cys] = [
    await sitDown(ada),
    await sitDown(ben),
    await sitDown(cy),
  ];
  await expect(teacher.tiles).toHaveCount(3);

  for (const pupil of [ada, ben, cy]) {
    for (const disks of [1, 2]) {
      await pupil.type(solution(disks));
      if (pupil === ada) await pupil.reload();
      await expect(pupil.status).toContainText("You did it!");
      await pupil.button("Next task").click();
    }
    await expect(pupil.root).not.toContainText(
      /hint|step|minimum|perfect|\d:\d\d/i,
    );
  }
  await expect(teacher.record("2 disks")).toHaveText(["3", "3 pupils", "?"]);
  await cy.type(CIRCLES);
  await expect(teacher.tiles.first()).toContainText(
    `${cys}  Stuck Getting no closer`,
  );
  await expect(teacher.tile(cys)).toContainText("10 moves, 7 to go");

  await ben.page.context().setOffline(true);
  await ben.type(`ABBA${solution(3)}`);
  await expect(ben.root).toContainText("Your wins are safe here");
  await ada.type(solution(3));
  await expect(teacher.record("3 disks")).toHaveText(["7", "1 pupil", "?"]);

  await server.stop();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await cy.type("AC");
  await expect(cy.root).toContainText("No connection");
  await server.start();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectBoard(teacher.tile(cys).locator(".board"), "CAA");
  await cy.reload();
  await cy.expectAt("CAA", 11);
  expect(await seated(cy)).toBe(cys);

  // The win outlasts its page, and a worse game begun since.
  await ben.button("Try again").click();
  await ben.page.goto("about:blank");
  await ben.page.context().setOffline(false);
  await ben.open(`/join/${code}`);
  await sitDown(ben, bens);
  await expect(ben.root).toContainText("Your teacher has all your wins.");
  await expect(
    page.getByRole("row", { name: bens }).getByRole("button", { name: "9" }),
  ).toBeVisible();

  await teacher.tile(cys).click();
  await expect(page.getByRole("dialog")).toContainText("11 moves so far");
  await page.keyboard.press("Escape");
  const sent: string[] = [];
  page.on("request", (request) =>
    sent.push(request.url() + request.postData()),
  );
  await page.getByLabel(`Real name of ${adas}`).fill("=Zoë, Z");
  await page.reload();
  await expect(teacher.tile(adas)).toContainText("=Zoë, Z");
  const rows = await download(teacher);
  expect(rows[0]).toBe("\ufeffpupil,task,moves,minimum,time,hinted,name");
  expect(rows).toEqual(
    expect.arrayContaining([
      expect.stringMatching(`^${adas},3 disks,7,7,0:00:\\d\\d,no,"'=Zoë, Z"$`),
      expect.stringMatching(`^${bens},3 disks,9,7,`),
      `${cys},3 disks,,7,,,`,
    ]),
  );
  expect(sent.join()).not.toContain("Zoë");
});

test("the projector shows the table and a replay, and no name, key or minimum", async ({
  context,
  server,
  teacher,
}) => {
  const lesson = await Class.start(server.url, TWO_TASKS);
  const [ahead, behind] = [await lesson.join(), await lesson.join()];
  await lesson.play(ahead, 1, `ABBA${solution(3)}`);
  await lesson.play(behind, 1, CIRCLES);
  await teacher.open(lesson.privateLink);
  const opened = context.waitForEvent("page");
  await teacher.page.getByRole("link", { name: "Open the projector" }).click();
  const front = new Teacher(await opened);
  await expect(front.record("3 disks")).toHaveText(["9", "1 pupil", "?"]);
  await expect(front.page).toHaveURL(`/class/${lesson.code}?view=projector`);
  expect(await scan(front.page)).toBe(lesson.link);
  await expectSound(front.page);
  const stored = await front.page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage]),
  );
  expect(stored).not.toContain(lesson.key);
  await front.page.reload();
  await front.button("Watch the best game of 3 disks").click();
  await front.button("Next").click();
  await expect(front.page.getByRole("status")).toHaveText(
    "Step 1 of 9 Disk 1 goes from A to B.",
  );

  await teacher.tile(behind.nickname).click();
  await expect(teacher.page.getByRole("dialog")).toContainText("10 moves");
  await lesson.play(behind, 1, "");
  await teacher.page
    .getByRole("link", { name: "Show on the projector" })
    .click();
  await expect(front.page.getByRole("main")).toContainText(
    "a game of 10 moves",
  );
  await expectSound(front.page);
  const secrets = new RegExp(
    `${ahead.nickname}|${behind.nickname}|stuck|better|to go`,
    "i",
  );
  await expect(front.page.getByRole("main")).not.toContainText(secrets);
  await front.button("Back to the table").click();
  await teacher.button("Close").click();
  await teacher.button("Reveal the minimum").click();
  await expect(front.record("3 disks")).toHaveText(["9", "1 pupil", "7"]);
});

test("a grid of 30 works by keyboard, and is sound", async ({
  page,
  server,
  teacher,
}) => {
  const lesson = await Class.start(server.url, TWO_TASKS);
  const pupils = [];
  for (let number = 0; number < 30; number++) {
    const pupil = await lesson.join();
    pupils.push(pupil);
    if (number % 10 > 0) await lesson.play(pupil, 0, solution(2));
    const moves = [solution(3), CIRCLES, "ACAB"][number % 3] ?? "";
    if (number % 10 > 0) await lesson.play(pupil, 1, moves);
  }
  await teacher.open(lesson.privateLink);
  await expect(page.locator(".standing")).toHaveText(
    Object.entries({ Stuck: 9, Working: 9, Away: 3, Finished: 9 }).flatMap(
      ([name, count]) => Array<string>(count).fill(name),
    ),
  );
  await expectSoundInEachTheme(page);

  await teacher.button("Close joining").focus();
  for (const tile of await teacher.tiles.all()) {
    await page.keyboard.press("Tab");
    await expect(tile).toBeFocused();
  }
  const pupil = pupils[1] ?? { nickname: "", token: "", card: "" };
  await teacher.tile(pupil.nickname).focus();
  await lesson.play(pupil, 1, CIRCLES + solution(3));
  await expect(teacher.tiles.nth(20)).toContainText(pupil.nickname);
  await expect(teacher.tile(pupil.nickname)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText(
    "10 more than the minimum of 7",
  );
  await expectSoundInEachTheme(page);
  await page.keyboard.press("Escape");
  await expect(teacher.tile(pupil.nickname)).toBeFocused();
});

test("a pupil's pages are sound, and have no link out", async ({
  game,
  page,
  server,
}) => {
  const tasks = [{ level: "first-move" }, { from: "CAB", to: "ABC" }];
  const lesson = await Class.start(server.url, { tasks });
  const waysOut = page.locator("a[href]:not(.skip, [hreflang])");
  await page.goto("/join?code=");
  await expect(page.getByLabel("code")).toHaveAccessibleDescription(
    /Type the code/,
  );
  await game.open("/join?code=hello");
  await expect(page.getByLabel("code")).toHaveAccessibleDescription(/no “e”/);
  await expect(page.getByLabel("code")).toBeFocused();
  await page.keyboard.type("7");
  await expect(page.getByLabel("code")).toHaveValue("7");
  await expect(waysOut).toHaveCount(0);
  await game.open(lesson.link);
  await expectSoundInEachTheme(page);
  await sitDown(game);
  await expect(game.status).toContainText("Follow the arrow");
  await expectSoundInEachTheme(page);
  await game.type("ab");
  await game.button("Next task").click();
  await expect(page.getByText("The goal", { exact: true })).toBeVisible();
  await game.landed();
  await expectSoundInEachTheme(page);
  await expect(waysOut).toHaveCount(0);
  await game.open("/?disks=3&minimum=off");
  await game.button("More puzzles").click();
  await expect(waysOut).toHaveCount(0);
});

test("the next pupil gets a clean slate, and the last one's win still arrives", async ({
  device,
  game,
  page,
  server,
}) => {
  const lesson = await Class.start(server.url, TWO_TASKS);
  await game.open(lesson.link);
  const first = await sitDown(game);
  const other = new Game(await page.context().newPage());
  await other.open(lesson.link);
  await sitDown(other, first);
  await page.context().route(/games$/, (route) => route.abort());
  await game.type(solution(2));
  await game.button("Next task").click();
  await game.type("ac");
  await other.expectAt("CAA", 1);
  await page.getByRole("button", { name: `Not ${first}?` }).click();
  await sitDown(game);
  await game.expectAt("AA", 0);
  await expect(page.getByRole("main")).not.toContainText(
    new RegExp(`${first}|best`),
  );
  await other.page.close();
  await game.button("Task 2").click();
  await game.expectAt("AAA", 0);

  await page.goto("about:blank");
  await page.context().unrouteAll();
  await page.goto("/teaching");
  const teacher = new Teacher((await device()).page);
  await teacher.open(lesson.privateLink);
  await expect(teacher.tile(first)).toContainText("Solved in 3 moves");
  await expect(teacher.record("2 disks")).toHaveText(["3", "1 pupil", "?"]);
});

test("a slip of Restart can be undone, and the computer's win does not count", async ({
  game,
  page,
  server,
}) => {
  await game.open((await Class.start(server.url, TWO_TASKS)).link);
  await sitDown(game);
  await game.type("abr");
  await game.expectAt("AA", 0);
  await game.type("u");
  await game.expectAt("BA", 1);
  await game.button("Auto Solve").click();
  await expect(game.root).toContainText("it doesn’t count");
  await page.reload();
  await expect(game.status).toContainText("Solved!");
  await expect(game.button("Task 1")).toBeVisible();
});

test("a teacher closes joining, removes a pupil and deletes the class", async ({
  device,
  page,
  server,
  teacher,
}) => {
  const lesson = await Class.start(server.url, TWO_TASKS);
  const [early, late] = [await device(), await device()];
  await early.open(lesson.link);
  const nickname = await sitDown(early);
  await page.goto(`/class/${lesson.code}`);
  await expect(page.getByRole("alert")).toContainText("private link");
  await teacher.open(`${lesson.privateLink}.`);
  await teacher.button("Close joining").click();
  await expect(teacher.button("Open joining")).toBeVisible();
  await late.open(lesson.link);
  await late.page.getByRole("button", { name: "I’m new" }).click();
  await expect(late.page.getByRole("alert")).toContainText("closed");
  await teacher.button("Open joining").click();
  await expect(teacher.button("Close joining")).toBeVisible();
  await sitDown(late);
  await expect(teacher.tiles).toHaveCount(2);

  await teacher.button(`Remove ${nickname}`).click();
  await teacher.button("Yes, remove them").click();
  await expect(teacher.tiles).toHaveText([new RegExp(await seated(late))]);
  await early.type("ab");
  await early.page
    .getByRole("button", { name: "Choose who is playing" })
    .click();
  await sitDown(early);
  await early.expectAt("AA", 0);
  await expect(teacher.tiles).toHaveCount(2);

  await page.getByLabel("The class’s name").fill("Year 6");
  await teacher.keepLink("It’s my own computer");
  await page.goto("/class");
  await expect(page.getByRole("listitem")).toContainText("Year 6");
  await page
    .getByRole("main")
    .getByRole("link", { name: lesson.code.slice(3) })
    .click();
  await teacher.button("Delete the class").click();
  await teacher.button("Yes, delete it").click();
  await expect(page.getByRole("heading", { name: "deleted" })).toBeVisible();
  await page.getByRole("link", { name: "Your classes" }).click();
  await expect(page.getByText("There are none here")).toBeVisible();
  await late.type("ab");
  await expect(late.page.getByRole("alert")).toContainText("deleted");
  const lost = await device();
  await lost.open(`/Join ${lesson.code}`);
  await expect(lost.page.getByRole("alert")).toContainText("No class has");
  await expect(lost.page.getByLabel("code")).toHaveValue(
    new RegExp(lesson.code.slice(3)),
  );
});

test("a teacher's own list keeps its text when a line is wrong", async ({
  page,
  teacher,
}) => {
  await page.goto("/teaching/class");
  await page.getByLabel("Puzzles of your own").check();
  await page.getByLabel("Your puzzles").fill("3-4\n<b>40");
  await teacher.button("Start the class").click();
  const list = page.getByLabel("Your puzzles");
  await expect(list).toHaveValue("3-4\n<b>40");
  await expect(list).toHaveAccessibleDescription(/^Line 2: /);
  await list.fill("3-4\n/?disks=5&towers=4");
  await teacher.button("Start the class").click();
  await teacher.button("Reveal the minimum").click();
  await expect(page.locator(".lesson-table td:nth-child(4)")).toHaveText([
    "7",
    "15",
    "13",
  ]);
});

test("a lost answer to joining adds nobody, and nor does a visit with no tap", async ({
  game,
  page,
  server,
  teacher,
}) => {
  const lesson = await Class.start(server.url, TWO_TASKS);
  await game.open(`${lesson.link}?from=mail`);
  await game.reload();
  await page.route(/pupils$/, (route) =>
    route.fetch().then(() => route.abort()),
  );
  await page.getByRole("button", { name: "I’m new" }).click();
  await expect(page.getByRole("alert")).toContainText("couldn’t be reached");
  await page.unrouteAll();
  await game.reload();
  const nickname = await sitDown(game);
  await teacher.open(lesson.privateLink);
  await expect(teacher.tiles).toHaveText([new RegExp(nickname)]);
});

test("the teacher sees why a pupil is stuck, and guidance is no hint", async ({
  device,
  page,
  server,
  teacher,
}) => {
  const tasks = [
    { disks: 3 },
    { disks: 4 },
    { disks: 5 },
    { level: "first-move" },
  ];
  const lesson = await Class.start(server.url, { tasks, hide: ["hints"] });
  const pupil = await device();
  await pupil.open(lesson.link);
  await sitDown(pupil);
  await teacher.open(lesson.privateLink);
  for (const [task, keys, words] of [
    [1, "abu".repeat(10), /Stuck Keeps going back/],
    [2, "ab".repeat(13), /Stuck Keeps trying moves that break/],
    [3, "acabbar".repeat(3), /Stuck Keeps starting over.*Last try: 3 moves/s],
  ] as const) {
    await pupil.button(`Task ${task}`).click();
    await pupil.type(keys);
    await expect(teacher.tiles).toContainText(words);
  }
  await pupil.button("Task 4").click();
  await pupil.type("ab");
  await expect(page.locator(".class-results td").nth(3)).toHaveText("1");
});

test("with 30 tasks, the projector's Reveal is on a small screen and the results say that they scroll", async ({
  page,
  server,
  teacher,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const lesson = await Class.start(server.url, {
    tasks: Array(30).fill({ disks: 3 }),
  });
  await lesson.join();
  await teacher.open(lesson.privateLink);
  await expect(page.getByText("Scroll sideways")).toBeVisible();
  await teacher.open(lesson.privateLink.replace("#", "?view=projector#"));
  await expect(teacher.button("Reveal the minimum")).toBeInViewport({
    ratio: 1,
  });
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
  ).not.toContain(lesson.key);
});

test("on a computer that others use, a child who comes later gets nothing", async ({
  game,
  page,
  server,
  teacher,
}) => {
  const lesson = await Class.start(server.url, TWO_TASKS);
  await teacher.open(lesson.privateLink);
  expect(await printTightly(page)).toEqual([
    expect.stringContaining(lesson.key),
  ]);
  await teacher.keepLink("Others use it too");
  await game.open("/class");
  await expect(page.getByText("There are none here")).toBeVisible();
  await game.open(`/class/${lesson.code}`);
  await expect(page.getByRole("alert")).toContainText("private link");
  await page.goBack();
  await page.goBack();
  await teacher.button("Close the class here").click();
  await expect(page).toHaveURL("/class");
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
  ).not.toContain(lesson.key);
});

test("Delete everything leaves nothing of a class", async ({ game, page }) => {
  await restore(page, "storage-format-4.json");
  await game.open("/scores");
  await page.getByRole("button", { name: "Make a profile" }).click();
  await page.getByRole("button", { name: "Delete everything" }).click();
  await page.getByRole("button", { name: "Yes, delete everything" }).click();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain(".class.");
});

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow" });
  test.afterEach(({ server }) => server.start());

  test("a pupil can reload with no server, and play on", async ({
    game,
    page,
    server,
  }) => {
    const lesson = await Class.start(server.url, TWO_TASKS);
    await game.open(lesson.link);
    const nickname = await sitDown(game);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.type("ab");
    await server.stop();
    await game.reload();
    await game.expectAt("BA", 1);
    await game.type("acbc");
    await expect(game.root).toContainText("Your wins are safe here");
    await game.open("/join");
    await page.getByRole("link", { name: nickname }).click();
    await sitDown(game, nickname);
    await server.start();
    await expect(game.root).toContainText("Your teacher has all your wins.");
  });
});
