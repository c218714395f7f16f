// Writes what users may have written against this release into a folder of tests/fixtures, with the results that it
// gives: the registered commands, a script of each game, and the buttons of the folder's open fights.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { COMMANDS } from "../src/commands/index.ts";
import { definitionsOf } from "../src/discord/connection/definitions.ts";
import type { Action } from "../src/engine/game/orders.ts";
import { callFor, lineOf } from "../src/engine/game/request.ts";
import { IN_MEMORY, openDatabase } from "../src/storage/file/database.ts";
import { storeIn } from "../src/storage/store.ts";
import { resultOf } from "../src/terminal/json.ts";
import { readLine } from "../src/terminal/script.ts";
import { Session } from "../src/terminal/session.ts";
import { choicesOf } from "../src/views/message.ts";
import { FixtureServer } from "../tests/storage/fixture-server.ts";
import { legalActions, SeededRandom } from "../tests/support/seeded-random.ts";

const SEED = "promises";
const MOST_ACTIONS = 200;

/** The autopilot may get better, so the GM types for the enemies. */
const SETUPS = {
  quest: `gm: /combat new rules:quest map:7x5
    ana: /join character:Warrior
    bo: /join character:Healer
    cy: /join character:Wizard
    gm: /spawn enemy:Goblin Shaman
    gm: /spawn enemy:Wolf
    gm: /spawn enemy:Bandit
    gm: /combat start`,
  seals: `gm: /combat new rules:seals map:7x5
    gm: /gm terrain at:A1:B5 kind:earth
    ana: /join character:Pistoleer
    bo: /join character:Petros Warden
    cy: /join character:Summoner
    gm: /spawn enemy:Brigand
    gm: /spawn enemy:Pikeman
    gm: /combat start`,
  warband: `gm: /combat new rules:warband gold:12
    ana: /join character:Paladin
    ana: /join character:Priest
    bo: /join character:Druid
    bo: /join character:Grunt
    gm: /combat start`,
  rulings: `gm: /combat new rules:quest map:7x5
    ana: /join character:Warrior
    bo: /join character:Archer
    gm: /spawn enemy:Goblin champion:giant
    gm: /gm give who:Warrior xp:45 coins:10 spell:Sleep
    ana: /give to:Archer coins:4
    gm: /gm wounds mode:on
    gm: /gm lock mode:on
    gm: /gm fog mode:on
    gm: /combat start surprise:true
    gm: /gm effect who:Warrior effect:mark prone for 2 rounds
    gm: /gm effect who:Archer effect:damage 1d3`,
  // It stops short of the first fight, which is fitted by the autopilot's play.
  adventure: `ana: /adventure start name:Who Stole the Morning?
    ana: /join character:Warrior
    bo: /join character:Wizard
    ana: /adventure choose option:Begin
    bo: /adventure choose option:Look in the yard
    ana: /adventure choose option:Stop the goblins`,
};

const folder = fileURLToPath(new URL(`../tests/fixtures/${process.argv[2]}`, import.meta.url));
if (!existsSync(join(folder, "khumaar.db")) || existsSync(join(folder, "commands.json"))) {
  console.error("Name a folder that `npm run fixtures` has just made. A release's fixtures never change.");
  process.exit(1);
}

const write = (name: string, lines: readonly string[]) => writeFileSync(join(folder, name), `${lines.join("\n")}\n`);

/** Plays a game, mostly as the autopilot would and now and then at random. */
async function recordScript(game: string, setup: string): Promise<void> {
  const session = new Session({ store: storeIn(openDatabase(IN_MEMORY)), language: "en", seed: SEED, folder });
  const random = new SeededRandom(1);
  const [script, results]: [string[], string[]] = [[], []];
  let lastState = "";

  async function play(line: string) {
    const read = readLine(line) ?? assert.fail(line);
    const reply = await session.play(read);
    assert.ok(reply?.ok, `${line}: ${JSON.stringify(reply?.messages)}`);
    const { state, adventure } = resultOf(session, reply, "user" in read ? read.user : "gm");
    script.push(line);
    results.push(
      JSON.stringify({ ok: true, state: JSON.stringify(state) === lastState ? undefined : state, adventure }),
    );
    lastState = JSON.stringify(state);
  }

  const act = (user: string, action: Action) => play(`${user}: ${lineOf(callFor(action))}`);

  for (const line of setup.split("\n")) await play(line.trim());
  for (let actions = 0; session.fight?.standing.phase === "fight"; actions += 1) {
    assert.ok(actions < MOST_ACTIONS, `The ${game} fight does not end`);
    const { fight } = session;
    const [seat = assert.fail()] = fight.awaited;
    const own = fight.rules.options(fight.state, seat.name).flatMap(({ action, unlisted }) => (unlisted ? [] : action));
    const chosen = JSON.stringify(fight.rules.choose(fight.state));
    const skilled = random.percent(70) ? own.find((action) => JSON.stringify(action) === chosen) : undefined;
    await act(fight.userOf(seat), skilled ?? random.among(own));
  }
  while (session.fight?.standing.phase === "aftermath") {
    const { fight } = session;
    const [healing] = fight.rules.holdsLoot?.(fight.state) ? legalActions(fight.rules, fight.state) : [];
    if (healing) await act(fight.userOf(fight.seat(healing.actor, "gm")), healing);
    else await play("ana: /loot");
  }
  write(`${game}.play`, [`# Played with --seed ${SEED}`, ...script]);
  write(`${game}.jsonl`, results);
}

/** What each control under an open fight's last message does, when its player taps it. */
async function recordButtons(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "khumaar-"));
  let copies = 0;
  const openCopy = () => {
    const path = join(scratch, `${copies++}.db`);
    copyFileSync(join(folder, "khumaar.db"), path);
    return new FixtureServer(openDatabase(path));
  };
  const lines: string[] = [];
  for (const channel of [
    ...Object.keys(JSON.parse(readFileSync(join(folder, "states.json"), "utf8"))),
    "shop",
    "expedition",
  ]) {
    const server = openCopy();
    const fight = server.fight(channel);
    const user = fight.awaited[0] ? fight.userOf(fight.awaited[0]) : fight.row.gm;
    const { messages } = await server.run(channel, "nobody", "combat status");
    for (const { id } of messages.flatMap(({ controls = [] }) => controls.flatMap(choicesOf))) {
      const copy = openCopy();
      await copy.tap(channel, user, id);
      lines.push(JSON.stringify({ channel, user, id, state: copy.state(channel) }));
    }
  }
  rmSync(scratch, { recursive: true });
  write("buttons.jsonl", lines);
}

for (const [game, setup] of Object.entries(SETUPS)) await recordScript(game, setup);
await recordButtons();
const withoutWording = (key: string, value: unknown) => (key.startsWith("description") ? undefined : value);
write("commands.json", [
  "[",
  definitionsOf(COMMANDS)
    .map((each) => JSON.stringify(each, withoutWording))
    .join(",\n"),
  "]",
]);
console.log(`Wrote ${folder}`);
