import { addOutcome, noOdds, pilotOf, playOut } from "../../src/engine/autopilot/simulation.ts";
import type { Trial } from "../../src/engine/autopilot/trial.ts";
import { quickDice } from "../../src/engine/dice/dice.ts";
import { sha256 } from "../../src/engine/dice/seed.ts";
import { ruleSetNamed } from "../../src/rules/index.ts";
import { IN_THIS_THREAD, type JobName, type Workers } from "../../src/workers/jobs.ts";
import type { OddsTask } from "../../src/workers/odds.ts";

const COST = 8;

/** Workers that do a job of this kind only once for each input. Its result must depend on nothing else. */
export function remembering(job: JobName): Workers {
  const results = new Map<string, unknown>();
  return {
    async run(guild, name, input) {
      if (name !== job) return IN_THIS_THREAD.run(guild, name, input);
      const key = sha256(JSON.stringify(input));
      if (!results.has(key)) results.set(key, await IN_THIS_THREAD.run(guild, name, input));
      return structuredClone(results.get(key));
    },
  } as Workers;
}

/** Many tests open the same lobby, and so ask for the same trials. */
export const REMEMBERING_WORKERS: Workers = remembering("trial");

/** Most tests need a fight fitted, but not well. These workers charge more for a trial, so the fitting's budget ends it sooner. */
export const HASTY_WORKERS: Workers = {
  async run(guild, name, input) {
    const result = await REMEMBERING_WORKERS.run(guild, name, input);
    return name === "trial" ? Object.assign(result as Trial, { commands: (result as Trial).commands * COST }) : result;
  },
} as Workers;

/** The real odds are left to chance, and take seconds. These play one fight, from the state that those would get. */
export function withSeededOdds(workers: Workers): Workers {
  const simulate = ({ rules: name, state, levels, mostFights }: OddsTask) => {
    const [rules, odds] = [ruleSetNamed(name), noOdds()];
    const outcome = playOut(rules, JSON.parse(state), quickDice(1), pilotOf(rules, levels));
    while (odds.fights < mostFights) addOutcome(odds, outcome);
    return odds;
  };
  const run = async (guild: string, name: JobName, input: never) =>
    name === "odds" ? simulate(input) : workers.run(guild, name, input);
  return { run } as Workers;
}
