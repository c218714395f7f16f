import { expect } from "vitest";
import { DUEL, TestBoard } from "../web/test-board.ts";
import { Device, test, WIDE } from "./device.ts";
import { inspect } from "./inspection.ts";

async function duel(options?: Parameters<typeof Device.open>[1]) {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const link = await board.link("ana: /board link");
  return { board, link, device: await Device.start(link, { settles: true, ...options }) };
}

/** From then on the page's timers stand still, so that a test can look at what passes in a moment. */
async function stopTime({ page }: Device): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Animations keep a time of their own, and on a busy machine they would be over before they were counted. */
async function stopAnimations({ page }: Device): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

function animationsOf({ page }: Device): Promise<number> {
  return page.evaluate(() => document.getAnimations().length);
}

test("a turn is played by keyboard alone, and told to a screen reader", async () => {
  const { link, device } = await duel(WIDE);
  const { page } = await device.visit(link);
  const focused = () => page.locator(":focus").ariaSnapshot();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name: string) => {
    for (let tabs = 0; tabs < 20; tabs += 1) {
      await press("Tab");
      if ((await page.locator(":focus").count()) > 0 && (await focused()).includes(`button "${name}`)) return;
    }
    expect.unreachable(`Tab does not reach ${name}`);
  };
  const act = async () => {
    await page.locator(":focus:not([aria-disabled=true])").waitFor();
    await press("Enter");
    await device.answered();
  };

  await device.find("A1, Ana");
  await tabTo("A1, Ana");
  await press("ArrowRight", "ArrowDown", "Space");
  await tabTo("Move: B2");
  await act();
  const told = () => expect.poll(() => page.getByRole("log").innerText());
  await told().toMatch(/Ana moves A1 → B2.*Your turn, Kid!/s);
  await device.heading("Your turn, Kid!").waitFor();

  // The focus is kept on the main button, though that is a new one.
  await device.main.and(page.locator(":focus")).waitFor();
  await act();
  await told().toMatch(/Kid.*Goblin.*Bo’s turn/s);
  await device.heading(/Bo’s turn/).waitFor();

  await tabTo("Menu");
  await press("Enter");
  await device.dialog.waitFor();
  await press("Escape");
  await expect.poll(focused).toContain('button "Menu"');
});

test("dice roll to their real faces before the blow lands, and a tap skips to the present", async () => {
  const { board, link, device } = await duel({ reducedMotion: "no-preference" });
  await stopTime(device);
  const { page } = await device.visit(link);
  await stopAnimations(device);
  board.load(6, 2, 4);
  await board.play("ana: /attack");
  await expect.poll(() => page.locator(".die").allTextContents()).toEqual(["6", "2", "4"]);
  expect(
    await page
      .locator(".die")
      .first()
      .evaluate((die) => die.getAnimations().length),
  ).toBeGreaterThan(0);
  expect(await device.button("B1, Goblin, 99 lives").count()).toBe(1);

  await device.button("D4").tap();
  await device.heading("Your turn, Kid!").waitFor();
  expect(await device.button("B1, Goblin, 98 lives").count()).toBe(1);
  expect(await page.locator(".die, [aria-pressed=true]").count()).toBe(0);
  expect(device.taps).toEqual([]);
});

test("with reduced motion nothing moves, and a step is still told", async () => {
  const { board, link, device } = await duel({ reducedMotion: "reduce" });
  await stopTime(device);
  const { page } = await device.visit(link);
  expect(await animationsOf(device)).toBe(0);
  await stopAnimations(device);
  board.load(6, 2, 4);
  await board.play("ana: /attack");
  await device.skip.waitFor();
  expect(await page.locator(".step").innerText()).toMatch(/6\s+2\s+4.*Ana hits/s);
  expect(await animationsOf(device)).toBe(0);
  await page.clock.resume();
  await device.heading("Your turn, Kid!").waitFor();
});

test("reading aloud is off until it is switched on, then tells each step, and is remembered", async () => {
  const { board, link, device } = await duel();
  const spoken: string[] = [];
  // A browser without a screen has no voice.
  await device.page.exposeFunction("hear", (text: string) => spoken.push(text));
  await device.page.addInitScript("speechSynthesis.speak = ({ lang, text }) => hear(lang + ': ' + text)");
  await device.visit(link);
  await device.tap("B1, Goblin");
  expect(spoken).toEqual([]);
  await device.tap("Read aloud");
  await expect.poll(() => spoken).toContain("en: Your turn, Ana!");
  await board.play("ana: /attack");
  await expect.poll(() => spoken.join("\n")).toMatch(/Ana hits.*Goblin.*Your turn, Kid!/s);
  expect(spoken.join()).not.toMatch(/\p{Extended_Pictographic}/u);
  await device.page.reload();
  await device.page.getByRole("button", { name: "Read aloud", pressed: true }).waitFor();
});

test("the largest map keeps its places large, follows whoever acts, and can be seen whole", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL.replace("6x4", "26x26").replace("A2", "Z26"));
  const phone = await Device.open(await board.link("ana: /board link"));
  const isInView = async (name: string) => {
    const box = await phone.button(name).boundingBox();
    return box !== null && box.x >= 0 && box.x + box.width <= 360 && box.y >= 0 && box.y + box.height <= 640;
  };
  await expect.poll(() => isInView("A1, Ana")).toBe(true);
  expect(await isInView("Z26, Kid")).toBe(false);
  expect((await phone.button("A1, Ana").boundingBox())?.width).toBeGreaterThanOrEqual(44);
  await phone.tap("Pass");
  await expect.poll(() => isInView("Z26, Kid")).toBe(true);
  const labels = phone.page.locator(".rulers b").filter({ hasText: /^(Z|26)$/, visible: true });
  await expect.poll(() => labels.allInnerTexts()).toEqual(["Z", "26"]);
  await phone.tap("Show the whole map");
  await inspect(phone, "whole-map");
});

test("the first load is under 150 kB besides emoji", async () => {
  const { link, device } = await duel();
  const { page } = await device.visit(link);
  await device.find("B1, Goblin");
  await page.waitForLoadState("networkidle");
  const files = await page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) =>
      entry.toJSON(),
    ),
  );
  const counted = files.filter(({ name }) => !name.includes("/emoji/"));
  const scripts = counted.filter(({ name }) => name.endsWith(".js"));
  expect(Math.max(...scripts.map(({ transferSize }) => transferSize))).toBeGreaterThan(10_000);
  expect(counted.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThan(150_000);
});

test("an address without a link says how to get one", async () => {
  const phone = await Device.open((await TestBoard.start()).url);
  await phone.find(phone.heading("You need a link"));
  await inspect(phone, "no-link");
  await phone.tap("Deutsch");
  await phone.find(phone.heading(/Link/));
});
