import { say } from "../../engine/phrase.ts";
import type { Odds } from "../../engine/simulation.ts";
import { levelsOf, noOdds } from "../../engine/simulation.ts";
import { UserError } from "../../engine/user-error.ts";
import { checkOrder } from "../../fights/directions.ts";
import { Fight } from "../../fights/fight.ts";
import { asPlayed } from "../../fights/fitting.ts";
import { describeOdds } from "../../views/odds.ts";
import { wordingOf } from "../../views/wording.ts";
import type { Workers } from "../../workers/jobs.ts";
import { trialsFor } from "../../workers/jobs.ts";
import type { OddsTask } from "../../workers/odds.ts";
import { type Command, command } from "../core/command.ts";
import { slowly } from "../core/reply.ts";

const PATIENCE_MS = 2500;
const MOST_FIGHTS = 10_000;
const FEW_FIGHTS = 30;

export const combatOdds: Command = command({
  name: "combat odds",
  access: "gm",
  options: {},
  run({ fight, services, caller }) {
    const {
      rules,
      locale,
      standing: { phase },
    } = fight;
    if (phase === "setup") checkOrder(fight, { verb: "start" });
    else if (phase !== "fight") throw new UserError(say("odds-decided"));

    // Later commands change the fight's own state in place.
    const asked = new Fight(services, fight.row, fight.details, structuredClone(fight.state), fight.settings);
    return slowly(
      async () => {
        const { state, level } = await asPlayed(asked, trialsFor(services.workers, caller.guild));
        const levels = levelsOf(rules, JSON.parse(state), level);
        return {
          state,
          levels,
          odds: await simulate(services.workers, caller.guild, { rules: rules.name, state, levels }),
        };
      },
      (context, { state, levels, odds }) => {
        const phrases = odds ? describeOdds(odds, rules, JSON.parse(state), levels) : [say("odds-too-slow")];
        const warning = odds && odds.fights < FEW_FIGHTS ? [say("odds-few")] : [];
        return context.tellPrivately([], { text: wordingOf(locale).lines([...phrases, ...warning]) });
      },
    );
  },
});

/** Gives nothing if a fight is too slow: leaving that one out would favour the quick endings. */
async function simulate(
  workers: Workers,
  guild: string,
  fight: Pick<OddsTask, "rules" | "state" | "levels">,
): Promise<Odds | undefined> {
  const deadline = performance.now() + PATIENCE_MS;
  let odds: Odds | undefined = noOdds();
  do odds = await workers.run(guild, "odds", { ...fight, odds, mostFights: MOST_FIGHTS });
  while (odds && odds.fights < MOST_FIGHTS && performance.now() < deadline);
  return odds;
}
