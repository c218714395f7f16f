import { levelsOf, noOdds, type Odds } from "../../engine/autopilot/simulation.ts";
import { quickDice } from "../../engine/dice/dice.ts";
import { playOn } from "../../engine/game/decide.ts";
import { quickLevel } from "../../engine/levels.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { asPlayed } from "../../fights/autopilot/fitting.ts";
import { checkOrder } from "../../fights/changing/directions.ts";
import { Fight } from "../../fights/fight.ts";
import { describeOdds } from "../../views/screens/odds.ts";
import { wordingOf } from "../../views/words/wording.ts";
import { trialsFor, type Workers } from "../../workers/jobs.ts";
import type { OddsTask } from "../../workers/odds.ts";
import { type Command, command } from "../core/command.ts";
import { slowly } from "../core/reply.ts";

const PATIENCE_MS = 2500;
const MOST_FIGHTS = 10_000;
const FEW_FIGHTS = 30;

export const combatOdds: Command = command({
  name: "combat odds",
  access: "anyone",
  options: {},
  run({ fight, services, caller }) {
    const { rules, locale } = fight;
    if (!fight.isPlayedBy(caller.user.id)) throw new UserError(say("not-in-fight"));
    if (fight.standing.phase === "story") throw new UserError(say("adventure-between-fights"));
    if (isDecided(fight)) throw new UserError(say("odds-decided"));
    const asked = asKnownTo(fight, caller.user.id);
    if (isDecided(asked)) throw new UserError(say("odds-no-known-enemy"));
    const isPartial = fight.isFogged && !fight.viewerFor(caller.user.id).isGm;
    // The fog is left on a player's copy only if no enemy is in sight.
    if (isPartial && asked.isFogged) throw new UserError(say("odds-no-known-enemy"));
    if (asked.standing.phase === "setup") checkOrder(asked, { verb: "start" });

    return slowly(
      async () => {
        const { state, level } = await asPlayed(asked, trialsFor(services.workers, caller.guild));
        const levels = levelsOf(rules, JSON.parse(state), quickLevel(level));
        return {
          state,
          levels,
          odds: await simulate(services.workers, caller.guild, { rules: rules.name, state, levels }),
        };
      },
      (context, { state, levels, odds }) => {
        const phrases = odds ? describeOdds(odds, rules, JSON.parse(state), levels) : [say("odds-too-slow")];
        const warning = odds && odds.fights < FEW_FIGHTS ? [say("odds-few")] : [];
        if (isPartial) warning.push(say("odds-in-sight"));
        return context.tellPrivately([], { text: wordingOf(locale).lines([...phrases, ...warning]) });
      },
    );
  },
});

function isDecided({ standing: { phase } }: Fight): boolean {
  return phase !== "setup" && phase !== "fight";
}

/** A copy, since later commands change the fight's own state in place. A player's has none of the GM's secrets. */
function asKnownTo(fight: Fight, user: string): Fight {
  const { services, row, details, settings, rules } = fight;
  const copy = new Fight(services, row, details, structuredClone(fight.state), settings, fight.reader);
  if (fight.viewerFor(user).isGm) return copy;
  rules.secrets.blur?.(copy.state, fight.viewerFor(user));
  // It may have been the turn of somebody hidden, or they may have been all that was left.
  rules.settle(playOn(rules, copy.state, quickDice(0)));
  return copy;
}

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
