import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fileOf, TestServer } from "../../support/test-server.ts";
import { verifyRecord } from "../../support/verify.ts";

const GAMES = {
  quest: { plain: "Warrior", sly: "Rogue", enemy: "Goblin", life: 4, move: 5 },
  seals: { plain: "Shieldbearer", sly: "Duellist", enemy: "Brigand", life: 20, move: 5 },
};
type Game = keyof typeof GAMES;

const ARMS = `
            - { name: Pike, price: 2, weapon: Pike }
            - { name: Jerkin, price: 1, armour: light }
            - { name: Plate, price: 3, armour: heavy }
            - { name: Candle, price: 1, gear: { concentration: 2 } }`;

function vaultPack(game: Game): string {
  const { sly, enemy } = GAMES[game];
  return `
pack: vault
open: true
rules: ${game}
maps: [{ name: Yard, rows: ["HH...E", "......", "......"] }]
encounters: [{ name: Watch, map: Yard, enemies: [{ enemy: ${enemy}, name: Sentry }] }]
adventures:
  - name: The Vault
    scenes:
      - name: Hall
        story: A door.
        asides: [{ needs: { flags: [dug] }, story: You drip mud. }]
        gift: { coins: 6 }
        choice:
          - { label: Dig, needs: { without: [dug] }, next: Pit }
          - { label: Unlock, needs: { things: [Key] }, next: Door }
          - { label: Sneak, needs: { classes: [${sly}] }, next: Ledge }
          - { label: Bribe, needs: { coins: 5 }, next: Stall }
          - { label: Shout, next: Guards }
      - name: Pit
        story: Thorns.
        hurt: 2
        sets: [dug]
        gift: { things: [Key] }
        choice: [{ label: Climb, next: Hall }]
      - name: Door
        story: The key snaps.
        clears: [Key]
        choice: [{ label: Enter, needs: { flags: [alarm] }, next: Ambush }, { label: Enter, next: Home }]
      - { name: Ledge, story: Jump., roll: { dice: 1, add: move, need: 8, won: Home, lost: Fall } }
      - { name: Fall, story: Ow., hurt: 99, choice: [{ label: Limp, next: Hall }] }
      - name: Stall
        story: Psst.
        gift: { coins: 6 }
        shop:
          wares:
            - { name: Boots, price: 1, gear: { move: 1 } }${game === "seals" ? ARMS : ""}
          next: Hall
      - name: Guards
        story: Halt.
        sets: [alarm]
        fight:
          map: Yard
          enemies: [{ enemy: ${enemy}, name: Guard }, { enemy: ${enemy}, name: Mole, ally: true, needs: { flags: [dug] } }]
          won: Hall
          lost: Hall
      - { name: Ambush, story: Boo., fight: { encounter: Watch, surprise: true, asWritten: true, won: Home, lost: Home } }
      - { name: Home, story: Done., ending: true }
`;
}

/** Ana's Mia is of the plain class, and in the first scene. */
async function inHall(game: Game, pack = vaultPack(game)): Promise<TestServer> {
  const server = new TestServer();
  const answer = await server.upload("admin", "pack import", "vault.yaml", pack);
  expect(answer.ok, answer.text).toBe(true);
  await server.play(`
    ana: /character create name:Mia from:${GAMES[game].plain} rules:${game}
    ana: /adventure start name:"The Vault"
    ana: /join character:Mia
    ana: tap Begin`);
  return server;
}

const ways = (server: TestServer) => server.fight.adventuring?.page?.ways.map(({ name }) => name);
const scene = (server: TestServer) => server.fight.adventuring?.scene;
const saved = (server: TestServer, user = "ana") => server.store.characters.of("guild", user)[0].creature;
const fighters = (server: TestServer) => server.fight.state.combatants;

