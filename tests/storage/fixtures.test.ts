import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { verifyRecord } from "../../src/commands/fight/verify.ts";
import { IN_MEMORY, openDatabase } from "../../src/storage/database.ts";
import { scratchFolder } from "../support/bot.ts";
import { GM } from "../support/drill.ts";
import { Club } from "./club.ts";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));

function clubIn(path: string): Club {
  const db = openDatabase(path);
  onTestFinished(() => void db.$client.close());
  return new Club(db);
}

describe.each(readdirSync(FIXTURES))("what release %s wrote", (release) => {
  const read = (name: string) => readFileSync(join(FIXTURES, release, name));
  const fights = Object.entries<object>(JSON.parse(String(read("states.json"))));

  function openCopy(): Club {
    const path = join(scratchFolder(), "khumaar.db");
    copyFileSync(join(FIXTURES, release, "khumaar.db"), path);
    return clubIn(path);
  }

  async function expectToFinish(club: Club, channel: string): Promise<void> {
    const record = await club.finish(channel);
    expect(club.state(channel)).toMatchObject({ phase: "over", winner: expect.any(String) });
    expect(verifyRecord(record).recordHash).toBe(club.table(channel).ledger.hash);
  }

  test.each(fights)("its %s fight stands as it did, and plays on to a record that holds", async (channel, state) => {
    const club = openCopy();
    expect(club.state(channel)).toMatchObject({ ...state, phase: "fight" });
    await expectToFinish(club, channel);
  });

  test.each(fights)("its %s fight can be undone to its setup, and played again", async (channel) => {
    const club = openCopy();
    while (club.table(channel).standing.phase === "fight") {
      const { head } = club.table(channel).ledger;
      await club.runAgreed(channel, "undo");
      expect(club.table(channel).ledger.head).toBeLessThan(head);
    }
    await club.run(channel, "gm", "combat start");
    await expectToFinish(club, channel);
  });

  test("its reaction, saved character, server pack and settings are still there", async () => {
    const club = openCopy();
    expect(club.table("seals").standing.waitingFor).not.toBeNull();
    expect((await club.run("lobby", "gm", "settings show")).cards[0]?.text).toContain("2 days");
    await club.run("lobby", "gm", "combat new");
    await club.run("lobby", "ana", "join", { character: "Vesna" });
    await club.run("lobby", "gm", "spawn", { enemy: "Bog Imp" });
    expect(club.state("lobby")).toMatchObject({ combatants: [{ name: "Vesna" }, { name: "Bog Imp", life: 6 }] });
  });

  test("its creatures have every field of today's, in fights, saved characters and packs", async () => {
    const club = openCopy();
    await club.run("lobby", "gm", "combat new");
    await club.run("lobby", "ana", "join", { character: "Vesna" });
    await club.run("lobby", "gm", "spawn", { enemy: "Bog Imp" });
    for (const channel of ["lobby", ...fights.map(([name]) => name)]) {
      const { rules, state } = club.table(channel);
      for (const { name } of rules.roster(state, GM)) {
        const creature = rules.creatureOf(state, name);
        expect(creature, name).toEqual(rules.format.creatures.entry.parse(creature));
      }
    }
  });

  test("its saved character can be given an icon, which a fight then shows", async () => {
    const club = openCopy();
    const { form } = await club.run("lobby", "ana", "character edit", { name: "Vesna" });
    expect(form?.text).toMatch(/^icon:/m);
    await club.run("lobby", "ana", "character edit", { name: "Vesna", stats: "icon: 🦊" });
    await club.run("lobby", "gm", "combat new");
    expect((await club.run("lobby", "ana", "join", { character: "Vesna" })).cards[0]?.text).toContain("🦊");
  });

  test("its record still holds", () => {
    const record = String(read("record.json"));
    expect(verifyRecord(record).recordHash).toBe(JSON.parse(record).hash);
  });

  test("its pack can be imported and used", async () => {
    const club = clubIn(IN_MEMORY);
    await club.run("lobby", "gm", "pack import", { file: { name: "pack.yaml", bytes: read("pack.yaml") } });
    await club.run("lobby", "gm", "combat new");
    await club.run("lobby", "gm", "spawn", { enemy: "Bog Imp" });
    expect(club.state("lobby")).toMatchObject({ combatants: [{ name: "Bog Imp", life: 6 }] });
  });
});
