// Using the site in Spanish, Portuguese and Chinese, and moving between languages.
import { type Page } from "@playwright/test";
import { Class, Teacher } from "../support/classes.js";
import { expect, test } from "../support/fixtures.js";
import { ready, solution } from "../support/game.js";
import { open } from "../support/languages.js";
import { SAFARI_SCALE, print, words } from "../support/paper.js";
import { expectSound } from "../support/soundness.js";

const LANGUAGES = [
  {
    code: "es",
    locale: "es-MX",
    name: "Español",
    perfect: "¡Perfecto! 7 movimientos",
    moves: "29 movimientos",
    answerKey: "Solucionario",
    thousand: "1000",
    fortyDisks: /1\s099\s511\s627\s775[^]*billón|billones/,
  },
  {
    code: "pt",
    locale: "pt-PT",
    name: "Português",
    perfect: "Perfeito! 7 movimentos",
    moves: "29 movimentos",
    answerKey: "Gabarito",
    thousand: "1.000",
    fortyDisks: /1\.099\.511\.627\.775[^]*trilh/,
  },
  {
    code: "zh",
    locale: "zh-CN",
    name: "简体中文",
    perfect: /完美.*7 步/,
    moves: "29 步",
    answerKey: "答案",
    thousand: "0.1万",
    fortyDisks: /1,099,511,627,775[^]*万.*亿/,
  },
];

async function switchTo(page: Page, name: string) {
  await page.getByRole("contentinfo").getByRole("link", { name }).click();
  await expect(page.locator(".languages [aria-current]")).toHaveText(name);
  await ready(page);
}

for (const { code, locale, name, ...said } of LANGUAGES) {
  test.describe(name, () => {
    test.use({ locale });

    test("a game is won, and its best is there in English", async ({
      game,
      page,
    }) => {
      await game.open(`/${code}/`);
      await game.type(solution(3));
      await expect(game.status).toContainText(said.perfect);
      await switchTo(page, "English");
      await expect(game.stat("Your best")).toContainText("7");
    });

    test("a level is finished, and leads to the next", async ({
      game,
      page,
    }) => {
      await game.open(`/${code}/course/three-disks`);
      for (const letter of solution(3))
        await page.locator(`.board button[data-tower=${letter}]`).click();
      await expect(page.locator("[data-stars]")).toHaveAttribute(
        "data-stars",
        "3",
      );
      await page.locator("a.button.main:visible").click();
      await expect(page).toHaveURL(new RegExp(`/${code}/course/a-pair$`));
    });

    test("a typed position is solved", async ({ page }) => {
      await open(page, `/${code}/solver`);
      await page.locator(".options > summary").click();
      await page.locator("textarea[name=from]").fill("[[5,4,3],[2],[1]]");
      await expect(page.locator(".answer").getByRole("heading")).toHaveText(
        said.moves,
      );
    });

    test("numbers are read and written in its way", async ({ page }) => {
      await open(page, `/${code}/calculator?disks=40`);
      await expect(page.locator("main")).toContainText(said.fortyDisks);
      await page.locator("input[name=disks]").fill(said.thousand);
      await expect(page.locator(".result .headline")).toContainText("10³⁰¹");
      await switchTo(page, "English");
      await expect(page.locator(".result .headline")).toContainText("10³⁰¹");
    });

    for (const format of ["A4", "Letter"]) {
      test(`the kit keeps its page counts on ${format}`, async ({ page }) => {
        for (const scale of [1, SAFARI_SCALE]) {
          for (const level of [1, 2, 3]) {
            await page.goto(
              `/${code}/teaching/worksheet?level=${level}&seed=999999999`,
            );
            const sheets = await print(page, format, scale);
            expect(sheets, `level ${level} at ${scale}`).toHaveLength(3);
            expect(words(sheets[2]).normalize("NFKC").slice(0, 20)).toContain(
              said.answerKey,
            );
          }
          for (const disks of [3, 8]) {
            await page.goto(`/${code}/teaching/cardboard?disks=${disks}`);
            expect(await print(page, format, scale)).toHaveLength(3);
          }
          await page.goto(`/${code}/teaching/class`);
          expect(await print(page, format, scale)).toHaveLength(1);
        }
        await page.goto(`/${code}/teaching`);
        expect((await print(page, format)).length).toBeLessThanOrEqual(5);
      });
    }

    test("it is offered once, and never forced", async ({ game, page }) => {
      await game.open("/?disks=4");
      const offer = page.getByRole("complementary", { name });
      await expect(offer).toBeInViewport();
      await expect(page).toHaveURL("/?disks=4");
      await expectSound(page);
      await offer.getByRole("link").click();
      await expect(page).toHaveURL(`/${code}/?disks=4`);
      await game.open("/learn");
      await expect(offer).toHaveCount(0);
    });
  });
}

