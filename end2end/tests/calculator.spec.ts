import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { awake } from "../support/game.js";

const field = (page: Page, name: string) => page.getByRole("textbox", { name });
const answer = (page: Page) => page.getByRole("region", { name: "The answer" });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with a script" : "with no script", () => {
    test.use({ javaScriptEnabled, expectedErrors: /status of 400/ });
    test.beforeEach(async ({ page }) => {
      await page.goto("/calculator");
      if (javaScriptEnabled) await awake(page);
    });
    const type = async (page: Page, name: string, text: string) => {
      await field(page, name).fill(text);
      if (javaScriptEnabled) return;
      const loaded = page.waitForEvent("load");
      await page.keyboard.press("Enter");
      await loaded;
    };

    test("the legend is one click away", async ({ page }) => {
      await page.getByRole("button", { name: "The legend’s 64" }).click();
      for (const text of [
        "264−1= 18,446,744,073,709,551,615 moves",
        "eighteen quintillion, four hundred and forty-six quadrillion",
        "about 585 billion years",
        "42 times the age of the universe",
      ]) {
        await expect(answer(page)).toContainText(text);
      }
      await page.getByRole("button", { name: "A computer" }).click();
      await expect(answer(page)).toContainText("about 585 years");
      await expect(page).toHaveURL(/000|computer/);
      await page.reload();
      await expect(field(page, "Speed")).toHaveValue("1,000,000,000");
      await expect(page).toHaveTitle(/64 disks, in about 1.84/);
    });

    test("numbers are read as people type them", async ({ page }) => {
      const exact = (2n ** 1000n - 1n).toLocaleString("en");
      for (const text of ["1,000", "1 000", "1e3"]) {
        await type(page, "Disks", text);
        await expect(page.getByLabel("Every digit")).toHaveText(exact);
        await type(page, "Disks", "0");
        await expect(answer(page)).toContainText("20−1= 0 moves");
      }
      await type(page, "Disks", "10");
      await type(page, "Speed", "0,5");
      await expect(answer(page)).toContainText("34 minutes and 6 seconds");
      await type(page, "Disks", "1e9");
      await expect(answer(page)).toContainText(/4\.612976001\s×\s10³⁰¹⁰²⁹⁹⁹⁵/);
    });

    test("a rate takes any unit", async ({ page }) => {
      await type(page, "Disks", "10");
      for (const [per, rate] of [
        ["minute", "30"],
        ["hour", "1800"],
        ["move", "2"],
      ] as const) {
        await page.getByLabel("Unit of speed").selectOption(per);
        await type(page, "Speed", rate);
        await expect(answer(page)).toContainText("34 minutes and 6 seconds.");
        await expect(page).toHaveURL(new RegExp(`rate=${rate}&per=${per}`));
      }
      await expect(answer(page)).not.toContainText(/thousand|song/);
      await answer(page).getByRole("link", { name: "See why" }).click();
      await expect(page.locator("#proof")).toBeInViewport();
    });

    test("a bad count gets a message beside its field", async ({ page }) => {
      const faults = {
        "-3": /less than zero/,
        "2.5": /not a whole number/,
        "<b>ten": /“<b>ten” is not a number/,
        "1e10": /up to 1,000,000,000 disks/,
      };
      for (const [text, why] of Object.entries(faults)) {
        await type(page, "Disks", text);
        await expect(field(page, "Disks")).toHaveValue(text);
        await expect(field(page, "Disks")).toHaveAccessibleDescription(why);
      }
    });

    test("the tables and the reverse follow the fields", async ({ page }) => {
      await type(page, "Disks", "4");
      await expect(page.locator(".share")).toHaveText(["8", "4", "2", "1"]);
      await expect(page.locator(".growth td:nth-child(2)")).toHaveText(
        Array.from({ length: 10 }, (_, n) =>
          (2 ** (n + 1) - 1).toLocaleString("en"),
        ),
      );
      await expect(page.locator(".chart > div")).toHaveCount(10);
      await page.getByLabel("Unit of time").selectOption("minutes");
      await type(page, "Time you have", "45");
      await expect(page.getByText("you can finish")).toContainText("11 disks");
    });
  });
}

test("what is typed before the wasm loads is kept", async ({ page }) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route("**/*.wasm", async (route) => {
    await arrival;
    await route.continue();
  });
  await page.goto("/calculator");
  await field(page, "Disks").fill("12");
  arrive();
  await expect(answer(page)).toContainText("4,095 moves");
});

test.describe("on a phone with no script", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 664 } });

  test("each answer is on the screen that it is asked for on", async ({
    page,
  }) => {
    await page.goto("/calculator?disks=10&towers=4");
    await expect(page.locator(".headline")).toHaveText("2×17+15= 49 moves");
    await expect(page.locator(".headline")).toBeInViewport({ ratio: 1 });
    await field(page, "Time you have").fill("2");
    await page.getByRole("button", { name: "Find out" }).click();
    await expect(page).toHaveURL(/time=2/);
    await expect(page.getByText("you can finish")).toBeInViewport({ ratio: 1 });
  });
});
