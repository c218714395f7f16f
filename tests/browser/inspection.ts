import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { expect } from "vitest";
import type { Device } from "./device.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const FINGER_PX = 44;
const TAPPED = "button, a[href], summary, input, textarea, select";

/** Holds a screen to what all of them owe. With `SCREENSHOTS=FOLDER`, it is also saved there under this name. */
export async function inspect({ page }: Device, name: string): Promise<void> {
  const width = page.viewportSize()?.width ?? 0;
  // Buttons are dimmed for a moment after each change, and axe does not judge a dimmed one's contrast.
  await page.waitForFunction(() => !document.querySelector(".button[aria-disabled=true]"));
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) {
    await page.evaluate(() => {
      for (const image of document.images) image.loading = "eager";
    });
    await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
    await page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}.png`) });
  }
  // What the browser's debugger runs is not bound by the page's content policy.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(AXE);
  const faults = await page.evaluate<string[]>(`
    axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary].join(" "))))`);
  const sizes = await page.evaluate(
    (tapped) =>
      [...document.querySelectorAll(tapped)]
        .filter((element) => element.checkVisibility())
        .map((element) => {
          const { width, height } = element.getBoundingClientRect();
          return { html: element.outerHTML.slice(0, 200), width, height };
        }),
    TAPPED,
  );
  const small = sizes.filter((size) => Math.round(Math.min(size.width, size.height)) < FINGER_PX);
  faults.push(...small.map((size) => `${size.width} by ${size.height} px: ${size.html}`));
  const scrollWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  if (scrollWidth > width) faults.push(`The page is ${scrollWidth} px wide`);
  expect(sizes.length).toBeGreaterThan(0);
  expect.soft(faults, `${name} at ${width} px`).toEqual([]);
}
