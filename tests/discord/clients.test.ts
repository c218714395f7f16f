import { ComponentType } from "discord.js";
import { expect } from "vitest";
import { modalComponent } from "../stand-in/checks/components.ts";
import { type Message, screenOf } from "../stand-in/index.ts";
import type { Component } from "../stand-in/payloads.ts";
import { filledForm } from "../stand-in/user/form.ts";
import { expectRefusal, isRefusal, play, setLife, startDuel, trackerShowing } from "./conversation.ts";
import { test } from "./shared-bot.ts";

test("a suggestion's label works as its value, even once its chance has changed", async ({ shared }) => {
  const { discord, channel, gm, ana } = shared;
  await startDuel(channel, gm, ana);
  await play(channel, [gm, "/spawn enemy:Ogre name:Goblin (big) at:A2 life:50 attack:0"]);
  for (const [attack, target] of [
    [() => ana.runWithLabel("/attack target:", /^Goblin \(\d+%/), "**Goblin**"],
    [() => ana.runWithLabel("/attack target:", /^Goblin \(big\) \(/), "**Goblin (big)**"],
    [() => ana.run("/attack target:Goblin (big)"), "**Goblin (big)**"],
    [() => ana.run("/attack target:Goblin (1%)"), "**Goblin**"],
  ] as const) {
    const answer = await attack();
    expect([isRefusal(answer), answer.messages[0].embeds[0]?.description?.split("\n")[0]]).toEqual([
      false,
      expect.stringContaining(target),
    ]);
    await gm.run("/undo");
  }
  expectRefusal(await ana.run("/attack target:Dragon (84%)"), "Dragon");

  const remy = discord.member("remy", { locale: "fr", channel: discord.channel("salon") });
  for (const line of ["/help topic:", "/character create name:Remy from:", "/combat new encounter:"]) {
    expect(isRefusal(await remy.runWithLabel(line, /[(:]/)), line).toBe(false);
  }
});

test("without embeds, a refusal and whose turn it is can be read, and only a new turn pings", async ({ shared }) => {
  const { discord, channel, gm, ana } = shared;
  const [start] = (await startDuel(channel, gm, ana)).messages;
  expect([screenOf(start, { embeds: false }), start.pinged]).toEqual([
    expect.stringMatching(/Ana.*’s turn. @ana/),
    [ana.id],
  ]);

  const [refusal] = (await ana.run("/undo")).messages;
  expect([screenOf(refusal, { embeds: false }), refusal.pinged]).toEqual([expect.stringMatching(/GM.*@gm/), []]);

  const expectTurn = (message: Message) =>
    expect([screenOf(message, { embeds: false }), message.pinged]).toEqual([expect.stringContaining("Ana"), []]);
  expectTurn((await setLife(channel, gm, 42)).messages[0]);
  expectTurn((await ana.run("/combat status")).messages[0]);
  const tracker = await discord.until(() => trackerShowing(channel, "❤️ 42"));
  expectTurn(tracker);
  await gm.run("/combat end");
  await discord.until(() => tracker.text.includes("· over"));
  expect(tracker.content).toBe("");
});

test("whoever has to agree is named where a client resolves the mention", async ({ shared }) => {
  const { channel, ana, bo } = shared;
  const asked = await play(
    channel,
    [bo, "/combat new rules:warband"],
    [ana, "/join character:Footman"],
    [bo, "/join character:Grunt"],
    [bo, "/combat start"],
    [bo, "/undo"],
  );
  expect(screenOf(asked.messages[0])).not.toContain(ana.id);
  expect(screenOf(asked.messages[0], { embeds: false })).toContain("@ana");
});

test("a map in text fits a phone, unless it is wider than the default ones", async ({ shared }) => {
  const { discord, gm, ana } = shared;
  const wraps = async (options: string) => {
    const channel = discord.channel(options).deny("AttachFiles");
    const answer = await play(channel, [gm, `/combat new ${options}`], [ana, "/join"], [ana, "/combat status"]);
    const [status] = answer.messages;
    expect(status.text).toContain("```");
    return screenOf(status).split("\n").length > status.text.split("\n").length;
  };
  for (const game of ["quest", "seals", "warband"]) expect(await wraps(`rules:${game}`), game).toBe(false);
  expect(await wraps("map:26x4")).toBe(true);
});

test("an entry whose pick was refused can be picked again, in a public menu and in a private one", async ({
  shared,
}) => {
  const { discord, channel, gm, ana } = shared;
  const [lobby] = (await play(channel, [gm, "/combat new"])).messages;
  const spawn = lobby.labels.find((label) => label.includes("Goblin")) ?? "";
  expectRefusal(await ana.tap(spawn), "GM");
  await discord.until(() => lobby.edits > 0);
  expectRefusal(await ana.tap(spawn), "GM");

  const own = lobby.controls.find(({ customId }) => customId.startsWith("joins:"))?.label ?? "";
  const [menu] = (await ana.tap(own)).messages;
  await gm.run("/combat end");
  for (const edits of [1, 2]) {
    expect(isRefusal(await ana.tap(/Warrior/, { message: menu }))).toBe(true);
    expect(menu.edits).toBe(edits);
  }
});

test("a box has its text input in a Label", async ({ shared }) => {
  const { ana } = shared;
  await ana.run("/character create name:Vesna from:Warrior");
  const opened = await ana.run("/character edit name:Vesna");
  expect(opened.modal?.components).toMatchObject([
    { type: ComponentType.Label, component: { type: ComponentType.TextInput } },
  ]);
  expect((await ana.submit(opened, { text: "life: 17\nattack: 1\ndefence: 1\nmove: 1" })).text).toContain("Life 17");
});

test("a box can also hold a menu and a checkbox", () => {
  const labelled = (component: Component) => ({ type: ComponentType.Label, label: component.custom_id, component });
  const components = [
    labelled({ type: ComponentType.StringSelect, custom_id: "hero", options: [{ label: "Archer", value: "archer" }] }),
    labelled({ type: ComponentType.Checkbox, custom_id: "hidden" }),
  ];
  expect(components.map((each) => modalComponent.safeParse(each).success)).toEqual([true, true]);
  expect(filledForm({ custom_id: "box", title: "Box", components }, { hero: "archer", hidden: true })).toMatchObject({
    components: [{ component: { values: ["archer"] } }, { component: { value: true } }],
  });
});

test("a client shows a mention of a command, and a time, in its own words", async ({ shared }) => {
  const { discord, channel } = shared;
  const combat = discord.commands.find(({ name }) => name === "combat")?.id;
  const content = `</combat new:${combat}> </combat new:1> <t:${Math.floor(Date.now() / 1000) + 7200}:R>`;
  const button = { type: ComponentType.Button, style: 1, custom_id: "die", emoji: { name: "🎲" } };
  await fetch(`${discord.url}/v10/channels/${channel.id}/messages`, {
    method: "POST",
    headers: { authorization: `Bot ${discord.token}` },
    body: JSON.stringify({ content, components: [{ type: ComponentType.ActionRow, components: [button] }] }),
  });
  const [message] = channel.messages;
  expect([screenOf(message), message.labels]).toEqual(["/combat new </combat new:1> in 2 hours", ["🎲"]]);
});
