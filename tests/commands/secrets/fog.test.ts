import { describe, expect, test } from "vitest";
import { levelsOf, pilotOf, playOut } from "../../../src/engine/autopilot/simulation.ts";
import { quickDice } from "../../../src/engine/dice/dice.ts";
import type { Level } from "../../../src/engine/levels.ts";
import { namesOf } from "../../../src/engine/names.ts";
import { viewOf } from "../../../src/fights/viewing/view.ts";
import { parsePlace, spotOf } from "../../../src/geometry/place.ts";
import { fileOf, type TestServer } from "../../support/test-server.ts";
import { withSeededOdds } from "../../support/workers.ts";
import { DUNGEON, dungeonPack, FOG_GAMES, inLobby } from "./fog-pack.ts";

function tileAt({ fight }: TestServer, user: string | null, place: string) {
  const { board } = viewOf(fight, user).scene;
  const { column, row } = spotOf(parsePlace(place, board) ?? expect.unreachable());
  return (board.shape === "lines" ? [] : board.tiles).find((tile) => tile.column === column && tile.row === row) ?? {};
}

const known = ({ fight }: TestServer, user: string | null = null) => namesOf(fight.rosterFor(user));

describe.each(FOG_GAMES)("fog in $game", ({ game, heroes, minion, chief }) => {
  const LAIR = [
    { enemy: minion, at: "N9" },
    { enemy: chief, at: "O8" },
  ];
  const GUARD = { enemy: minion, at: "K2" };

  async function started(enemies: object[] = [...LAIR, GUARD], rows = DUNGEON, more = {}, auto = "on") {
    const server = await inLobby(dungeonPack(game, enemies, rows, more), heroes);
    await server.play(`admin: /gm auto mode:${auto}\nadmin: /combat start`);
    return server;
  }

  const explore = (server: TestServer) => server.play(`${server.awaited}: /explore`);

  test("the party sees its room, and the GM all of the map", async () => {
    const server = await started();
    expect(tileAt(server, "ana", "E4").fog).toBeUndefined();
    expect(tileAt(server, "ana", "A2")).toMatchObject({ wall: true });
    expect(tileAt(server, "ana", "F3")).toMatchObject({ thing: "door" });
    expect(tileAt(server, "ana", "O2")).toEqual({ column: 14, row: 1, fog: "unknown" });
    expect(tileAt(server, "admin", "O2")).toMatchObject({ thing: "chest", fog: "unknown" });
    expect(known(server, "ana")).toEqual(["Ana", "Bo"]);
    expect(known(server, "admin")).toContain(chief);
    expect(await server.refusal(`${server.awaited}: /move to:G3`)).toContain("Nobody has seen G3");
    expect(await server.suggestions("ana", "join", "at", { at: "G" })).not.toContain("G3");
    expect(fileOf(await server.run("ana", "combat export"))).not.toContain(chief);
    expect(await server.refusal("ana: /combat odds")).toMatch(/enem/);
  });

  test("one tap leads to the first enemy, who is the first of their kind to be named", async () => {
    const server = await started();
    const { choices } = await server.run("ana", "combat status");
    expect(choices[0]?.label).toBe("Explore");
    const { heard } = await server.tap(server.awaited, choices[0]);
    expect(heard).toMatch(new RegExp(`F3 opens.*${minion} comes into sight at K2`, "s"));
    expect(known(server)).toEqual([minion, "Ana", "Bo"]);
    expect(server.combatant(chief)?.at).toBe("O8");
    expect(await server.refusal(`${server.awaited}: /explore`)).toContain("An enemy is in sight");
    server.workers = withSeededOdds(server.workers);
    expect((await server.run("ana", "combat odds")).text).toContain("only the enemies in sight");
    await server.play(`admin: /undo`);
    expect(tileAt(server, "ana", "K2").fog).toBe("unknown");
  });

  test("ground that is left behind is remembered as it was", async () => {
    const server = await started(LAIR);
    await server.play(`admin: /gm place who:Ana at:N3\nadmin: /gm place who:Bo at:M2`);
    expect((await server.play("admin: /gm terrain at:D3 kind:chest")).heard).toBe("");
    expect(tileAt(server, "ana", "D3")).toEqual({ column: 3, row: 2, fog: "remembered" });
    await server.play("admin: /gm place who:Ana at:B2");
    expect(tileAt(server, "ana", "D3")).toEqual({ column: 3, row: 2, thing: "chest" });
  });

  test("nobody walks through a wall that was built behind their back", async () => {
    const server = await started(
      LAIR,
      ["H.#..", "..#..", ".....", "###+#", "....."].map((row) => row.padEnd(16, "#")).concat(DUNGEON.slice(5)),
    );
    const { name, owner } = server.fight.awaited[0] ?? expect.unreachable();
    await server.play(
      `admin: /gm place who:${name} at:D2\nadmin: /gm place who:${name} at:B2\nadmin: /gm terrain at:D1:E2 kind:wall`,
    );
    await server.run(owner ?? "", "move", { to: "D2" });
    expect(server.combatant(name)?.at).not.toBe("D2");
  });

  test("a GM who plays the enemies moves them unheard, and one pass does for all who wait", async () => {
    const server = await started([...LAIR, GUARD], DUNGEON, {}, "off");
    while (server.awaited !== "admin") await server.play(`${server.awaited}: /pass`);
    const { name } = server.fight.awaited[0] ?? expect.unreachable();
    const to = server.combatant(name)?.at === "K2" ? "J2" : "M7";
    const moved = await server.play(`admin: /move to:${to}`);
    expect(moved.heard).not.toMatch(new RegExp(`${minion}|${chief}|${to}`));
    expect(moved.messages[0]?.private).toBe(true);
    let passes = 0;
    for (; server.fight.standing.round === 1; await server.play(`${server.awaited}: /pass`))
      passes += Number(server.awaited === "admin");
    expect(passes).toBe(1);
  });

  test("a GM who plays the enemies never has to pass for those who wait while the party explores", async () => {
    const server = await inLobby(dungeonPack(game, LAIR), heroes);
    await server.play("bo: /leave\nadmin: /combat start");
    if (server.awaited === "admin") await server.play("admin: /pass");
    while (known(server).length === 1) {
      expect(server.awaited).toBe("ana");
      await explore(server);
    }
  });

  test("only the GM is shown which chest holds a key", async () => {
    const server = await started();
    await server.play("admin: /gm terrain at:E4 kind:chest holds:key");
    expect(tileAt(server, "admin", "E4")).toMatchObject({ thing: "chest", hasKey: true });
    expect(tileAt(server, "admin", "O2")).not.toHaveProperty("hasKey");
    for (const user of ["ana", null]) expect(tileAt(server, user, "E4")).toEqual({ column: 4, row: 3, thing: "chest" });
  });

  test("the GM turns it off and on", async () => {
    const server = await started();
    expect(await server.refusal("admin: /gm fog mode:on")).toContain("already");
    await server.play("admin: /gm fog mode:off");
    expect(known(server)).toContain(chief);
    expect(tileAt(server, "ana", "O2")).toEqual({ column: 14, row: 1, thing: "chest" });
    expect(await server.refusal(`${server.awaited}: /explore`)).toContain("no fog");
    await server.play("admin: /gm fog mode:on");
    expect(known(server)).toEqual(["Ana", "Bo"]);
  });

  test("a player starts within sight of the entrance, and a GM who plays against the bot is a player", async () => {
    const server = await inLobby(dungeonPack(game, LAIR), heroes);
    expect(await server.refusal(`cy: /join character:${heroes[0]} at:N2`)).toContain("beyond the fog");
    await server.play(`admin: /join character:${heroes[0]} at:E4\nadmin: /gm auto mode:on`);
    expect(known(server, "admin")).not.toContain(chief);
  });

  const withRow = (index: number, row: string) => DUNGEON.with(index, row);
  test.each([
    { way: "doors", rows: DUNGEON, taps: 4 },
    { way: "a key", rows: withRow(7, "##.....##..L...#").with(8, "##....K##..#...#"), taps: 6 },
    { way: "a secret door", rows: withRow(7, "##.....##..S...#"), taps: 10 },
    { way: "lava", rows: withRow(4, "##.######%######"), taps: 16 },
  ])("the first button finds an enemy by way of $way", async ({ rows, taps }) => {
    const server = await started([{ enemy: minion, at: "O8" }], rows);
    let tapped = 0;
    for (; !known(server).includes(minion) && tapped < 40; tapped += 1) {
      await server.tap(server.awaited, (await server.run("ana", "combat status")).choices[0]);
      await server.autopilotAnswers();
    }
    expect(tapped).toBeLessThanOrEqual(taps);
  });

  test("the party finds an enemy who has slipped in behind it", async () => {
    const server = await started([{ enemy: minion, at: "O8" }]);
    for (let taps = 0; taps < 2; taps += 1) await explore(server);
    await server.play(`admin: /gm place who:${minion} at:C9`);
    for (let taps = 0; taps < 10 && !known(server).includes(minion); taps += 1) await explore(server);
    expect(known(server)).toContain(minion);
  });

  test.each<[Level, object]>([
    ["novice", {}],
    ["skilled", {}],
    ["master", {}],
    ["novice", { goal: { reach: "O7" } }],
    ["skilled", { goal: { defeat: chief } }],
  ])("the %s plays it to an end, with %j", async (level, more) => {
    const { rules, state } = (await started(level === "master" ? [LAIR[0] ?? {}] : [...LAIR, GUARD], DUNGEON, more))
      .fight;
    const levels = levelsOf(rules, state, "novice", new Map([["heroes", level]]));
    const { winner, rounds } = playOut(rules, structuredClone(state), quickDice(1), pilotOf(rules, levels));
    expect(winner).not.toBeNull();
    expect(rounds).toBeLessThan(35);
  });
});