test.describe("a browser that prefers French, then Spanish", () => {
  test("can turn the offer down", async ({ game, page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", {
        value: ["fr", "es", "en"],
      }),
    );
    await game.open();
    await page.getByRole("button", { name: "No, gracias" }).click();
    await expect(page.locator(".language-offer")).toHaveCount(0);
    await game.reload();
    await expect(page.locator(".language-offer")).toHaveCount(0);
  });
});

test("the switcher keeps a game in play, and Back returns to it", async ({
  game,
  page,
}) => {
  await game.open();
  await expect(page.locator(".language-offer")).toHaveCount(0);
  await game.disks.selectOption("5");
  await game.type("acab");
  await switchTo(page, "Português");
  await expect(page).toHaveURL("/pt/?disks=5");
  await expect(page.locator(".board").first()).toHaveAttribute(
    "data-position",
    "CBAAA",
  );
  await page.goBack();
  await game.expectAt("CBAAA", 2);
});

test.describe("the projector view", () => {
  test.use({ locale: "es" });

  test("makes no offer, and leaves it for another page", async ({
    game,
    page,
  }) => {
    await game.open("/?view=projector");
    await expect(page.locator(".language-offer")).toHaveCount(0);
    await game.open("/");
    await expect(page.locator(".language-offer")).toBeVisible();
  });
});

test("the switcher keeps a review's moves", async ({ game, page }) => {
  await game.open("/review?disks=2#moves=BCK");
  await switchTo(page, "Español");
  await expect(page).toHaveURL("/es/review?disks=2#moves=BCK");
});

test("the switcher keeps a sheet whose number has a thousands mark", async ({
  page,
}) => {
  await page.goto("/pt/teaching/worksheet");
  await page.locator("input[name=seed]").fill("1.500");
  await expect(page).toHaveURL(/seed=1500/);
  await switchTo(page, "English");
  await expect(page.locator(".printout")).toContainText("1500");
});

test("the switcher keeps a long list in the checker", async ({ page }) => {
  await page.goto("/es/check");
  const list = solution(7).replace(/(.)(.)/g, "Mover el disco de $1 a $2\n");
  await page.locator("textarea[name=moves]").fill(list);
  await switchTo(page, "English");
  await expect(page.locator("textarea[name=moves]")).toHaveValue(list);
  await expect(page.locator("main")).toContainText("127 moves");
});

test("a pupil changes language and keeps their seat", async ({
  game,
  page,
  server,
}) => {
  const room = await Class.start(server.url, { tasks: [{ disks: 2 }] });
  await open(page, `/es/join/${room.code}`);
  const badge = page.locator(".badge strong");
  const spanish = await badge.innerText();
  await switchTo(page, "简体中文");
  await expect(badge).toHaveText(/^\p{Script=Han}+$/u);
  await game.type(solution(2));
  await switchTo(page, "Español");
  await expect(badge).toHaveText(spanish);
  const teacher = new Teacher(page);
  await teacher.open(room.privateLink);
  await expect(teacher.tiles).toHaveCount(1);
  await expect(teacher.record("2 disks").first()).toContainText("3");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the switcher keeps the page and its puzzle", async ({ page }) => {
    await page.goto("/solver?disks=5&to=B");
    await page.getByRole("link", { name: "Español" }).click();
    await expect(page).toHaveURL("/es/solver?disks=5&to=B");
    await expect(page.getByRole("contentinfo")).toContainText("modelo de IA");
  });
});
