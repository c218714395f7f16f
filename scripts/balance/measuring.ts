import { levelsOf } from "../../src/engine/autopilot/simulation.ts";
import { addTrial, noTrial, runTrial, type Trial } from "../../src/engine/autopilot/trial.ts";
import type { Call } from "../../src/engine/game/request.ts";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import type { Level } from "../../src/engine/levels.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { namesOf } from "../../src/engine/names.ts";
import type { Fight } from "../../src/fights/fight.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { newSession } from "../adventurer.ts";

export const FIGHTS = Number(process.env.FIGHTS ?? 200);
/** The master is several hundred times slower than the others. */
export const MASTER_FIGHTS = Number(process.env.MASTER_FIGHTS ?? 20);
/** Another number brings other heroes and other seeds, to show how much of a figure is luck. */
export const MIX = Number(process.env.MIX ?? 0);
/** A fitting's own seeds are small numbers, so these fights are new ones. */
export const FIRST_SEED = 1_000_000;

const asked = process.argv.slice(2);
export const wanted = <T extends string>(all: readonly T[]) =>
  all.some((one) => asked.includes(one)) ? all.filter((one) => asked.includes(one)) : all;
export const games = RULE_SETS.filter(({ name }) => wanted(namesOf(RULE_SETS)).includes(name));
export const percent = (share: number) => (Number.isNaN(share) ? "" : `${Math.round(share * 100)}%`);
export const fightsOf = (level: Level) => (level === "master" ? MASTER_FIGHTS : FIGHTS);
export const share = ({ wins, fights }: Trial) => wins / fights;
export const row = (cells: readonly string[]) => console.log(`| ${cells.join(" | ")} |`);

export async function opened(setup: readonly { user: string; call: Call }[]): Promise<Fight> {
  const session = newSession();
  for (const { user, call } of setup) await session.run(user, call);
  if (!session.fight) throw new Error("A starter fight could not be opened");
  return session.fight;
}

export function measured(rules: RuleSet, state: string, gms: Level, players: Level): Trial {
  const start: unknown = JSON.parse(state);
  const own = rules.sides.contenders(start).filter((side) => !rules.sides.isGms(start, side));
  const levels = levelsOf(rules, start, gms, new Map(own.map((side) => [side, players])));
  const sum = noTrial();
  while (sum.fights < fightsOf(players)) {
    const trial = runTrial(rules, state, levels, 1, FIRST_SEED + sum.fights);
    // A fight that was given up counts as lost, and as one of the most rounds.
    addTrial(sum, trial.fights > 0 ? trial : { ...trial, fights: 1, rounds: LIMITS.autopilotRounds });
  }
  return sum;
}
