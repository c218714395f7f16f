// How the levels of the autopilot do in the starter fights, and against each other.
import { type StandardFight, standardFights } from "../../src/app/standard-fights.ts";
import { starterPack } from "../../src/content/library.ts";
import { pilotOf, playOut } from "../../src/engine/autopilot/simulation.ts";
import { quickDice } from "../../src/engine/dice/dice.ts";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import { LEVELS, type Level } from "../../src/engine/levels.ts";
import { byName, namesOf } from "../../src/engine/names.ts";
import { fittedTo, starterFights } from "../starter-fights.ts";
import {
  FIGHTS,
  FIRST_SEED,
  fightsOf,
  games,
  MASTER_FIGHTS,
  measured,
  opened,
  percent,
  row,
  share,
  wanted,
} from "./measuring.ts";

export async function printWritten(): Promise<void> {
  console.log(
    `As written, against skilled enemies: how often the party, or the first band, wins ${FIGHTS} fights, and as master ${MASTER_FIGHTS}.\n`,
  );
  console.log("| Game | Fight | First button | Skilled | Master |\n|---|---|--:|--:|--:|");
  for (const rules of games) {
    const fights = standardFights(rules.name);
    for (const { name, setup } of fights.filter(({ name }) => wanted(namesOf(fights)).includes(name))) {
      // Two bands play at the same level, so a master on both sides would show nothing new.
      const isShown = (level: Level) => level !== "master" || rules.fitting;
      const state = JSON.stringify((await opened(setup)).state);
      row([
        rules.name,
        name,
        ...LEVELS.map((level) => (isShown(level) ? percent(share(measured(rules, state, "skilled", level))) : "")),
      ]);
    }
  }
}

/** The same heroes on both sides of a bare map, or among rivals the same band twice. */
function mirrorsOf(rules: RuleSet): StandardFight[] {
  const { content } = starterPack(rules);
  const joinable = namesOf(rules.joinable(content));
  const open = (map?: string) => ({ user: "gm", call: { name: "combat new", options: { rules: rules.name, map } } });
  const join = (user: string, character: string) => ({ user, call: { name: "join", options: { character } } });
  const spawn = (enemy: string) => ({ user: "gm", call: { name: "spawn", options: { enemy } } });
  if (!content.encounters) {
    const bands = joinable.filter((name) => !byName(name, content.creatures));
    return bands.map((name) => ({ name, setup: [open(), join("ana", name), join("bo", name)] }));
  }
  return [2, 4, 6].map((size) => ({
    name: `The first ${size} heroes`,
    setup: [open("12x8"), ...joinable.slice(0, size).flatMap((hero) => [join("ana", hero), spawn(hero)])],
  }));
}

/** How often one level beats another, when it takes each side in turn. An undecided fight counts against it. */
function mirrored(rules: RuleSet, state: unknown, level: Level, rival: Level): number {
  const wins = rules.sides.contenders(state).flatMap((side) => {
    const pilot = pilotOf(
      rules,
      new Map(rules.sides.contenders(state).map((each) => [each, each === side ? level : rival])),
    );
    return Array.from(
      { length: fightsOf(level) },
      (_, fight) => playOut(rules, structuredClone(state), quickDice(FIRST_SEED + fight), pilot).winner === side,
    );
  });
  return wins.filter(Boolean).length / wins.length;
}

export async function printMirrors(): Promise<void> {
  console.log(`\nMirror matches, of ${FIGHTS} fights on each side, and ${MASTER_FIGHTS} for the master.\n`);
  console.log("| Game | Both sides | Skilled beats novice | Master beats skilled |\n|---|---|--:|--:|");
  for (const rules of games) {
    for (const { name, setup } of mirrorsOf(rules)) {
      const { state } = await opened(setup);
      row([
        rules.name,
        name,
        percent(mirrored(rules, state, "skilled", "novice")),
        percent(mirrored(rules, state, "master", "skilled")),
      ]);
    }
  }
}

export async function printLadder(): Promise<void> {
  console.log(
    `\nThe ladder on normal: how often the first four heroes win ${FIGHTS} fights, and as master ${MASTER_FIGHTS}.\n`,
  );
  console.log("| From | Fight | First button | Skilled | Master | Depth |\n|---|---|--:|--:|--:|--:|");
  const fights = games.flatMap((rules) => starterFights(rules).map((fight) => ({ rules, fight, name: fight.name })));
  for (const { rules, fight, name } of fights.filter(({ name }) => wanted(namesOf(fights)).includes(name))) {
    const { state, level } = await fittedTo(rules, fight, "normal");
    const shares = LEVELS.map((players) => share(measured(rules, state, level, players)));
    const [first = 0, , master = 0] = shares.map((each) => Math.round(each * 100));
    row([fight.from ?? rules.name, name, ...shares.map(percent), Number.isNaN(master) ? "" : String(master - first)]);
  }
}
