import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { IN_MEMORY, openDatabase } from "../../src/storage/file/database.ts";
import { linksIn } from "../../src/storage/tables/links.ts";
import { scratchFolder } from "../support/bot.ts";
import { GM } from "../support/test-fight.ts";
import { verifyRecord } from "../support/verify.ts";
import { FixtureServer } from "./fixture-server.ts";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));

function serverIn(path: string): FixtureServer {
  const db = openDatabase(path);
  // These tests play thousands of commands, and none is about a power cut.
  db.$client.pragma("synchronous = OFF");
  onTestFinished(() => void db.$client.close());
  return new FixtureServer(db);
}

describe.each(readdirSync(FIXTURES))("what release %s wrote", (release) => {
  const read = (name: string) => readFileSync(join(FIXTURES, release, name));
  const has = (name: string) => existsSync(join(FIXTURES, release, name));
  const json = (name: string) => JSON.parse(String(read(name)));
  const fights = Object.entries<object>(json("states.json"));
  const hasAdventures = has("adventures.json");
  const adventures = hasAdventures ? Object.entries<object>(json("adventures.json")) : [];

  function copy(): string {
    const path = join(scratchFolder(), "khumaar.db");
    copyFileSync(join(FIXTURES, release, "khumaar.db"), path);
    return path;
  }

  const openCopy = () => serverIn(copy());

  async function expectToFinish(server: FixtureServer, channel: string): Promise<void> {
    const record = await server.finish(channel);
    expect(server.state(channel)).toMatchObject({ phase: "over", winner: expect.any(String) });
    expect(verifyRecord(record).recordHash).toBe(server.fight(channel).details.head.hash);
  }

  test.each(fights)("its %s fight stands as it did, and plays on to a record that holds", async (channel, state) => {
    const server = openCopy();
    expect(server.state(channel)).toMatchObject({ ...state, phase: "fight" });
    await expectToFinish(server, channel);
  });

  test.each(fights)("its %s fight can be undone to its setup, and played again", async (channel) => {
    const server = openCopy();
    while (server.fight(channel).standing.phase === "fight") {
      const { current } = server.fight(channel).details.head;
      await server.runAgreed(channel, "undo");
      expect(server.fight(channel).details.head.current).toBeLessThan(current);
    }
    await server.run(channel, "gm", "combat start");
    await expectToFinish(server, channel);
  });

  test.each(adventures)(
    "its adventure in %s stands as it did, is undone, and goes on to its end",
    async (channel, state) => {
      const server = openCopy();
      expect(server.state(channel)).toMatchObject(state);
      await server.run(channel, "gm", "undo");
      expect(server.state(channel)).not.toMatchObject(state);
      const record = await server.finish(channel);
      expect(server.state(channel)).toMatchObject({ phase: "over", scene: "Home" });
      expect(verifyRecord(record).recordHash).toBe(server.fight(channel).details.head.hash);
    },
  );

  test.runIf(hasAdventures)("its band joins, and its pack's adventure is played", async () => {
    const server = openCopy();
    await server.run("lobby", "gm", "combat new", { rules: "warband" });
    const [{ owner }, ...others] = server.fight("warband").rosterFor(null);
    await server.run("lobby", owner ?? "", "join", { character: "Old Guard" });
    expect(server.fight("lobby").rosterFor(null)).toHaveLength(
      others.filter((seat) => seat.owner === owner).length + 1,
    );

    const fresh = serverIn(IN_MEMORY);
    await fresh.run("lobby", "gm", "pack import", { file: { name: "pack.yaml", bytes: read("pack.yaml") } });
    await fresh.run("lobby", "gm", "adventure start", { name: "The Lantern" });
    await fresh.run("lobby", "gm", "join", { character: "Warrior" });
    expect(await fresh.finish("lobby")).toContain("Stilts");
  });

  test.runIf(has("expedition.json"))("its expedition stands as it did, and goes on to its end", async () => {
    const server = openCopy();
    expect(server.state("expedition")).toMatchObject(json("expedition.json"));
    await expectToFinish(server, "expedition");
  });

  test.runIf(has("dungeon.json"))("its dungeon keeps its fog, its mark and its lock, and is played out", async () => {
    const server = openCopy();
    expect({ state: server.state("dungeon"), sight: server.sight("dungeon") }).toMatchObject(json("dungeon.json"));
    await expect(server.run("dungeon", "cy", "join", { character: "Knight" })).rejects.toThrow(/locked/);
    await expectToFinish(server, "dungeon");
  });

  test.runIf(has("hero.json"))("its hero has their experience, talents and trophy, and learns on", async () => {
    const server = openCopy();
    const hero = json("hero.json");
    expect(await server.growthOf("Mira")).toEqual(hero);
    expect(await server.read("home", "gm", "party")).toMatch(/Mira.*The Lantern.*Home/s);
    await server.learn("home", "Mira");
    expect((await server.growthOf("Mira")).talents).toEqual([...hero.talents, expect.any(String)]);
  });

  test.runIf(has("links.json"))("its links still lead to their channel, each with its rights", () => {
    const db = openDatabase(copy());
    onTestFinished(() => void db.$client.close());
    const { madeAt, secrets } = json("links.json");
    const place = { guild: "club", channel: "quest", user: "ana" };
    expect(Object.values<string>(secrets).map((secret) => linksIn(db).find(secret, madeAt))).toMatchObject([
      { ...place, kind: "player", name: "ana" },
      { ...place, kind: "hero", hero: "Vesna" },
      { ...place, kind: "watch" },
    ]);
  });

  test("its closed fight gives the record that it gave", async () => {
    const { messages } = await openCopy().run("closed", "gm", "combat export");
    expect(verifyRecord(String(messages[0].file?.bytes)).recordHash).toBe(json("record.json").hash);
  });

  test("its reaction, saved character, server pack and settings are still there", async () => {
    const server = openCopy();
    expect(server.fight("seals").standing.waitingFor).not.toBeNull();
    expect(await server.read("lobby", "gm", "settings show")).toContain("2 days");
    await server.run("lobby", "gm", "combat new");
    await server.run("lobby", "ana", "join", { character: "Vesna" });
    await server.run("lobby", "gm", "spawn", { enemy: "Bog Imp" });
    expect(server.state("lobby")).toMatchObject({ combatants: [{ name: "Vesna" }, { name: "Bog Imp", life: 6 }] });
  });

  test("its creatures have every field of today's, in fights, saved characters and packs", async () => {
    const server = openCopy();
    await server.run("lobby", "gm", "combat new");
    await server.run("lobby", "ana", "join", { character: "Vesna" });
    await server.run("lobby", "gm", "spawn", { enemy: "Bog Imp" });
    for (const channel of ["lobby", ...fights.map(([name]) => name)]) {
      const { rules, state } = server.fight(channel);
      for (const { name } of rules.roster(state, GM)) {
        const creature = rules.creatureOf(state, name);
        expect(creature, name).toEqual(rules.format.creatures.entry.parse(creature));
      }
    }
  });

  test("its saved character can be given an icon, which a fight then shows", async () => {
    const server = openCopy();
    const { form } = await server.run("lobby", "ana", "character edit", { name: "Vesna" });
    expect(form?.boxes[0].text).toMatch(/^icon:/m);
    await server.run("lobby", "ana", "character edit", { name: "Vesna", stats: "icon: 🦊" });
    await server.run("lobby", "gm", "combat new");
    await server.run("lobby", "ana", "join", { character: "Vesna" });
    const fight = server.fight("lobby");
    expect(fight.sceneFor(null).figures).toMatchObject([{ icon: "🦊" }]);
  });

  test("its record still holds", () => {
    const record = String(read("record.json"));
    expect(verifyRecord(record).recordHash).toBe(JSON.parse(record).hash);
  });

  test("its pack can be imported and used", async () => {
    const server = serverIn(IN_MEMORY);
    await server.run("lobby", "gm", "pack import", { file: { name: "pack.yaml", bytes: read("pack.yaml") } });
    await server.run("lobby", "gm", "combat new");
    await server.run("lobby", "gm", "spawn", { enemy: "Bog Imp" });
    expect(server.state("lobby")).toMatchObject({ combatants: [{ name: "Bog Imp", life: 6 }] });
  });
});
