import { standardFights } from "../../src/app/standard-fights.ts";
import { starterPack } from "../../src/content/library.ts";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import { DIFFICULTIES, type Difficulty, type Level } from "../../src/engine/levels.ts";
import { namesOf } from "../../src/engine/names.ts";
import { asPlayed, playTrial } from "../../src/fights/autopilot/fitting.ts";
import type { Fight } from "../../src/fights/fight.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { heroesOf, type Played, playAdventure } from "../adventurer.ts";
import { FIGHTS, games, MIX, measured, opened, percent, row, share, wanted } from "./measuring.ts";

const SIZES = [1, 2, 3, 4, 5];
/** Other numbers give other mixes of heroes. */

const RUNS = Number(process.env.RUNS ?? 2);

/** How often a fitted fight is won by players who tap the first button, but never a spell. */
function withoutMagic(rules: RuleSet, state: string, level: Level): number {
  const start: unknown = JSON.parse(state);
  rules.fitting?.forgetMagic(start);
  return share(measured(rules, JSON.stringify(start), level, "novice"));
}

/** Parties begin with another hero for each `turn` and size, so that all of them come up. */
function partyOf(rules: RuleSet, size: number, turn: number): string[] {
  const heroes = heroesOf(rules);
  return SIZES.slice(0, size).map((index) => heroes[(MIX + turn + size + index) % heroes.length] ?? "");
}

async function fittedFight(rules: RuleSet, encounter: string, difficulty: Difficulty, party: readonly string[]) {
  const joins = party.map((character) => ({ name: "join", options: { character } }));
  const calls = [{ name: "combat new", options: { rules: rules.name, encounter, difficulty } }, ...joins];
  const fight = await opened(calls.map((call) => ({ user: "gm", call })));
  const began = process.cpuUsage();
  const { state, level } = await asPlayed(fight, async (task) => playTrial(task));
  const seconds = process.cpuUsage(began).user / 1e6;
  const plain = difficulty === "easy" ? ` / ${percent(withoutMagic(rules, state, level))}` : "";
  const trial = measured(rules, state, level, "novice");
  return { seconds, cell: percent(share(trial)) + plain, ...trial };
}

export async function printFitted(): Promise<void> {
  console.log(`\nFitted: how often the first button wins ${FIGHTS} fights, and on easy also without any spell.\n`);
  row(["Fight", "Difficulty", ...SIZES.map(String), "Rounds", "On their feet", "Fitting (s)"]);
  console.log(`|---|---|${"--:|".repeat(SIZES.length + 3)}`);
  for (const rules of games.filter(({ fitting }) => fitting)) {
    const encounters = namesOf(standardFights(rules.name));
    for (const name of wanted(encounters)) {
      for (const difficulty of wanted(DIFFICULTIES.filter((each) => each !== "off"))) {
        const turn = encounters.indexOf(name) + 2 * DIFFICULTIES.indexOf(difficulty);
        const results = [];
        for (const size of SIZES) results.push(await fittedFight(rules, name, difficulty, partyOf(rules, size, turn)));
        const onFeet = Math.min(...results.map(({ turns, turnsDown }) => 1 - turnsDown / turns));
        row([
          name,
          difficulty,
          ...results.map(({ cell }) => cell),
          Math.max(...results.map(({ rounds }) => rounds / FIGHTS)).toFixed(1),
          percent(onFeet),
          Math.max(...results.map(({ seconds }) => seconds)).toFixed(1),
        ]);
      }
    }
  }
}

/** The least chances among some fights that have been fitted and started. */
class Worst {
  private readonly chances = { first: 1, plain: 1 };

  note({ rules, state, level }: Fight): void {
    const [json, { chances }] = [JSON.stringify(state), this];
    chances.first = Math.min(chances.first, share(measured(rules, json, level, "novice")));
    chances.plain = Math.min(chances.plain, withoutMagic(rules, json, level));
  }

  get cells(): string[] {
    return [percent(this.chances.first), percent(this.chances.plain)];
  }
}

export async function printOpening(): Promise<void> {
  const [rules] = RULE_SETS;
  const [adventure] = (rules && starterPack(rules).content.adventures) ?? [];
  if (!rules || !adventure) throw new Error("There is no first adventure");
  console.log(
    `\nThe first fight of ${adventure.name} on easy: the worst of the mixed parties and those of one class.\n`,
  );
  console.log("| Heroes | First button | No spell |\n|--:|--:|--:|");
  for (const size of SIZES) {
    const worst = new Worst();
    const parties = heroesOf(rules).flatMap((hero, turn) => [partyOf(rules, size, turn), Array(size).fill(hero)]);
    for (const [seed, party] of parties.entries()) {
      await playAdventure(adventure.name, party, MIX + seed, (fight) => {
        worst.note(fight);
        return false;
      });
    }
    row([String(size), ...worst.cells]);
  }
}

export async function printAdventures(): Promise<void> {
  console.log(
    `\nAdventures on easy, each tapped through ${RUNS} times, with the chances in the worst of those fights.\n`,
  );
  console.log("| Adventure | Heroes | Taps | Fights | Lost | First button | No spell |\n|---|--:|--:|--:|--:|--:|--:|");
  for (const rules of games) {
    for (const name of wanted(namesOf(starterPack(rules).content.adventures ?? []))) {
      for (const size of [1, 4]) {
        const [runs, worst]: [Played[], Worst] = [[], new Worst()];
        const note = (fight: Fight) => {
          worst.note(fight);
          return true;
        };
        for (let seed = 1; seed <= RUNS; seed += 1)
          runs.push(await playAdventure(name, partyOf(rules, size, seed), MIX + seed, note));
        const sum = (count: keyof Played) => runs.reduce((total, run) => total + run[count], 0);
        row([
          name,
          String(size),
          (sum("taps") / RUNS).toFixed(0),
          (sum("fights") / RUNS).toFixed(1),
          percent(sum("lost") / sum("fights")),
          ...worst.cells,
        ]);
      }
    }
  }
}
