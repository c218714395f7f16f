import { describe, expect, test } from "vitest";
import { levelsOf, pilotOf, playOut } from "../../../src/engine/autopilot/simulation.ts";
import { quickDice } from "../../../src/engine/dice/dice.ts";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { type Answer, TestServer } from "../../support/test-server.ts";

const VAULT = ["H...#...", "H...L..E", "..K.#..."];
const HIDEOUT = ["H.......#..", "H.......#.E", "........S.."];
const STREAM = ["H..%%...", "H..%...E", "...%%..."];

describe.each([
  { game: "quest", hero: "Knight", mould: "life: 1, attack: 0, defence: 0" },
  { game: "seals", hero: "Shieldbearer", mould: "life: 1, actions: 0" },
])("in $game", ({ game, hero, mould }) => {
  const packOf = (
    rows: string[],
    { legend = "{}", enemy = "enemy: Mould", goal = "{}", scenes = "", fog = false } = {},
  ) => `
    pack: cellar
    rules: ${game}
    creatures: [{ name: Mould, move: 0, ${mould} }, { name: Magpie, move: 4, tactic: thief, ${mould} }]
    maps: [{ name: Cellar, rows: ${JSON.stringify(rows)}, legend: ${legend}, fog: ${fog} }]
    ${scenes ? `adventures: [{ name: Below, scenes: [${scenes}] }]` : `encounters: [{ name: Cellar, map: Cellar, goal: ${goal}, enemies: [{ ${enemy} }] }]`}`;
  const imported = (pack: string, server = new TestServer()) =>
    server.upload("admin", "pack import", "cellar.yaml", pack);

  async function started(...args: Parameters<typeof packOf>): Promise<TestServer> {
    const server = new TestServer();
    expect((await imported(packOf(...args), server)).text).not.toMatch(/Line \d/);
    await server.play(`
      admin: /combat new encounter:Cellar
      ana: /join character:${hero} name:Ana
      admin: /gm auto mode:on
      admin: /combat start`);
    return server;
  }

  /** Gives the labels that were tapped, and what was told. */
  async function tapThrough(server: TestServer): Promise<string> {
    let [answer, told]: [Answer, string] = [await server.run("ana", "combat status"), ""];
    for (let taps = 0; taps < 40 && server.fight.standing.phase === "fight"; taps += 1) {
      const [first] = answer.choices;
      answer = await server.tap("ana", first);
      told += `${first?.label}\n${answer.text}\n`;
    }
    return told;
  }

  function thingsFor({ fight }: TestServer, isGm: boolean): (string | undefined)[] {
    const { board } = fight.rules.scene(fight.state, { ...CHANNEL, isGm });
    return board.shape === "lines" ? [] : board.tiles.flatMap(({ thing }) => thing ?? []);
  }

  describe("a locked door", () => {
    test("stays shut without its key, and the GM can unlock it", async () => {
      const server = await started(VAULT);
      await server.play("admin: /gm place who:Ana at:D2");
      expect((await server.run("ana", "move", { to: "E2" })).text).toContain(
        "The door at E2 is locked. It needs a key.",
      );
      expect((await server.run("ana", "move", { to: "F2" })).ok).toBe(false);
      expect((await server.play("admin: /gm reveal who:E2")).text).toContain("no longer locked");
      expect((await server.play("ana: /move to:F2")).text).toContain("The door at E2 opens");
    });

    test("is opened by the first button, which fetches the key", async () => {
      const server = await started(VAULT);
      expect(await tapThrough(server)).toMatch(/Look for the key at C3.*Ana finds a key.*The key turns/s);
      expect(server.fight.standing.winner).toBe("heroes");
    });

    test("does not open to an enemy, though the party has the key", async () => {
      const server = await started(VAULT, { enemy: "enemy: Magpie, at: F2, tactic: hunter" });
      await server.play("admin: /gm place who:Ana at:B3\nana: /move to:C3");
      for (let turns = 0; turns < 3; turns += 1) await server.play("ana: /pass");
      expect(thingsFor(server, false)).toEqual(["locked-door"]);
    });

    test("keeps its key when a thief robs the chest", async () => {
      const server = await started(VAULT, { enemy: "enemy: Magpie, at: D3 }, { enemy: Mould" });
      await server.play("ana: /pass");
      expect((await server.run("ana", "combat log")).text).toContain("A key has fallen out");
      await tapThrough(server);
      expect(server.fight.standing.winner).toBe("heroes");
    });

    test("and its key can be put on the map by the GM", async () => {
      const server = await started(["H...#...", "H......E", "....#..."]);
      await server.play(`
        admin: /gm terrain at:E2 kind:locked-door
        admin: /gm terrain at:B1 kind:chest holds:coins 3, key`);
      expect((await server.play("ana: /move to:B1")).text).toMatch(/3 coins.*finds a key/s);
    });

    const fight =
      "{ name: Fight, story: Go., fight: { map: Cellar, enemies: [{ enemy: Mould }], won: End, lost: End } }, { name: End, story: Done., ending: true }";
    const gift = "{ name: Gift, story: Take it., gift: { things: [Brass Key] }, choice: [{ label: On, next: Fight }] }";
    const legend = "{ L: { lockedDoor: brass key } }";

    test("opens to a thing from the story", async () => {
      const server = new TestServer();
      await imported(packOf(VAULT, { legend, scenes: `${gift}, ${fight}` }), server);
      await server.play(`
        admin: /adventure start name:Below difficulty:off
        ana: /join character:${hero} name:Ana
        ana: /adventure choose option:begin
        ana: /adventure choose option:On
        ana: /adventure choose option:fight`);
      const told = await tapThrough(server);
      expect([told.includes("The key turns"), told.includes("Look for the key")]).toEqual([true, false]);
    });

    test.each([
      ["has no key", packOf(["H.#..", "H.L.E"])],
      ["has its key behind it", packOf(["H.#.K", "H.L.E"])],
      ["has its key across water", packOf(["K~H.#..", ".~H.L.E"])],
      ["has another key than the chest's", packOf(VAULT, { legend })],
      [
        "has enemies waiting behind it",
        packOf(["H.#.", "HEL."], { enemy: "enemy: Mould }, { enemy: Mould, door: C2" }),
      ],
      [
        "needs a thing that the party can miss",
        packOf(VAULT, {
          legend,
          scenes: `{ name: Fork, story: Well?, choice: [{ label: A, next: Gift }, { label: B, next: Fight }] }, ${gift}, ${fight}`,
        }),
      ],
    ])("is refused in a pack if it %s", async (_, pack) => {
      const { ok, text } = await imported(pack);
      expect([ok, text]).toEqual([false, expect.stringContaining("the fight could not be won")]);
    });

    test.each([
      ["only guards a treasure", packOf(["H..#.", "H.EL$"])],
      ["has its key behind a secret door and lava", packOf(["K%S.H#.", ".%#.HLE"])],
      [
        "has its key behind another lock",
        packOf(["k#KH#.", ".L.HlE"], { legend: "{ k: { chest: { key: Gold } }, l: { lockedDoor: Gold } }" }),
      ],
      [
        "names the plain key as `true` or `yes`",
        packOf(["kH#.", "KHLE"], { legend: "{ L: { lockedDoor: yes }, k: { chest: { key: true } }, K: {} }" }),
      ],
      ["is not in the way of the goal", packOf(["H.#..", "H.L.E"], { goal: "{ reach: B1 }" })],
    ])("is taken if it %s", async (_, pack) => {
      expect((await imported(pack)).ok).toBe(true);
    });
  });

  describe("searching", () => {
    const ROOM = ["H.!.#..", "H...S.E", "....#..", "......."];

    test("takes the turn, and finds what is near and in sight", async () => {
      const server = await started(ROOM);
      expect([thingsFor(server, false), thingsFor(server, true)]).toEqual([[], ["secret-door", "trap"]]);
      const { text } = await server.play("ana: /search");
      expect([text.includes("a trap at C1"), text.includes("secret door"), server.fight.standing.round]).toEqual([
        true,
        false,
        2,
      ]);
      await server.play("admin: /gm place who:Ana at:D1");
      expect((await server.play("ana: /search")).text).toContain("The wall at E2 is a secret door");
      expect(thingsFor(server, false).sort()).toEqual(["door", "trap"]);
      expect((await server.play("ana: /search")).text).toContain("no trap or secret door");
    });

    test("lets heroes step over a trap, but not be pushed over it", async () => {
      const server = await started(ROOM);
      await server.play("admin: /gm reveal who:C1");
      expect((await server.play("ana: /move to:C1")).text).not.toContain("into a trap");
      await server.play(
        "admin: /gm place who:Ana at:D1\nadmin: /gm place who:Mould at:F1\nadmin: /gm terrain at:E1 kind:floor",
      );
      expect((await server.play("admin: /gm effect who:Ana effect:push 3")).text).toContain("into a trap at C1");
    });

    test("has a button only where there is nobody to fight", async () => {
      const hasButton = async (rows: string[]) =>
        (await (await started(rows)).run("ana", "combat status")).choices.some(({ label }) => label === "Search");
      expect([await hasButton(ROOM), await hasButton(HIDEOUT)]).toEqual([false, true]);
    });

    test("is what the first button does when walls are all that is left", async () => {
      const server = await started(HIDEOUT);
      expect(await tapThrough(server)).toMatch(/Look for a way on.*Search.*The wall at I3 is a secret door/s);
      expect(server.fight.standing.winner).toBe("heroes");
    });

    test("has to find a secret door, which is a wall to the channel", async () => {
      const server = await started(ROOM);
      expect((await server.play("admin: /gm terrain at:E1 kind:secret-door")).heard).toBe("");
      expect((await server.play("admin: /gm terrain at:A4 kind:secret-door")).heard).toMatch(
        /1 place on the map: wall/,
      );
      expect((await server.run("ana", "move", { to: "E2" })).text).toContain("E2 is a wall");
    });
  });

  describe("lava", () => {
    const lifeOf = (server: TestServer) => server.combatant("Ana")?.life ?? 0;
    const legend = game === "seals" ? '{ "%": { lava: [{ damage: 1, piercing: true }] } }' : "{}";

    test("is walked round where the steps allow it", async () => {
      const server = await started(["H%......", ".......E"], { legend });
      const life = lifeOf(server);
      await server.play("ana: /move to:C1");
      expect([server.combatant("Ana")?.at, lifeOf(server)]).toEqual(["C1", life]);
    });

    test("hurts for each place entered, and for a turn that begins in it", async () => {
      const server = await started(["H%%....E"], { legend });
      const life = lifeOf(server);
      const { fight } = server;
      const option = fight.rules.options(fight.state, "Ana").find(({ action }) => "to" in action && action.to === "C1");
      expect(JSON.stringify(option?.note)).toContain("note-lava");
      await server.run("ana", "move", { to: "C1", ...(game === "seals" && { pass: true }) });
      expect(lifeOf(server)).toBe(life - 3);
      expect((await server.run("ana", "combat status")).choices[0]?.label).toMatch(/lava/);
    });

    test("stops and hurts an enemy who is pushed into it", async () => {
      const server = await started(["HE.%...."], { legend });
      await server.play("admin: /gm effect who:Mould effect:push 4");
      expect(server.combatant("Mould")).toMatchObject({ at: "D1", down: true });
    });

    test("is crossed by the first button where it is narrowest, if there is no other way", async () => {
      const server = await started(STREAM, { legend });
      const life = lifeOf(server);
      await tapThrough(server);
      expect([server.fight.standing.winner, lifeOf(server)]).toEqual(["heroes", life - 1]);
    });

    test("is crossed by the first button to search the walls beyond it", async () => {
      const server = await started(["H.%....#.", "..%....SE"], { legend });
      await tapThrough(server);
      expect(server.fight.standing.winner).toBe("heroes");
    });

    test("cannot push", async () => {
      const { ok } = await imported(packOf(STREAM, { legend: '{ "%": { lava: [{ push: 1 }] } }' }));
      expect(ok).toBe(false);
    });
  });

  const MAZE = ["K.%.#H..#..", "..%.#H..L..", "$.%.S...#.E"];

  test("under fog, Explore takes the place of the button that looks for a way on", async () => {
    const server = await started(HIDEOUT, { fog: true });
    const labels = (await server.run("ana", "combat status")).choices.map(({ label }) => label);
    expect(labels[0]).toMatch(/^Explore/);
    await server.play("ana: /search\nana: /move to:B2");
    const later = (await server.run("ana", "combat status")).choices.map(({ label }) => label);
    expect([...labels, ...later]).not.toContain("Look for a way on");
  });

  test("the first button gets past a secret door, lava and a lock under fog", async () => {
    const server = await started(MAZE, { fog: true });
    expect(await tapThrough(server)).toMatch(/is a secret door.*lava.*finds a key.*The key turns/s);
    expect(server.fight.standing.winner).toBe("heroes");
  });

  test.each(["novice", "skilled", "master"] as const)(
    "the %s gets past a secret door, lava and a lock",
    async (level) => {
      const { rules, state } = (await started(MAZE)).fight;
      const pilot = pilotOf(rules, levelsOf(rules, state, "novice", new Map([["heroes", level]])));
      expect(playOut(rules, structuredClone(state), quickDice(1), pilot).winner).toBe("heroes");
    },
  );
});

