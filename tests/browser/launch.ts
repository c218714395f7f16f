// Starts the one browser that all of these tests share.
import { chromium } from "playwright-core";
import type { TestProject } from "vitest/node";
import { findChromium, NO_CHROMIUM } from "../../scripts/chromium.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Where to connect to the browser, if there is one. */
    browser?: string;
  }
}

// Chromium looks up its makers' hosts unless it is told that there are none.
const FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export default async function launch(project: TestProject) {
  const executablePath = findChromium();
  if (!executablePath) {
    if (process.env.NEEDS_BROWSER) throw new Error(NO_CHROMIUM);
    return () => console.warn(`Skipped tests/browser, which plays on the board's page. ${NO_CHROMIUM}`);
  }
  const server = await chromium.launchServer({ executablePath, args: FLAGS, host: "127.0.0.1" });
  project.provide("browser", server.wsEndpoint());
  return () => server.close();
}
