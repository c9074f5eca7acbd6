import { type Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { printTightly } from "../support/paper.js";

/** What the page showed each time that it asked to be printed. */
function printed(page: Page): Promise<string[]> {
  return page.evaluate(() => JSON.parse(sessionStorage.printed ?? "[]"));
}

function pressPrint(page: Page): Promise<void> {
  return page.getByRole("button", { name: "Print" }).click();
}

async function onPaper(page: Page): Promise<string> {
  return (await printTightly(page)).join("");
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => {
      const before = JSON.parse(sessionStorage.printed ?? "[]");
      sessionStorage.printed = JSON.stringify([
        ...before,
        document.body.innerText,
      ]);
    };
  }),
);

test("Print prints a page that has no form", async ({ page }) => {
  await page.goto("/teaching");
  await pressPrint(page);
  await expect.poll(() => printed(page)).toHaveLength(1);
});

const CHANGES: [string, string, (page: Page) => Promise<unknown>, string][] = [
  [
    "worksheet",
    "level",
    (page) => page.getByLabel("Level").selectOption("3"),
    "Level 3, sheet 1",
  ],
  [
    "cardboard",
    "disks",
    (page) => page.getByLabel("Disks (3 to 8)").fill("8"),
    "70 mm",
  ],
  [
    "class",
    "switches",
    (page) => page.getByLabel("The clock").uncheck(),
    "solve=off&minimum=off",
  ],
];

async function openKit(page: Page, name: string) {
  await page.goto(`/teaching/${name}`);
  if (name === "class")
    await page.getByText("Or just share one puzzle").click();
}

for (const [name, field, change, wanted] of CHANGES) {
  test(`Print waits for a change to the ${name} page's ${field}`, async ({
    page,
  }) => {
    await openKit(page, name);
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/\?/, (route) => released.then(() => route.continue()));
    await change(page);
    await pressPrint(page);
    expect(await printed(page)).toEqual([]);
    // The browser's own Print cannot wait.
    expect(await onPaper(page)).toMatch(/^Yourchanges.*Print\.$/);
    release();
    await expect
      .poll(() => printed(page))
      .toEqual([expect.stringContaining(wanted)]);
    expect(await onPaper(page)).toContain(wanted.replaceAll(" ", ""));
    await page.reload();
    await expect(page.getByRole("main")).toContainText(wanted);
  });
}

test("Another sheet follows the form", async ({ page }) => {
  await page.goto("/teaching/worksheet");
  await page.getByLabel("Level").selectOption("1");
  await expect(
    page.getByRole("link", { name: "Another sheet" }),
  ).toHaveAttribute("href", /level=1&seed=2$/);
});

test.describe("when there is nothing to print", () => {
  test.use({ expectedErrors: /status of 400|ERR_FAILED/ });

  for (const [name, label] of [
    ["worksheet", "Sheet number"],
    ["cardboard", "Disks (3 to 8)"],
    ["class", "Disks"],
  ] as const) {
    test(`Print leads to the fault on the ${name} page`, async ({ page }) => {
      await openKit(page, name);
      const field = page.getByLabel(label, { exact: true });
      await field.fill("lots");
      await pressPrint(page);
      await expect(field).toBeFocused();
      await expect(field).toHaveAccessibleDescription(/lots/);
      expect(await printed(page)).toEqual([]);
      expect(await onPaper(page)).toMatch(/^Thereisnothingtoprint/);

      await field.fill("4");
      await pressPrint(page);
      await expect.poll(() => printed(page)).toHaveLength(1);
      await expect(field).toHaveAccessibleDescription("");
      await expect(field).not.toHaveAttribute("aria-invalid");
    });
  }

  test("a lost connection hides the old sheet, and Print tries again", async ({
    page,
  }) => {
    await page.goto("/teaching/worksheet");
    await page.route(/\?/, (route) => route.abort(), { times: 1 });
    await page.getByLabel("Level").selectOption("3");
    await expect(page.getByText("Check your connection")).toBeVisible();
    await expect(page.getByText("Answer key")).toBeHidden();
    await pressPrint(page);
    await expect
      .poll(() => printed(page))
      .toEqual([expect.stringContaining("Level 3, sheet 1")]);
  });
});
