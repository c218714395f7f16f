import type { Trial } from "../engine/autopilot/trial.ts";
import { LIMITS } from "../engine/limits.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import type { RunTrial } from "../fights/autopilot/fitting.ts";
import { type Sampled, sample, winsInTen } from "../fights/autopilot/forecast.ts";

/** The most steps keep a slow fight's odds to a few seconds. Fewer than the least fights would tell nothing. */
const MOST_STEPS = 8_000_000;
const LEAST_FIGHTS = 10;

/** How many fights in ten the party wins, if that can be told, and the same in words. */
export async function oddsOf(fight: Sampled, run: RunTrial): Promise<{ wins?: number; told: Phrase[] }> {
  const sum = await sample(fight, run, (soFar) => soFar.steps >= MOST_STEPS || isEndless(soFar));
  const { fights } = sum;
  if (isEndless(sum)) return { told: [say("editor-endless")] };
  if (fights < LEAST_FIGHTS) return { told: [say("editor-too-slow")] };
  const [wins, rounds] = [winsInTen(sum), Math.round(sum.rounds / fights)];
  return {
    wins,
    told: [say("lobby-forecast", { wins, level: say("level-skilled") }), say("editor-rounds", { fights, rounds })],
  };
}

function isEndless({ fights, rounds }: Trial): boolean {
  return fights > 0 && rounds >= fights * LIMITS.autopilotRounds;
}
