// A game on a page, driven the way a person would drive it.
import { type Locator, type Page, expect } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

/** The textbook recursion, as tower letters: "ABACBC" for two disks. */
export function solution(
  disks: number,
  from = "A",
  to = "C",
  spare = "B",
): string {
  if (disks === 0) return "";
  const aside = solution(disks - 1, from, spare, to);
  return aside + from + to + solution(disks - 1, spare, to, from);
}

export function pairs(letters: string): [string, string][] {
  return (letters.match(/../g) ?? []).map((p) => [p.charAt(0), p.charAt(1)]);
}

export async function box(
  locator: Locator,
): Promise<Point & { width: number; height: number }> {
  const found = await locator.boundingBox();
  if (!found) throw new Error(`${locator} is not on the screen.`);
  return found;
}

export async function centre(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await box(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function expectBoard(board: Locator, position: string) {
  await expect(board).toHaveAttribute("data-position", position);
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Draws a finger across the screen. Playwright's own can only tap. */
export async function swipe(page: Page, from: Point, to: Point) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type: `touch${"Start" | "Move" | "End"}`, ...at: Point[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: at });
  for (let step = 0; step <= 8; step++) {
    const x = from.x + ((to.x - from.x) * step) / 8;
    const y = from.y + ((to.y - from.y) * step) / 8;
    await touch(step === 0 ? "touchStart" : "touchMove", { x, y });
  }
  await touch("touchEnd");
}

export async function awake(page: Page): Promise<void> {
  await expect(page.locator("html[data-awake]")).toBeAttached();
}

/** For a page that may have no island, and so never wakes. */
export async function ready(page: Page): Promise<void> {
  if (await page.locator("leptos-island").count()) await awake(page);
}

export class Game {
  readonly page: Page;
  readonly root: Locator;
  readonly board: Locator;
  readonly status: Locator;
  readonly held: Locator;

  constructor(page: Page) {
    this.page = page;
    this.root = page.locator(".play-area");
    // In a toolbar, screen readers pass keys on.
    this.board = this.root.getByRole("toolbar", { name: "Board" });
    this.status = this.root.getByRole("status");
    this.held = this.board.locator(".disk.held");
  }

  async open(address = "/"): Promise<void> {
    await this.page.goto(address);
    await awake(this.page);
  }

  /** From then on, time passes only through `page.clock`. */
  async openPaused(address = "/"): Promise<void> {
    await this.page.clock.install();
    await this.open(address);
    const now = await this.page.evaluate(() => Date.now());
    await this.page.clock.pauseAt(now + 60_000);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await awake(this.page);
  }

  tower(letter: string): Locator {
    const name = new RegExp(`^Tower ${letter}`);
    return this.board.getByRole("button", { name });
  }

  disk(size: number): Locator {
    const hasText = new RegExp(`^${size}$`);
    return this.board.locator(".disk:not(.ghost)", { hasText });
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  stat(name: string): Locator {
    return this.root.locator(`dt:text-is("${name}") + dd`);
  }

  get disks(): Locator {
    return this.root.getByRole("combobox", { name: "Disks" });
  }

  /** Picks an entry of More puzzles. */
  async choose(name: string | RegExp): Promise<void> {
    await this.button("More puzzles").click();
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  async click(letters: string): Promise<void> {
    for (const letter of letters) await this.tower(letter).click();
  }

  async type(keys: string): Promise<void> {
    await this.page.keyboard.type(keys.toLowerCase());
  }

  /** Presses the mouse on a tower and carries its disk to `target`, without letting go. */
  async carry(from: string, target: Point): Promise<void> {
    const start = await centre(this.tower(from));
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(target.x, target.y, { steps: 4 });
  }

  async drag(from: string, to: string): Promise<void> {
    await this.carry(from, await centre(this.tower(to)));
    await this.page.mouse.up();
  }

  async expectAt(position: string, moves?: number): Promise<void> {
    await expectBoard(this.board, position);
    if (moves !== undefined) {
      await expect(this.stat("Moves")).toHaveText(moves.toLocaleString("en"));
    }
  }

  /** Waits until no disk is in flight. */
  async landed(): Promise<void> {
    await this.page.waitForFunction(() => !document.getAnimations().length);
  }
}
