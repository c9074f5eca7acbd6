// Someone who plays, and keeps their scores, in one browser profile.
import { type Locator, type Page, expect } from "@playwright/test";
import { Game, solution } from "./game.js";

export class Player {
  readonly page: Page;
  readonly game: Game;
  readonly rows: Locator;
  readonly heading: Locator;

  constructor(page: Page) {
    this.page = page;
    this.game = new Game(page);
    this.rows = page.locator(".bests tbody tr");
    this.heading = page.locator(".account h2").first();
  }

  /** Each dawdle wastes two moves. */
  async win(disks: number, dawdles = 0): Promise<void> {
    await this.game.open(`/?disks=${disks}`);
    await this.game.type("abba".repeat(dawdles) + solution(disks));
    await expect(this.game.root.locator(".win")).toBeVisible();
  }

  async openScores(): Promise<void> {
    await this.game.open("/scores");
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async confirm(name: string): Promise<void> {
    await this.press(name);
    await this.press(`Yes, ${name.toLowerCase()}`);
  }

  /** Makes a profile, and gives its code. */
  async join(): Promise<string> {
    await this.openScores();
    await this.press("Make a profile");
    return this.code();
  }

  async code(): Promise<string> {
    const code = await this.page.locator(".new-code strong").innerText();
    await this.press("I’ve written it down");
    return code;
  }

  async signIn(code: string): Promise<void> {
    await this.page.getByLabel("Your code").fill(code);
    await this.press("Sign in");
  }

  /** Skips the wait before a failed sync is tried again. It needs `page.clock` installed. */
  async skipToRetry(): Promise<void> {
    await this.page.clock.fastForward(30_000);
  }

  /** Each best is its disks and its moves. */
  async expectBests(
    savedIn: string,
    ...bests: [number, number][]
  ): Promise<void> {
    const row = ([disks, moves]: [number, number]): RegExp =>
      new RegExp(`^${disks} disks? ?${moves}.*\\d${savedIn}Replay$`);
    await expect(this.rows).toHaveText(bests.map(row));
  }
}
