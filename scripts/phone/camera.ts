import { chromium } from "playwright-core";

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
