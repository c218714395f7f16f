import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Fault } from "../../src/engine/fault.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function findChromium(): string {
  const { CHROMIUM, PATH = "" } = process.env;
  const paths = CHROMIUM
    ? [CHROMIUM]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (found) return found;
  throw new Fault("This needs Chromium. Install it (on Debian, `apt install chromium`), or set CHROMIUM to its path.");
}

/** Saves the `main` of a page as a PNG. */
export async function photograph(executablePath: string, html: string, path: string, scale: number): Promise<void> {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ deviceScaleFactor: scale, offline: true });
    await page.setContent(html);
    await page.locator("main").screenshot({ path });
  } finally {
    await browser.close();
  }
}
