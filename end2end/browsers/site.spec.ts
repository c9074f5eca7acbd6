import { type WebDriver } from "selenium-webdriver";
import { solution } from "../support/game.js";
import { words } from "../support/paper.js";
import { expect, test } from "./fixtures.js";

function status(driver: WebDriver): Promise<string> {
  return driver.findElement({ css: ".play-area [role=status]" }).getText();
}

test("clicks win a game, with disks that can be seen", async ({
  driver,
  open,
}) => {
  await open("/?disks=3");
  const disks = await driver.findElements({ css: ".disk" });
  expect(disks).toHaveLength(3);
  for (const disk of disks) {
    expect(Number(await disk.getProperty("offsetHeight"))).toBeGreaterThan(10);
    expect(await disk.getCssValue("background-color")).not.toBe(
      "rgba(0, 0, 0, 0)",
    );
  }
  for (const tower of solution(3)) {
    const origin = await driver.findElement({ css: `[data-tower=${tower}]` });
    await driver.actions().move({ origin }).click().perform();
  }
  await expect.poll(() => status(driver)).toMatch(/Perfect!\s7 moves/);
  await open("/scores");
  expect(await driver.findElement({ css: ".bests" }).getText()).toContain(
    "3 disks",
  );
});

test("digits win a game, with the focus on Disks", async ({ driver, open }) => {
  await open("/?disks=2");
  await driver.executeScript("document.querySelector('select').focus()");
  await driver.actions().sendKeys("121323").perform();
  await expect.poll(() => status(driver)).toMatch(/Perfect!\s3 moves/);
});

test("the projector view fits its window, with a note", async ({
  driver,
  open,
}) => {
  await driver.manage().window().setRect({ width: 1024, height: 768 });
  await open("/?from=CAB&to=ABC&view=projector");
  await driver.findElement({ xpath: "//button[.='Step']" }).click();
  const [height, whole] = await driver.executeScript<[number, number]>(
    "return [innerHeight, document.documentElement.scrollHeight]",
  );
  expect(whole).toBe(height);
  const stage = await driver.findElement({ css: ".arena .stage" }).getRect();
  expect(stage.height).toBeGreaterThan(height / 3);
  expect(await driver.findElement({ css: ".site-header" }).isDisplayed()).toBe(
    false,
  );
});

for (const paper of ["A4", "Letter"] as const) {
  test(`a worksheet is two pages and a key on ${paper}`, async ({ print }) => {
    for (const level of [1, 2, 3]) {
      const sheets = await print(`/teaching/worksheet?level=${level}`, paper);
      expect(sheets.map((sheet) => words(sheet).split("Level")[0])).toEqual([
        "TheTowerofHanoi",
        "Finishfromhere",
        "Answerkey",
      ]);
    }
  });

  test(`the set is three pages on ${paper}, with whole rulers`, async ({
    print,
  }) => {
    for (const disks of [3, 8]) {
      const sheets = await print(`/teaching/cardboard?disks=${disks}`, paper);
      const rulers = sheets.map((sheet) =>
        words(sheet).includes("012345678910"),
      );
      expect(rulers).toEqual([false, true, true]);
    }
  });

  test(`the poster and the task cards are a page each on ${paper}`, async ({
    print,
  }) => {
    expect(await print("/teaching/class", paper)).toHaveLength(1);
    const lesson = await print("/teaching", paper);
    expect(words(lesson.at(-1))).toMatch(/^Taskcards1\..*6\.Tellarobot/);
  });
}