describe.each(["quest", "seals"] as const)("a story of %s", (game) => {
  const { sly, life, move } = GAMES[game];

  test("shows what a locked way needs, and refuses it", async () => {
    const server = await inHall(game);
    const { text } = await server.play("ana: /adventure status");
    expect(ways(server)).toEqual(["Dig", "Bribe", "Shout"]);
    expect(text).toMatch(new RegExp(`Unlock · needs 🎒 Key\\n.*Sneak · needs a hero of the class ${sly}`));
    expect(text).not.toContain("mud");
    expect(await server.refusal("ana: /adventure choose option:unlock")).toContain("needs 🎒 Key");
  });

  test("remembers a flag and a thing over a restart of the scene, until an undo", async () => {
    const server = await inHall(game);
    expect((await server.play("ana: tap Dig")).heard).toMatch(/loses 2 life.*Into your bag: .*Key.*You drip mud/s);
    expect([ways(server), fighters(server)[0].life]).toEqual([["Unlock", "Bribe", "Shout"], life - 2]);
    const { text } = await server.play("ana: /adventure status");
    expect([text.includes("In your bag: Key"), text.includes("Dig")]).toEqual([true, false]);
    await server.play("ana: /undo");
    expect([ways(server), fighters(server)[0].life]).toEqual([["Dig", "Bribe", "Shout"], life]);
  });

  test("takes the first open way of a label, and brings an ally, only after what they need", async () => {
    const quiet = await inHall(game);
    await quiet.play("ana: tap Dig \n ana: tap Unlock");
    expect(scene(quiet)).toBe("Home");

    const loud = await inHall(game);
    const names = () => fighters(loud).map(({ name }) => name);
    await loud.play("ana: tap Shout \n ana: tap To battle!");
    expect(names()).not.toContain("Mole");
    await loud.play("ana: /combat end \n ana: tap Dig \n ana: tap Shout \n ana: tap To battle!");
    expect(names()).toContain("Mole");
    await loud.play("ana: /combat end \n ana: tap Unlock");
    expect(scene(loud)).toBe("Ambush");
  });

  test("fights a named encounter by surprise and as written, and keeps its difficulty", async () => {
    const server = await inHall(game);
    await server.play("ana: tap Shout \n ana: tap To battle!");
    expect(server.fight.state.level).toBe("novice");
    await server.play("ana: /combat end \n ana: tap Dig \n ana: tap Unlock");
    const { heard } = await server.play("ana: tap To battle!");
    expect(heard).toMatch(/(by surprise|An ambush).*Sentry/s);
    expect(server.fight.state).toMatchObject({ difficulty: "easy", level: undefined });
    await server.play("ana: /combat end");
    expect(verifyRecord(fileOf(await server.play("ana: /combat export"))).dice).toBeGreaterThan(0);
  });

  test("knows a hero's class and not their name, and adds the best stat to a roll", async () => {
    const server = await inHall(game);
    await server.play(`
      cy: /character create name:${sly} from:${GAMES[game].plain} rules:${game}
      cy: /join character:${sly}`);
    expect(ways(server)).not.toContain("Sneak");
    await server.play(`bo: /character create name:Zed from:${sly} rules:${game} \n bo: /join character:Zed`);
    expect((await server.play("ana: tap Sneak")).heard).toContain(`Zed adds ${move} (Move)`);

    server.queue.push(2);
    expect((await server.play("ana: tap Roll")).heard).toContain("2 + 5 = 7");
    expect([scene(server), fighters(server).map((each) => each.life)]).toEqual(["Hall", [1, 1, 1]]);
    server.queue.push(3);
    await server.play("ana: tap Sneak \n ana: tap Roll");
    expect(scene(server)).toBe("Home");
  });

  test("takes a way's coins from the chooser's own hero alone", async () => {
    const server = await inHall(game);
    await server.play(`bo: /join character:${sly}`);
    expect(await server.refusal("bo: tap Bribe")).toContain("no hero of yours");
    expect((await server.play("ana: tap Bribe")).heard).toContain("Mia pays 🪙 5");
    expect([saved(server).coins, saved(server, "bo").coins]).toEqual([7, 6]);
    await server.play("ana: /undo");
    expect(saved(server).coins).toBe(6);
    await server.play("ana: tap Bribe \n ana: /adventure choose option:leave \n ana: tap Bribe");
    const leave = "bo: /adventure choose option:leave";
    expect((await server.play(`${leave} \n bo: tap Bribe \n ${leave}`)).text).toContain("a hero with 🪙 5");
  });
});

test("a shop of seals sells a weapon, heavier armour and any stat, which last and can be undone", async () => {
  const server = await inHall("seals");
  await server.play("ana: tap Bribe");
  expect(await server.refusal("ana: /adventure buy item:Jerkin")).toContain("no use");
  await server.play(
    "ana: /adventure buy item:Pike \n ana: /adventure buy item:Candle \n ana: /adventure buy item:Plate",
  );
  const bought = { armour: "heavy", concentration: 2, weapons: ["Pike", "Longsword"] };
  expect([saved(server), fighters(server)[0].block]).toMatchObject([{ ...bought, coins: 1 }, bought]);
  expect(fighters(server)[0].weapons[0]).toMatchObject({ name: "Pike", range: 2 });
  await server.play("ana: /undo");
  expect(saved(server)).toMatchObject({ armour: "light", coins: 4 });
  await server.play("ana: /adventure buy item:Plate \n ana: /adventure end");
  const { heard } = await server.play(`ana: /adventure start name:"The Vault" \n ana: /join character:Mia`);
  expect([heard.includes("✏"), fighters(server)[0].block.armour]).toEqual([false, "heavy"]);
});

