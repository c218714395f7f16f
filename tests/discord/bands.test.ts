import { expect } from "vitest";
import { errorsOf } from "./conversation.ts";
import { test } from "./shared-bot.ts";

test("a band is arranged and saved in one private message, while the lobby follows in its own", async ({ shared }) => {
  const { discord, bot, channel, ana } = shared;
  await ana.run("/combat new rules:warband");
  await ana.tap("Join as Crown Guard");
  const [menu] = (await ana.tap("My characters…")).messages;
  for (const label of ["My band…", "Paladin", "To the reserve"]) await ana.tap(label, { message: menu });
  const lobby = () => channel.messages.findLast(({ labels }) => labels.includes("Start"));
  await discord.until(() => lobby()?.text.includes("Paladin") === false);

  const box = await ana.tap("Save my band…", { message: menu });
  expect((await ana.submit(box, { text: "Old Guard" })).text).toMatch(/Old Guard.*In reserve.*Paladin/s);
  expect(errorsOf(bot)).toEqual([]);
});
