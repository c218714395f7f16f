// Looks for the browser once, before any test runs.
import type { TestProject } from "vitest/node";
import { findChromium, NO_CHROMIUM } from "../../scripts/chromium.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The browser's path, if there is one. */
    chromium?: string;
  }
}

export default function setup(project: TestProject) {
  const path = findChromium();
  project.provide("chromium", path);
  if (path) return;
  if (process.env.NEEDS_BROWSER) throw new Error(NO_CHROMIUM);
  return () => console.warn(`Skipped tests/browser, which plays on the board's page. ${NO_CHROMIUM}`);
}
