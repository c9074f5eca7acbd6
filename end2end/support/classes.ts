// A class, made through the API, and its teacher's page.
import { type Locator, type Page, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { type Game, awake } from "./game.js";

export interface Pupil {
  nickname: string;
  token: string;
}

export class Class {
  private constructor(
    readonly origin: string,
    readonly code: string,
    readonly key: string,
  ) {}

  static async start(origin: string, plan: object): Promise<Class> {
    const made = await send(`${origin}/api/v1/classes`, "", plan);
    const { code, key } = made as { code: string; key: string };
    return new Class(origin, code, key);
  }

  get privateLink(): string {
    return `${this.origin}/class/${this.code}#${this.key}`;
  }

  get link(): string {
    return `${this.origin}/join/${this.code}`;
  }

  async join(): Promise<Pupil> {
    return (await send(`${this.api}/pupils`, "", {})) as Pupil;
  }

  /** `letters` are towers, two for each move. */
  async play(pupil: Pupil, task: number, letters: string): Promise<void> {
    const moves = letters.replace(/../g, "$& ");
    await send(`${this.api}/games`, pupil.token, { task, moves, millis: 900 });
  }

  get api(): string {
    return `${this.origin}/api/v1/classes/${this.code}`;
  }
}

async function send(
  url: string,
  secret: string,
  body: object,
): Promise<unknown> {
  const answer = await fetch(url, {
    method: "POST",
    headers: { authorization: `Bearer ${secret}` },
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

export class Teacher {
  readonly tiles: Locator;

  constructor(readonly page: Page) {
    this.tiles = page
      .getByRole("region", { name: "Right now" })
      .getByRole("button");
  }

  async open(address: string): Promise<void> {
    await this.page.goto(address);
    await awake(this.page);
    await expect(this.page.locator(".lesson-table")).toBeAttached();
  }

  tile(nickname: string): Locator {
    return this.tiles.filter({ hasText: nickname });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The class's best, who reached it, and the minimum. */
  record(task: string): Locator {
    return this.page
      .locator(".lesson-table tr", { hasText: task })
      .locator("td:not(:last-child)");
  }
}

/** Waits until the pupil is in, and gives their nickname. */
export async function seated({ page, board }: Game): Promise<string> {
  await expect(board).toBeVisible();
  await awake(page);
  return page.locator(".badge strong").innerText();
}

/** The link in the page's QR code, as a camera would read it. */
export async function scan(page: Page): Promise<string> {
  const picture = PNG.sync.read(await page.locator(".qr").screenshot());
  const { data, width, height } = picture;
  return jsQR.default(new Uint8ClampedArray(data), width, height)?.data ?? "";
}
