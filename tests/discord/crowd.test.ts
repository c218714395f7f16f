import { expect } from "vitest";
import { errorsOf, play, trackerShowing } from "./conversation.ts";
import { test } from "./shared-bot.ts";

/** Each of these characters needs escaping, which doubles it. */
const nameOf = (letter: string, length: number) => `${letter}${"_*".repeat(16)}`.slice(0, length);

// The stand-in fails the test on any message that is over one of Discord's limits.
test("60 combatants with the longest names fit every message, with a picture or a text map", async ({ shared }) => {
  const { discord, bot, channel, gm, ana } = shared;
  const heroes = [..."abcd"].map((letter) => nameOf(letter, 32));
  for (const name of heroes) {
    await play(
      channel,
      [ana, `/character create name:${name} from:Archer`],
      [ana, `/character edit name:${name} life:999`],
    );
  }
  for (const place of [channel, discord.channel("plain").deny("AttachFiles")]) {
    await play(place, [gm, "/combat new map:26x26"]);
    for (const name of heroes) await play(place, [ana, `/join character:${name}`]);
    await play(
      place,
      [gm, `/spawn enemy:Goblin Slinger count:56 name:${nameOf("e", 29)} at:E5`],
      [gm, "/gm auto mode:on"],
    );
    await play(place, [gm, "/combat start"], [ana, "/combat status"]);
    await ana.tap("Move…", { channel: place });

    for (const number of [1, 30, 56]) {
      const name = `${nameOf("e", 29)} ${number}`;
      const choices = await ana.complete(`/sheet who:${name}`, { channel: place });
      expect(choices.map(({ value }) => value)).toContain(name);
    }

    const answer = await play(place, [ana, "/pass"], [ana, "/pass"], [ana, "/pass"], [ana, "/pass"]);
    await discord.until(() => answer.messages.at(-1)?.labels.includes("Pass"));
    expect(answer.text).toMatch(/ (hits|miss).*Round 2/s);

    await play(place, [ana, "/combat log"], [ana, "/combat export"]);
    const tracker = await discord.until(() => trackerShowing(place, "round 2"));
    expect(tracker.text.match(/❤️/g)).toHaveLength(60);
  }
  expect(errorsOf(bot)).toEqual([]);
});
