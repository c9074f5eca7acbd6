// The site's translations, and what a page's text must pass in each.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { type Page, expect } from "@playwright/test";
import { ready } from "./game.js";

/** Every folder but English, so that a new language is tested as soon as it is added. */
export const TRANSLATIONS = readdirSync(
  resolve(import.meta.dirname, "../../app/locales"),
).filter((code) => code !== "en");

/** English with an accent on every letter. Only a debug build has it. */
export const PSEUDO = "qps";

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await ready(page);
}

export async function switchTo(page: Page, name: string): Promise<void> {
  await page.getByRole("contentinfo").getByRole("link", { name }).click();
  await expect(page.locator(".languages [aria-current]")).toHaveText(name);
  await ready(page);
}

export async function unfoldAll(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const part of document.querySelectorAll("details")) part.open = true;
  });
}

/** Each text, shown or spoken, with two plain letters together. Towers' letters are not words. */
export function plainTexts(page: Page): Promise<string[]> {
  return page
    .evaluate(() => {
      const spoken = [
        "alt",
        "aria-label",
        "aria-valuetext",
        "aria-description",
      ];
      const shown = ["label", "placeholder", "title", "data-copied"];
      const texts: string[] = [];
      for (const element of document.querySelectorAll("*")) {
        if (element.closest("[translate=no], script, code, pre, textarea"))
          continue;
        const names = [...spoken, ...shown];
        if (element.matches("[name=description], [property$=alt]"))
          names.push("content");
        texts.push(...names.map((name) => element.getAttribute(name) ?? ""));
        for (const part of ["::before", "::after"]) {
          const { content } = getComputedStyle(element, part);
          texts.push(...(content.match(/".*?"/g) ?? []));
        }
        for (const node of element.childNodes) {
          // With scripts on, the markup inside `noscript` is one text.
          const tags = element.matches("noscript") ? /<.*?>/g : /$^/;
          if (node instanceof Text) texts.push(node.data.replace(tags, ""));
        }
      }
      return [...new Set(texts)];
    })
    .then((texts) =>
      texts.filter((text) =>
        /[a-z]{2}|[I-Z][A-Za-z]|[A-Z][a-z]/.test(withoutQuoted(text)),
      ),
    );
}

/** What a visitor typed is quoted back to them, and addresses and codes have no language. */
function withoutQuoted(text: string): string {
  return text.replace(
    /“.*?”|\S*127\.0\.0\.1\S*|\b[\dA-Z]{3,4}([ -][\dA-Z]{4})+\b/g,
    "",
  );
}

/** Each text that is cut off, spills out of its button, card or screen, or is a label
 * broken in mid-word. */
export function clippedTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const clipped: string[] = [];
    const walker = document.createTreeWalker(
      document.body,
      NodeFilter.SHOW_TEXT,
    );
    const range = document.createRange();
    while (walker.nextNode()) {
      const text = walker.currentNode as Text;
      const parent = text.parentElement;
      if (!text.data.trim() || !parent?.checkVisibility()) continue;
      if (parent.closest(".skip")) continue;
      if (parent.closest("button:not(.tower), .button, label, thead")) {
        for (const { index, 0: word } of text.data.matchAll(/[a-zà-ÿ]+/gi)) {
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (range.getClientRects().length > 1) clipped.push(word);
        }
      }
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      for (let box: Element | null = parent; box; box = box.parentElement) {
        const { overflowX } = getComputedStyle(box);
        const edges = box.getBoundingClientRect();
        // It can be scrolled to, or is only for screen readers.
        if (/auto|scroll/.test(overflowX) || edges.width === 1) break;
        const isBound =
          overflowX !== "visible" ||
          box.matches("button, .button, .card, body");
        if (isBound && (left < edges.left - 1 || right > edges.right + 1)) {
          clipped.push(text.data);
          break;
        }
      }
    }
    for (const button of document.querySelectorAll(".card button")) {
      const card = button.closest(".card")?.getBoundingClientRect();
      const { right } = button.getBoundingClientRect();
      if (card && right > card.right && !button.closest("table"))
        clipped.push(button.outerHTML);
    }
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    for (const list of document.querySelectorAll("select")) {
      if (!ruler || !list.checkVisibility()) continue;
      const { font, paddingLeft } = getComputedStyle(list);
      const choice = list.selectedOptions[0]?.text ?? "";
      ruler.font = font;
      const room = list.clientWidth - parseFloat(paddingLeft) - 12;
      if (ruler.measureText(choice).width > room) clipped.push(choice);
    }
    return clipped;
  });
}
