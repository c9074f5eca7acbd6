// What a page looks like once it is printed.
import { type Page } from "@playwright/test";
import { getDocumentProxy } from "unpdf";

/** A run of text, and where it starts, in millimetres from the bottom left. */
export interface Mark {
  text: string;
  x: number;
  y: number;
}

interface Run {
  str: string;
  transform: number[];
}

const MILLIMETRES_A_POINT = 25.4 / 72;

/** WebKit prints 90 pixels to the inch, where true size is 96. */
const SAFARI_SCALE = 96 / 90;

/** The words of each sheet, where they have least room: on Letter, which is shorter than A4. */
export async function printTightly(
  page: Page,
  scale = SAFARI_SCALE,
): Promise<string[]> {
  return (await read(await page.pdf({ format: "Letter", scale }))).map(words);
}

export async function read(file: Buffer): Promise<Mark[][]> {
  const pdf = await getDocumentProxy(new Uint8Array(file));
  const sheets: Mark[][] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const items: Run[] = (await sheet.getTextContent()).items;
    sheets.push(
      items.map(({ str, transform }) => ({
        text: str,
        x: Number(transform[4]) * MILLIMETRES_A_POINT,
        y: Number(transform[5]) * MILLIMETRES_A_POINT,
      })),
    );
  }
  return sheets;
}

/** With no spaces, since a PDF does not say where they were. */
export function words(sheet: Mark[] = []): string {
  return sheet
    .map((mark) => mark.text)
    .join("")
    .replaceAll(" ", "");
}
