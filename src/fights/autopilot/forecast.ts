import { levelsOf } from "../../engine/autopilot/simulation.ts";
import { addTrial, noTrial, type Trial } from "../../engine/autopilot/trial.ts";
import { NO_CONTENT } from "../../engine/content.ts";
import { quickDice } from "../../engine/dice/dice.ts";
import { decide, playOn } from "../../engine/game/decide.ts";
import { quickLevel } from "../../engine/levels.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { CHANNEL } from "../../engine/viewer.ts";
import type { Fight } from "../fight.ts";
import type { RunTrial, TrialTask } from "./fitting.ts";

const FIGHTS = { atOnce: 10, most: 100 };
/** A forecast comes after each change of a lobby, so it is rough and cheap. Fewer fights would tell nothing. */
const FORECAST = { mostCommands: 5000, mostSteps: 4_000_000, leastFights: 20 };
/** Even copying a larger one would hold up other fights. */
const LARGEST_STATE = 2 ** 18;

export type Sampled = Pick<TrialTask, "rules" | "state" | "levels">;

/** How many fights in ten a lobby's party would win as it is written. It knows only of the enemies that the channel does. */
export async function winsOf(fight: Fight, run: RunTrial): Promise<number | undefined> {
  const { rules, level } = fight;
  // Under fog it would be about the first room alone.
  if (fight.standing.phase !== "setup" || !rules.fitting || fight.isFogged) return undefined;
  if ((rules.fitting.difficultyOf(fight.state) ?? "off") !== "off") return undefined;
  const whole = JSON.stringify(fight.state);
  if (whole.length > LARGEST_STATE) return undefined;
  const seen: unknown = JSON.parse(whole);
  rules.secrets.blur?.(seen, CHANNEL);
  const state = JSON.stringify(seen);
  const levels = levelsOf(rules, seen, quickLevel(level));
  if (decide(rules, playOn(rules, seen, quickDice(0)), { verb: "start" }, NO_CONTENT)) return undefined;

  const isSpent = ({ commands, steps }: Trial) => commands >= FORECAST.mostCommands || steps >= FORECAST.mostSteps;
  const sum = await sample({ rules: rules.name, state, levels }, run, isSpent);
  return sum.fights < FORECAST.leastFights ? undefined : winsInTen(sum);
}

/** Simulates a fight in small batches, so that other jobs get their turn, until there are enough or the budget is spent. */
export async function sample(fight: Sampled, run: RunTrial, isSpent: (sum: Trial) => boolean): Promise<Trial> {
  const sum = noTrial();
  while (sum.fights < FIGHTS.most && !isSpent(sum)) {
    const trial = await run({ ...fight, fights: Math.min(FIGHTS.atOnce, FIGHTS.most - sum.fights), seed: sum.fights });
    if (trial.fights === 0) break;
    addTrial(sum, trial);
  }
  return sum;
}

export function winsInTen({ wins, fights }: Trial): number {
  return Math.round((10 * wins) / fights);
}

/** The line of the stored forecast, unless the lobby has changed since. */
export function describeForecast({ details: { forecast }, stamp, level }: Fight): Phrase[] {
  if (forecast?.moment !== stamp.moment) return [];
  return [say("lobby-forecast", { wins: forecast.wins, level: say(`level-${quickLevel(level)}`) })];
}
