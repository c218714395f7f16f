import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { checkOrder } from "../../fights/directions.ts";
import type { Message } from "../../views/message.ts";
import { describeOdds } from "../../views/odds.ts";
import { wordingOf } from "../../views/wording.ts";
import { type Command, command } from "../core/command.ts";

export const combatOdds: Command = command({
  name: "combat odds",
  access: "gm",
  options: {},
  run({ fight, services, caller }) {
    const { phase } = fight.standing;
    if (phase === "setup") checkOrder(fight, { verb: "start" });
    else if (phase !== "fight") throw new UserError(say("odds-decided"));

    const state = structuredClone(fight.state);
    const later = async (): Promise<Message> => {
      if (!services.odds.hasRoomFor(caller.guild)) throw new UserError(say("odds-busy"));
      const odds = await services.odds.run(caller.guild, fight.rules.name, state);
      return {
        private: true,
        tone: "info",
        text: wordingOf(fight.locale).lines(describeOdds(odds, fight.rules, state)),
      };
    };
    return { ok: true, messages: [], later };
  },
});