test("surprise in seals gives the enemies the first turns, at the heroes' backs", async () => {
  const server = new TestServer();
  await server.play(`
    gm: /combat new rules:seals map:6x4
    gm: /spawn enemy:Brigand at:B1 initiative:-9
    ana: /join character:Duellist at:A1
    gm: /combat start surprise:true`);
  expect(server.fight.awaited.map(({ name }) => name)).toEqual(["Brigand"]);
  expect((await server.play("gm: /attack target:Duellist")).heard).toMatch(/ambush/i);
});

test.each([
  ["", "heroes"],
  [", victory: false", "enemies"],
])("an ending with “%s” is won by the %s", async (field, winner) => {
  const server = await inHall("quest", vaultPack("quest").replace("ending: true", `ending: true${field}`));
  await server.play("ana: tap Dig \n ana: tap Unlock");
  expect(server.fight.state).toMatchObject({ phase: "over", winner });
});

async function check(pack: string) {
  const { ok, text } = await new TestServer().upload("admin", "pack import", "story.yaml", pack);
  return ok ? "fine" : text;
}

test.each([
  ["flags: [alarm]", "flags: [alarum]", /No scene sets the flag “alarum”/],
  ["things: [Key] }, next", "things: [Kee] }, next", /No scene gives the thing “Kee”/],
  ["clears: [Key]", "clears: [Lock]", /sets a flag or gives a thing called “Lock”/],
  ["sets: [alarm]", "sets: [alarm, Key]", /“Key” is there twice/],
  ["classes: [Rogue]", "classes: [Rouge]", /Rouge.*Rogue/],
  ["label: Bribe", "label: Shout", /“Shout” is there twice/],
  ["encounter: Watch,", "encounter: Wach,", /Wach.*Watch/],
  ["encounter: Watch,", "encounter: Watch, map: Yard,", /either an .?encounter/],
  ["encounter: Watch,", "", /either an .?encounter/],
  ["hurt: 99", "victory: true", /Only a scene with/],
  ["add: move", "add: luck", /luck.*move/],
  ["name: Guard }", "name: Guard, needs: { flags: [dug] } }", /also work without/],
  ["needs: { flags: [alarm] }", "needs: { things: [Key] }", /“Enter” can never be taken/],
  // Without the key there is no way to the end that every party can take.
  ["gift: { things: [Key] }", "gift: { things: [Key] }\n        clears: [Key]", /Hall.*can be stuck/],
  ["Halt.", "Halt.\n        clears: [Key]", /Hall.*with alarm and dug can be stuck/],
  ["label: Limp,", "label: Limp, needs: { coins: 1 },", /Fall.*can be stuck/],
  ["label: Limp,", "label: Limp, needs: { classes: [Rogue] },", /Fall.*can be stuck/],
  ["need: 8, won: Home, lost: Fall", "need: 6, won: Ledge, lost: Fall", /Ledge.*for some parties/],
])("a story with “%s” changed to “%s” is refused", async (good, bad, problem) => {
  expect(vaultPack("quest")).toContain(good);
  expect(await check(vaultPack("quest").replace(good, bad))).toMatch(problem);
});

test("the search for dead ends has a bound, which only the flags that ways need count towards", async () => {
  const tangle = (isAsked: boolean) => {
    const flags = Array.from({ length: 20 }, (_, index) => `f${index}`);
    const scenes = flags.flatMap((flag, index) => {
      const next = flags[index + 1] ?? "End";
      const again = isAsked ? [{ label: "Again", needs: { without: [flag] }, next }] : [];
      return [
        { name: flag, story: "?", choice: [{ label: "Yes", next: `Set ${flag}` }, { label: "No", next }, ...again] },
        { name: `Set ${flag}`, story: "!", sets: [flag], rest: { next } },
      ];
    });
    const adventures = [{ name: "Tangle", scenes: [...scenes, { name: "End", story: ".", ending: true }] }];
    return JSON.stringify({ pack: "tangle", rules: "quest", adventures });
  };
  expect(await check(tangle(true))).toMatch(/more than 5,?000 ways/);
  expect(await check(tangle(false))).toBe("fine");
});

test("the manual's examples are sound", async () => {
  const manual = readFileSync(new URL("../../../docs/gms/adventures.md", import.meta.url), "utf8");
  const packs = [...manual.matchAll(/```yaml\n(pack:.*?)```/gs)].map(([, pack]) => pack);
  expect(packs.length).toBeGreaterThan(1);
  for (const pack of packs) expect(await check(pack)).toBe("fine");
});
