import { expect, test } from "vitest";
import { startBot } from "../support/bot.ts";

test("a quest fight runs from the first command to the loot", async () => {
  const { discord, bot, channel, gm, ana } = await startBot();
  expect(bot.output).toContain(
    `client_id=${discord.botId}&scope=bot+applications.commands&permissions=2252074691709952`,
  );

  await gm.run("/combat new map:6x4");
  await ana.run("/join character:Warrior name:Ana at:A1");
  await gm.run("/spawn enemy:Goblin at:D1 life:1 attack:0 defence:0");
  expect((await gm.run("/combat start")).messages[0].pinged).toEqual([ana.id]);

  const refusal = await ana.run("/attack target:Goblin");
  expect(refusal.first.ephemeral).toBe(true);
  expect(refusal.text).toContain("**Goblin** is 3 squares away.");
  expect(await ana.complete("/move to:gob")).toEqual([{ name: "Goblin, stops at C1", value: "Goblin" }]);

  expect((await ana.tap("Go to Goblin")).messages[0].pinged).toEqual([gm.id]);
  await gm.run("/pass");
  const blow = await ana.tap("Attack Goblin (100%)");
  expect(blow.text).toMatch(/🎲 \d\+\d\+\d=\d+ vs 0/);
  expect(blow.text).toContain("who loses a life and faints");

  const tracker = await discord.until(() => channel.pins.find(({ text }) => text.includes("after the fight")));
  expect(tracker.files.map(({ name }) => name)).toEqual(["map.png"]);
  expect((await ana.run("/loot")).text).toContain("**Ana** gets 3 coins");
  await discord.until(() => !tracker.pinned);
  expect(await bot.stop()).toBe(0);
});
