import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { IN_MEMORY, openDatabase } from "../../src/storage/database.ts";
import { plainText } from "../../src/views/text.ts";
import { scratchFolder } from "../support/bot.ts";
import { GM } from "../support/test-fight.ts";
import { verifyRecord } from "../support/verify.ts";
import { FixtureServer } from "./fixture-server.ts";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));

function serverIn(path: string): FixtureServer {
  const db = openDatabase(path);
  onTestFinished(() => void db.$client.close());
  return new FixtureServer(db);
}

describe.each(readdirSync(FIXTURES))("what release %s wrote", (release) => {
  const read = (name: string) => readFileSync(join(FIXTURES, release, name));
  const fights = Object.entries<object>(JSON.parse(String(read("states.json"))));
  const hasAdventures = existsSync(join(FIXTURES, release, "adventures.json"));
  const adventures = hasAdventures ? Object.entries<object>(JSON.parse(String(read("adventures.json")))) : [];

  function openCopy(): FixtureServer {
    const path = join(scratchFolder(), "khumaar.db");
    copyFileSync(join(FIXTURES, release, "khumaar.db"), path);
    return serverIn(path);
  }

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

  test("its reaction, saved character, server pack and settings are still there", async () => {
    const server = openCopy();
    expect(server.fight("seals").standing.waitingFor).not.toBeNull();
    expect(plainText((await server.run("lobby", "gm", "settings show")).messages[0].text)).toContain("2 days");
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
    expect(fight.rules.scene(fight.state, fight.viewerFor(null)).figures).toMatchObject([{ icon: "🦊" }]);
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
