import { expect, test } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { Club, GAMES } from "../support/table.ts";
import { DUEL, RIVALS, SKIRMISH } from "./scripts.ts";

test("a player acts only for their own combatant, in its turn", async () => {
  const club = await Club.after(SKIRMISH);
  expect(await club.refusal("bo: /pass")).toBe("You cannot act now. It is Ana’s turn.");
  expect(await club.refusal("bo: /pass as:Ana")).toContain("not yours");
  expect(await club.refusal("ana: /pass as:Goblin")).toContain("not yours");
  expect(await club.refusal("admin: /pass as:Ana")).toContain("not yours");
  expect(await club.refusal("cy: /pass")).toContain("/join");
  expect(await club.refusal("ana: /summon")).toContain("no summon in quest");
  expect((await club.play("ana: /pass as:ÁNA")).cards[0]?.ping?.users).toEqual(["bo"]);
});

test.each([SKIRMISH, DUEL])("the GM acts for a player only by name, and the message says so (%#)", async (script) => {
  const club = await Club.after(script);
  expect(await club.refusal("gm: /pass")).toContain("as:");
  expect((await club.play("gm: /pass as:ana")).heard).toContain("The GM acts for Ana");
  expect((await club.play("gm: /undo \n gm: /gm skip")).heard).toContain("The GM acts for Ana");
});

test("a warband host acts for nobody else", async () => {
  const club = await Club.after(RIVALS);
  expect(await club.refusal("gm: /pass as:Scout")).toContain("not yours");
});

test("enemies act in any order, and an ambiguous name lists the candidates", async () => {
  const club = await Club.after(SKIRMISH.replace("at:B1", "count:10"));
  await club.play("ana: /pass \n bo: /pass");
  expect(await club.refusal("gm: /pass as:gob")).toContain("Goblin 1, Goblin 2");
  expect((await club.play("gm: /pass as:Goblin 10")).heard).toContain("Goblin 10 passes");
  expect((await club.play("gm: /pass as:goblin 1")).heard).toContain("Goblin 1 passes");
  expect(club.suggestions("gm", "pass", "as")).toHaveLength(8);
  expect(club.suggestions("ana", "pass", "as")).toEqual([]);
});

test("one user has a fight and a character of their own in each channel", async () => {
  const club = await Club.after(SKIRMISH);
  club.place = { channel: "thread" };
  await club.play(`${DUEL.replace("name:Ana", "name:Other")} \n ana: /pass`);
  club.place = {};
  expect(club.table.standing.active).toBe("Ana");
  club.place = { guild: "elsewhere" };
  expect(await club.refusal("ana: /combat status")).toContain("no fight");
});

test.each(GAMES)("%s: the GM's commands are refused to players and to Manage Server", async (game) => {
  const club = await Club.gathered(game);
  const names = COMMANDS.map(({ name }) => name).filter((name) =>
    /^(gm |spawn|undo|combat (start|end|odds))/.test(name),
  );
  for (const name of names) {
    expect(await club.refusal(`ana: /${name}`)).toContain("Only this fight’s GM");
    if (name === "combat end" || name === "gm handover") continue;
    expect(await club.refusal(`admin: /${name}`)).toContain("Only this fight’s GM");
  }
  expect(club.suggestions("ana", "spawn", "enemy")).toEqual([]);
});

test.each(GAMES)("%s: Manage Server ends a fight or takes it over, and no undo gives it back", async (game) => {
  const club = await Club.gathered(game);
  await club.play("gm: /combat start \n admin: /combat end \n gm: /undo");
  expect(await club.refusal("admin: /gm handover to:ana")).toContain("Only this fight’s GM");
  await club.play("admin: /gm handover \n admin: /undo");
  expect(await club.refusal("gm: /combat start")).toContain("@admin");
  await club.play("admin: /gm handover to:@cy \n cy: /combat start");
});

test("a fight that cannot be read can still be ended", async () => {
  const club = await Club.after(SKIRMISH);
  club.store.fights.save({ ...club.table.row, ledger: "{" });
  await expect(club.run("gm", "combat end")).rejects.toThrow("cannot be read");
  expect(club.store.fights.latest("guild", "channel")?.over).toBe(true);
});

test("autocomplete offers what is legal now, with the chance to hit", async () => {
  const club = await Club.after(SKIRMISH);
  expect(club.suggestions("ana", "attack", "target")).toEqual([expect.stringMatching(/^Goblin \(\d+%\)$/)]);
  expect(club.suggestions("ana", "move", "to", { to: "d" })).toEqual(expect.arrayContaining(["D1", "D4"]));
  expect(club.suggestions("bo", "attack", "target")).toEqual([]);
});

test.each(GAMES)("%s: every option's autocomplete answers in every phase", async (game) => {
  const club = new Club();
  const all = () =>
    COMMANDS.flatMap(({ name, options }) =>
      Object.keys(options).map((option) => club.suggestions("gm", name, option).length),
    );
  const lengths = all();
  for (const line of [`gm: /combat new rules:${game} \n gm: /join \n ana: /join`, "gm: /combat end"]) {
    await club.play(line);
    lengths.push(...all());
  }
  expect(Math.max(...lengths)).toBe(25);
});
