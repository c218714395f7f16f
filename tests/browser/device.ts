import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { test as anyTest, expect, inject, onTestFinished } from "vitest";
import { SETTLING_MS } from "../../src/web/page/model/state.ts";
import type { Frame, Input } from "../../src/web/protocol.ts";

type Name = string | RegExp;

interface Options extends BrowserContextOptions {
  /** The page ignores taps for a moment after each change, as it does for a player. Most tests would only wait that out. */
  readonly settles?: boolean;
}

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  // Chromium looks up its makers' hosts unless it is told that there are none.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // A test's page is gone before optimising its code, or collecting in parallel, would pay.
  "--js-flags=--no-opt --no-maglev --single-threaded-gc",
];

let browser: Browser;

/** A test that needs the browser. Each worker has one of its own, since a shared one needs a relay for every call. */
export const test = anyTest
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads from the pattern which fixtures this one needs.
  .extend("browser", { scope: "worker", auto: true }, async ({}, { onCleanup }) => {
    browser = await chromium.launch({ executablePath: inject("chromium"), args: FLAGS, handleSIGTERM: false });
    onCleanup(() => browser.close());
  })
  .skipIf(!inject("chromium"));

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const WIDE = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** Only a test that fails waits this long. */
const PATIENCE_MS = 60_000;

/**
 * Somebody's phone or computer, with a browser profile of its own. Its test fails if the page throws, breaks its content
 * policy or asks another host for anything.
 */
export class Device {
  readonly sent: Input[] = [];
  readonly received: Frame[] = [];
  /** How often it has been tapped, on whatever. Skipping what is played out is left to the impatient. */
  presses = 0;
  private readonly faults: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly options: BrowserContextOptions,
  ) {}

  /** A phone on which nothing moves, since a machine with no graphics card draws each frame at great cost. */
  static async start(address: string, { settles = false, ...wanted }: Options = {}): Promise<Device> {
    const options = { ...PHONE, locale: "en-GB", reducedMotion: "reduce" as const, ...wanted };
    const context = await browser.newContext(options);
    context.setDefaultTimeout(PATIENCE_MS);
    const device = new Device(await context.newPage(), options);
    await device.watch(new URL(address).host);
    if (!settles) await device.page.addInitScript(skipTimersOf, SETTLING_MS);
    onTestFinished(async ({ task }) => {
      if (task.result?.state === "fail") console.error(await device.read(), device.sent.slice(-3));
      await context.close();
      expect(device.faults).toEqual([]);
    });
    return device;
  }

  static async open(address: string, options?: Options): Promise<Device> {
    return (await Device.start(address, options)).visit(address);
  }

  async visit(address: string): Promise<this> {
    await this.page.goto(address);
    await this.page.getByRole("heading", { level: 1 }).waitFor();
    return this;
  }

  private async watch(ownHost: string): Promise<void> {
    const { page, faults } = this;
    const asked = (url: string) => new URL(url).host === ownHost || faults.push(`It asked for ${url}`);
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("request", (request) => asked(request.url()));
    page.on("websocket", (socket) => {
      asked(socket.url());
      socket.on("framesent", ({ payload }) => this.sent.push(JSON.parse(String(payload))));
      socket.on("framereceived", ({ payload }) => this.received.push(JSON.parse(String(payload))));
    });
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
        throw new Error(`It broke ${violatedDirective} with ${blockedURI}`);
      }),
    );
  }

  /** A text has to be the start of the name. */
  button(name: Name): Locator {
    return this.page.getByRole("button", { name: startOf(name) });
  }

  heading(name: Name): Locator {
    return this.page.getByRole("heading", { name: startOf(name) }).first();
  }

  /** The one large button, which a player knows by its size. */
  get main(): Locator {
    return this.page.locator("button.main");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  get skip(): Locator {
    return this.button("Tap to skip");
  }

  get taps(): Input[] {
    return this.sent.filter(({ kind }) => kind === "tap");
  }

  /** All that a screen reader finds on the page, but for the map's rows and its bare places. */
  async read(): Promise<string> {
    const lines = (await this.page.locator("body").ariaSnapshot()).split("\n");
    return lines.filter((line) => !/- '?(row|gridcell|button "[A-Z]\d+(, \w+)?"$)/.test(line)).join("\n");
  }

  /** Waits for it to be there, and skips whatever is played out before. */
  async find(target: Name | Locator): Promise<Locator> {
    const found = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    const isThere = async () => {
      await this.trySkip();
      // It may have come with a step that has only now begun to play, and a tap on it would then just skip that.
      return (await found.first().isVisible()) && !(await this.trySkip());
    };
    await expect.poll(isThere, { message: String(found) }).toBe(true);
    return found;
  }

  /** Resolves once the server has answered, if it was asked anything. */
  async tap(target: Name | Locator): Promise<void> {
    const found = await this.find(target);
    this.presses += 1;
    await (this.options.hasTouch ? found.tap() : found.click());
    await this.answered();
  }

  async answered(): Promise<void> {
    // What the page has sent is reported before the answer to this.
    await this.page.evaluate(() => {});
    const answers = () => this.received.filter(({ kind }) => kind === "answer" || kind === "moved").length;
    const questions = this.sent.filter(({ kind }) => ["tap", "enter", "uninvite"].includes(kind));
    await expect.poll(answers, { interval: 20 }).toBeGreaterThanOrEqual(questions.length);
  }

  /** It is found and pressed in one go, since it may be gone in the next moment. Says whether it was there. */
  private trySkip(): Promise<boolean> {
    return this.page.evaluate(() => {
      const button = document.querySelector<HTMLElement>("button.skip");
      button?.click();
      return button !== null;
    });
  }
}

/** Runs in the page. */
function skipTimersOf(ms: number): void {
  const { setTimeout: wait } = window;
  Object.assign(window, { setTimeout: (act: () => void, delay?: number) => wait(act, delay === ms ? 0 : delay) });
}

function startOf(name: Name): RegExp {
  return name instanceof RegExp ? name : new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&")}`);
}
