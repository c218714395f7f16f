import { expect } from "vitest";
import type { Exchange, Member } from "../stand-in/index.ts";
import { errorsOf, expectRefusal, isRefusal, trackerShowing } from "./conversation.ts";
import { test } from "./shared-bot.ts";

const LIKINGS = [/Share the coins/, /^(Block|Strike)/, /^Attack .*%/, /^(Go to|Get in range)/, /^Reload/, /Pass$/];
const MOST_TAPS = 1500;

/** Whoever was pinged last taps the most warlike choice, until the fight is closed. */
async function tapToTheEnd(start: Exchange, members: Member[], hero: Member): Promise<void> {
  let [reply, awaited] = [start, hero];
  for (let taps = 0; !reply.messages.at(-1)?.labels.includes("Rematch"); taps += 1) {
    expect(taps).toBeLessThan(MOST_TAPS);
    const message = reply.messages[0];
    if (message.ephemeral) {
      // The channel's part follows what was private.
      await expect.poll(() => reply.messages.length, { timeout: 20_000 }).toBe(2);
    }
    const { pinged, labels } = reply.messages[reply.messages.length - 1];
    expect(pinged.length).toBeLessThanOrEqual(1);
    awaited = members.find(({ id }) => pinged.includes(id)) ?? awaited;
    const liked = LIKINGS.find((liking) => labels.some((label) => liking.test(label)));
    if (!liked) throw new Error(`Nothing to tap among ${labels} after: ${reply.text}`);
    reply = await awaited.tap(liked, { message: reply.messages.at(-1) });
    expect(isRefusal(reply), reply.text).toBe(false);
  }
}

test.for(["quest", "seals"])(
  "a fight of %s is played from joining to its end by taps alone",
  async (rules, { shared }) => {
    const { discord, bot, channel, gm, ana, bo } = shared;
    await gm.run(`/combat new rules:${rules}`);
    const { customId, value = "" } =
      channel.messages[0].controls.find(({ label }) => label.startsWith("Join as")) ?? expect.unreachable();
    await ana.tap(/^Join as/);
    await bo.tap(/^Join as/);
    await gm.tap(/^Add /);
    expectRefusal(await ana.tap("Start"), "Only this fight’s GM");
    await gm.tap("Bot plays the enemies");
    // A closed fight gets no new tracker, and these taps can close it before the first is posted.
    await discord.until(() => channel.pins.length === 1);
    await tapToTheEnd(await gm.tap("Start"), [gm, ana, bo], ana);

    await discord.until(() => trackerShowing(channel, "· over") && channel.pins.length === 0);
    expectRefusal(await ana.press(customId, [value]), "the fight has moved on");
    expect(errorsOf(bot)).toEqual([]);
  },
);

test("a game of warband is played between two users by taps alone", async ({ shared }) => {
  const { bot, ana, bo } = shared;
  await ana.run("/combat new rules:warband");
  await ana.tap("Join as Crown Guard");
  await bo.tap("Join as Red Tusk Horde");
  await tapToTheEnd(await ana.tap("Start"), [ana, bo], ana);
  expect(errorsOf(bot)).toEqual([]);
});
