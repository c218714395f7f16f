import { describe, expect, test } from "vitest";
import { readPack } from "../../../src/content/reading/read-pack.ts";
import { orThrow } from "../../../src/engine/user-error.ts";
import { storedPack } from "../../../src/guilds/packs.ts";
import { TestServer } from "../../support/test-server.ts";

const ENDING = "{ name: End, story: Out., ending: true }";
const packOf = (game: string, scene: string, rows = `["H.....E", "......."]`) =>
  `{ pack: well, rules: ${game}, maps: [{ name: Well, rows: ${rows} }],
     adventures: [{ name: Well, scenes: [{ name: Start, story: Wet., ${scene} }, ${ENDING}] }] }`;
const imported = (pack: string, server = new TestServer()) => server.upload("admin", "pack import", "well.yaml", pack);

describe.each([
  { game: "quest", hero: "Knight", enemy: "Goblin" },
  { game: "seals", hero: "Shieldbearer", enemy: "Brigand" },
])("an adventure of $game", ({ game, hero, enemy }) => {
  test.each([
    ["need: 15, won: End, lost: Start", false],
    ["need: 2, won: Start, lost: End", false],
    ["need: 12, won: End, lost: Start", true],
    ["need: 15, won: Start, lost: End", true],
  ])("with a roll of %s is taken: %s", async (roll, isTaken) => {
    const { ok, text } = await imported(packOf(game, `roll: { ${roll} }`));
    expect([ok, text.includes("gives 2 to 12")]).toEqual([isTaken, !isTaken]);
  });

  test("with a door that nobody can reach is refused", async () => {
    const fight = `fight: { map: Well, won: End, lost: End, enemies: [{ enemy: ${enemy}, door: F1 }] }`;
    expect((await imported(packOf(game, fight, `["H...#+E", "....###"]`))).text).toContain("door at F1");
  });

  test("that an earlier release stored still opens, and can be added to", async () => {
    const server = new TestServer();
    const bytes = Buffer.from(packOf(game, "roll: { need: 12, won: End, lost: Start }"));
    const { pack } = orThrow(readPack({ name: "well.yaml", bytes }, { installed: [] }));
    const stored = storedPack(pack);
    server.store.packs.add("guild", { ...stored, json: stored.json.replace(`"need":12`, `"need":15`) });
    await server.play(`admin: /pack add-map name:Pit rows:H../..E pack:well rules:${game}
      admin: /adventure start name:Well`);
  });

  test.each([
    ["/gm set who:Ana life:0", "story enemies"],
    ["/gm remove who:Foe", "aftermath heroes"],
    ["/gm set who:Foe life:0", "aftermath heroes"],
  ])("is decided by %s while its fight is being fitted", async (ruling, result) => {
    const server = new TestServer();
    const fight = `fight: { map: Well, won: End, lost: Start, enemies: [{ enemy: ${enemy}, name: Foe }] }`;
    await imported(packOf(game, fight), server);
    await server.play(`admin: /adventure start name:Well \n ana: /join character:${hero} name:Ana
      ana: /adventure choose option:1`);
    // The fitting follows the reply, and is not waited for here.
    await server.dispatcher.answer(server.caller("ana"), {
      kind: "command",
      name: "adventure choose",
      options: { option: "1" },
    });
    expect(server.fight.awaitsFitting).toBe(true);
    const { choices } = await server.play(`admin: ${ruling}`);
    const { standing, adventuring } = server.fight;
    expect(`${standing.phase} ${standing.winner ?? adventuring?.lastWinner}`).toBe(result);
    expect(
      (
        await server.tap(
          "ana",
          choices.find(({ call }) => call),
        )
      ).ok,
    ).toBe(true);
  });
});
