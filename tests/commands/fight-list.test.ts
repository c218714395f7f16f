import { expect, test } from "vitest";
import { TestServer } from "../support/test-server.ts";

const DUEL = "gm: /combat new rules:warband \n ana: /join character:Footman \n bo: /join character:Grunt";

async function playIn(server: TestServer, place: { channel: string; guild?: string }, script: string): Promise<void> {
  server.place = place;
  await server.play(script);
  server.place = {};
}

test("/combat list has the fights that wait for the caller first, and none that they are not playing in", async () => {
  const server = new TestServer();
  server.place = { channel: "running" };
  await server.play(`${DUEL} \n gm: /combat start`);
  const user = server.awaited;
  await playIn(server, { channel: "lobby" }, DUEL);
  await playIn(server, { channel: "ended" }, `${DUEL} \n gm: /combat end`);
  await playIn(server, { channel: "left" }, `${DUEL} \n ${user}: /leave`);
  await playIn(server, { channel: "others" }, "gm: /combat new");
  await playIn(server, { channel: "deleted" }, DUEL);
  await playIn(server, { channel: "abroad", guild: "inn" }, DUEL);
  server.store.fights.abandon("guild", "deleted");

  const { messages, heard } = await server.play(`${user}: /combat list`);
  expect(heard).toBe("");
  expect(messages[0]?.text.split("\n").slice(1)).toEqual([
    expect.stringMatching(/^👉 <#running> \*\*Your turn\*\* · warband · round 1 · .*(Footman|Grunt)$/),
    expect.stringMatching(/^⏳ <#lobby> warband · not started · .*(Footman|Grunt)$/),
  ]);
  expect((await server.play("gm: /combat list")).text).toContain("#others quest · not started · GM");
  expect((await server.play("cy: /combat list")).text).toContain("no open fight");
});

test("/combat list says when it has left older fights out", async () => {
  const server = new TestServer();
  for (let number = 1; number <= 26; number += 1) await playIn(server, { channel: `c${number}` }, "gm: /combat new");
  const { text } = await server.play("gm: /combat list");
  expect(text).toMatch(/#c26 .*#c2 [^#]*25 newest/s);
});

test("party:last finds the caller's party from another channel, where this one has none", async () => {
  const server = new TestServer();
  const party = () => server.fight.rosterFor(null).map(({ name }) => name);
  await playIn(server, { channel: "old" }, `${DUEL} \n gm: /combat end`);
  await playIn(server, { channel: "empty" }, "gm: /combat new \n gm: /combat end");
  await playIn(server, { channel: "abroad", guild: "inn" }, "ana: /combat new \n ana: /join \n ana: /combat end");
  expect(await server.refusal("ana: /combat new party:last")).toContain("no earlier party");
  await server.play("gm: /combat new party:last");
  expect(party()).toEqual(["Footman", "Grunt"]);

  await server.play("bo: /leave \n gm: /combat end");
  await playIn(server, { channel: "newer" }, `${DUEL} \n gm: /combat end`);
  await server.play("gm: /combat new party:last");
  expect(party()).toEqual(["Footman"]);
});
