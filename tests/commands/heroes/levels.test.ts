import { describe, expect, test } from "vitest";
import { newSession } from "../../../scripts/adventurer.ts";
import { starterPack } from "../../../src/content/library.ts";
import { noTrial } from "../../../src/engine/autopilot/trial.ts";
import { belongingOf, levelOf, talentsIn } from "../../../src/engine/game/growth.ts";
import { fitFor } from "../../../src/fights/autopilot/fitting.ts";
import { lessonsIn } from "../../../src/fights/party/learning.ts";
import { charactersOf } from "../../../src/heroes/characters.ts";
import { learn, talentsOffered } from "../../../src/heroes/talents.ts";
import { ruleSetNamed } from "../../../src/rules/index.ts";
import { resultOf } from "../../../src/terminal/json.ts";
import { TestServer } from "../../support/test-server.ts";
import { duelPack, HEROES, inCamp, saved, TO_THE_BOUT, WIN } from "../packs/duel-pack.ts";

test("levels run from 1 to 10", () => {
  expect([undefined, 19, 20, 409, 410, 99_999].map((experience) => levelOf({ experience }))).toEqual([
    1, 1, 2, 9, 10, 10,
  ]);
});

describe.each(["quest", "seals"] as const)("in %s", (game) => {
  const rules = ruleSetNamed(game);
  const library = starterPack(rules).content;
  const offered = (server: TestServer) => lessonsIn(server.fight).map(({ talents }) => talents.map(({ name }) => name));

  async function atLevelTwo() {
    const server = await inCamp(game);
    return { server, answer: await server.play(`${WIN} \n ${WIN}`) };
  }

  test("a fight gives 10 experience if it is won, 7 if it is lost, and none if it is broken off", async () => {
    const server = await inCamp(game);
    expect((await server.play(WIN)).heard).toContain("+10 experience");
    await server.play(`${TO_THE_BOUT} \n ana: /gm set who:Mia life:0 \n ana: /gm set who:Leo life:0`);
    await server.play(`${TO_THE_BOUT} \n ana: /combat end \n ana: /adventure choose option:Go home`);
    expect([saved(server, "Mia").experience, saved(server, "Leo").experience]).toEqual([17, 17]);
    expect((await server.play("bo: /character list")).text).toContain("Level 1 · ⭐ 17/20");
  });

  test("a new level offers three talents, of which a tap takes one", async () => {
    const { server, answer } = await atLevelTwo();
    const [[talent], leos] = offered(server);
    expect(answer.heard).toMatch(/Level 2: .*Mia and .*Leo!/);
    expect(answer.choices.slice(0, 4).map(({ label }) => label)).toEqual([...offered(server)[0], "My talents"]);
    expect(await server.refusalOf(() => server.tap("bo", answer.choices[0]))).toContain("whoever plays");
    expect((await server.tap("bo", answer.choices[3])).choices.map(({ label }) => label)).toEqual(leos);

    expect((await server.tap("ana", answer.choices[0])).heard).toMatch(new RegExp(`Mia learns .*${talent}`));
    expect(saved(server, "Mia").talents).toEqual([talent]);
    await server.refusalOf(() => server.tap("ana", answer.choices[1]));
    const sheet = (await server.play(`${TO_THE_BOUT} \n ana: /sheet who:Mia`)).text;
    expect(sheet).toContain(talent);
    expect(sheet).not.toContain("✏️");
    expect(await server.refusal(`bo: /character learn talent:${leos[0]}`)).toContain("is fighting");
  });

  test("an undo takes back the talent and the experience, and the same are offered again", async () => {
    const { server } = await atLevelTwo();
    const [before, offers] = [saved(server, "Mia"), offered(server)];
    await server.play(`ana: /character learn talent:${offers[0][0]} \n ana: /undo`);
    expect(saved(server, "Mia")).toEqual({ ...before, talents: [] });
    await server.play("ana: /undo");
    expect(saved(server, "Mia").experience).toBe(10);
    await server.play("ana: /loot");
    expect([saved(server, "Mia").experience, offered(server)]).toEqual([20, offers]);
  });

  test("a talent that is taken in another channel uses up the level, and reaches the adventure", async () => {
    const { server } = await atLevelTwo();
    const [[talent, other]] = offered(server);
    server.place = { channel: "elsewhere" };
    await server.play(`ana: /character learn talent:${talent}`);
    server.place = {};
    expect(await server.refusal(`ana: /character learn talent:${other}`)).toContain("no talent to pick");
    await server.play(TO_THE_BOUT);
    expect(rules.creatureOf(server.fight.state, "Mia").talents).toEqual([talent]);
    await server.play("ana: /undo \n ana: /undo \n ana: /undo \n ana: /loot");
    expect([saved(server, "Mia").talents, offered(server).length]).toEqual([[talent], 1]);
  });

  test("a single fight pays once however often it is reopened, and a ready-made hero keeps it all", async () => {
    const fight = `ana: /spawn enemy:${rules.spawnable(library)[0].name} name:Foe`;
    const win = "ana: /combat start \n ana: /gm set who:Foe life:0 \n ana: /loot";
    const server =
      await TestServer.after(`ana: /combat new rules:${game} \n ana: /join character:${HEROES[game][0]} name:Mia
      ${fight} \n ${win} \n ana: /combat rematch \n ${win}`);
    expect((await server.play("ana: /character keep")).choices.map(({ label }) => label)).toEqual(["My talents"]);
    await server.play("ana: /undo");
    expect(saved(server, "Mia").experience).toBe(10);
    await server.play("ana: /loot \n ana: /undo \n ana: /loot");
    expect(saved(server, "Mia").experience).toBe(20);
  });

  test("every class is offered three at each level, two heroes differ, and experience by an edit is marked", async () => {
    const server = new TestServer();
    for (const { name } of rules.joinable(library)) {
      const learnt = [];
      for (const user of [`${name}-a`, `${name}-b`]) {
        await server.run(user, "character create", { name: "Own", from: name, rules: game });
        await server.run(user, "character edit", { name: "Own", stats: "experience=410" });
        const hero = () => charactersOf(server.store, server.caller(user))[0];
        for (let level = 2; level <= 10; level += 1) {
          const offer = talentsOffered(hero(), library);
          expect(offer, `${name} ${level}`).toHaveLength(3);
          learn(server.store, hero(), offer[user.endsWith("a") ? 0 : 2]);
        }
        expect([hero().creature.talents?.length, talentsOffered(hero(), library)]).toEqual([9, []]);
        learnt.push(hero().creature.talents?.toSorted());
      }
      expect(learnt[0]).not.toEqual(learnt[1]);
    }
    await server.play(`ana: /combat new rules:${game}`);
    const { heard } = await server.run(`${HEROES[game][0]}-a`, "join", { character: "Own" });
    expect(heard).toMatch(/✏️ like \w+, but Experience \+410$/m);
  });

  test("a party of level 10 learns all its talents by the first button, and wins a fight by it", async () => {
    const server = new TestServer();
    await server.play(
      `ana: /combat new encounter:${library.encounters?.[0].name} difficulty:off \n ana: /gm auto mode:on`,
    );
    for (const { name } of rules.joinable(library)) {
      await server.run("ana", "character create", { name: `My ${name}`, from: name, rules: game });
      await server.run("ana", "character edit", { name: `My ${name}`, stats: "experience=410" });
      await server.run("ana", "join", { character: `My ${name}` });
      for (let level = 2; level <= 10; level += 1) {
        expect((await server.tap("ana", (await server.play("ana: /character learn")).choices[0])).ok).toBe(true);
      }
    }
    await server.play("ana: /combat start");
    for (let taps = 0; taps < 300 && !server.fight.row.over; taps += 1) {
      await server.autopilotAnswers();
      expect((await server.tap("ana", (await server.play("ana: /combat status")).choices[0])).ok).toBe(true);
    }
    expect(server.fight.standing).toMatchObject({ phase: "over", winner: "heroes" });
  });

  test("every talent for some classes is of use to each of them", () => {
    const useless = talentsIn(library).flatMap((talent) =>
      library.creatures
        .filter((block) => talent.classes.includes(block.name) && !rules.canGain?.(block, belongingOf(talent), library))
        .map(({ name }) => `${talent.name} for ${name}`),
    );
    expect(useless).toEqual([]);
  });

  test("a pack's own talent must give something", async () => {
    const pack = `pack: odd\nrules: ${game}\ntalents: [{ name: Idle }]`;
    expect((await new TestServer().upload("admin", "pack import", "odd.yaml", pack)).text).toContain(
      "must give something",
    );
  });

  test.each([
    ["party", 30],
    ["classes", undefined],
  ])("a fight that is fitted to the %s", async (fittedTo, life) => {
    const server = new TestServer();
    await server.upload("admin", "pack import", "duel.yaml", duelPack(game, `fittedTo: ${fittedTo}`));
    await server.play(`ana: /character create name:Mia from:${HEROES[game][0]} rules:${game}
      ana: /character edit name:Mia life:30
      ana: /adventure start name:The Duel \n ana: /join \n ana: tap Begin \n ana: /adventure choose option:Spar`);
    await server.dispatcher.answer(server.caller("ana"), {
      kind: "command",
      name: "adventure choose",
      options: { option: "fight" },
    });
    const lives = new Set();
    await fitFor(server.fight, async ({ state, fights }) => {
      lives.add(rules.report(JSON.parse(state)).combatants[0].life);
      return { ...noTrial(), fights, commands: 1e6 };
    });
    expect([...lives]).toEqual([
      life ?? Reflect.get(library.creatures.find(({ name }) => name === HEROES[game][0]) ?? {}, "life"),
    ]);
    expect(server.combatant("Mia")?.life).toBe(30);
  });
});

test("play --json has the level and experience of heroes, saved or not, and of nobody else", async () => {
  const session = newSession(1);
  await session.run("ana", { name: "character create", options: { name: "Mia", from: "Wizard" } });
  await session.run("ana", { name: "combat new", options: {} });
  for (const character of ["Mia", "Warrior"]) await session.run("ana", { name: "join", options: { character } });
  await session.run("ana", { name: "spawn", options: { enemy: "Goblin" } });
  await session.run("ana", { name: "gm give", options: { who: "Mia", xp: 45 } });
  const reply = await session.run("ana", { name: "gm give", options: { who: "Warrior", xp: 5 } });
  const { combatants } = JSON.parse(JSON.stringify(resultOf(session, reply, "ana").state));
  expect(combatants.map(({ level, xp }) => [level, xp])).toEqual([
    [3, 45],
    [1, 5],
    [undefined, undefined],
  ]);
});
