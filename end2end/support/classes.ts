// A class, made through the API, and its teacher's page.
import { readFileSync } from "node:fs";
import { type Locator, type Page, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { type Game, awake } from "./game.js";

export interface Pupil {
  nickname: string;
  token: string;
  card: string;
}

export class Class {
  constructor(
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

  /** Keeps the private link that the page asks about, and gives it. */
  async keepLink(
    computer: "It’s my own computer" | "Others use it too",
  ): Promise<string> {
    const saved = this.page.waitForEvent("download");
    await this.button("Download it").click();
    const link = readFileSync(await (await saved).path(), "utf8").trim();
    await expect(async () => {
      await this.button(computer).click();
      await expect(this.page.locator(".keeping")).toHaveCount(0, {
        timeout: 500,
      });
    }).toPass();
    return link;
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

/** Answers "Who is playing?", and gives the pupil's nickname. */
export async function sitDown(game: Game, who = "I’m new"): Promise<string> {
  await awake(game.page);
  await game.page.getByRole("button", { name: who, exact: true }).click();
  return seated(game);
}

/** The link in the page's QR code, as a camera would read it. */
export async function scan(page: Page | Locator): Promise<string> {
  const picture = PNG.sync.read(await page.locator(".qr:visible").screenshot());
  const { data, width, height } = picture;
  return jsQR.default(new Uint8ClampedArray(data), width, height)?.data ?? "";
}