test.each([
  ["quest", "Wizard", "whose spells reach farther than their staff", ["H..%...", "...%..E"], false],
  ["seals", "Summoner", "who has a monster left to summon", ["H.....#..", "......S.E"], true],
])("in %s, the first button finds the way on for a %s %s", async (game, hero, _, rows, fog) => {
  const server = new TestServer();
  const creatures = [
    { name: "Mould", life: 1, move: 0, ...(game === "quest" ? { attack: 0, defence: 0 } : { actions: 0 }) },
  ];
  const encounters = [{ name: "Far", map: "Far", enemies: [{ enemy: "Mould" }] }];
  const pack = { pack: "far", rules: game, creatures, maps: [{ name: "Far", rows, fog }], encounters };
  await server.upload("admin", "pack import", "far.json", JSON.stringify(pack));
  await server.play(`admin: /combat new encounter:Far\nana: /join character:${hero}\nadmin: /combat start`);
  const { rules, state } = server.fight;
  const pilot = pilotOf(rules, levelsOf(rules, state, "novice", new Map([["heroes", "novice"]])));
  expect(playOut(rules, structuredClone(state), quickDice(1), pilot).winner).toBe("heroes");
});

test("in seals, `kind:lava` stays the element of a pack that has seals of it", async () => {
  const server = new TestServer();
  const spells = [{ name: "Eruption", element: "lava", effects: [{ damage: 1 }] }];
  await server.upload("admin", "pack import", "hot.json", JSON.stringify({ pack: "hot", rules: "seals", spells }));
  await server.play("admin: /combat new rules:seals\nadmin: /gm terrain at:A1 kind:lava");
  expect(server.fight.state).toMatchObject({ field: { elements: [{ element: "lava", at: 0 }] } });
});
