import { describeOdds } from "../../views/odds.ts";
import { type Command, command } from "../core/command.ts";
import { refused } from "../core/refused.ts";
import { rehearse } from "../fight/directing.ts";

export const combatOdds: Command = command({
  name: "combat odds",
  access: "gm",
  options: {},
  run({ table, services, caller }) {
    const { phase } = table.standing;
    if (phase === "setup") rehearse(table, { verb: "start" });
    else if (phase !== "fight") throw refused("odds-decided");
    const state = structuredClone(table.state);

    const later = async () => {
      if (!services.odds.hasRoomFor(caller.guild)) throw refused("odds-busy");
      const odds = await services.odds.run(caller.guild, table.rules.name, state);
      return {
        private: true,
        tone: "info",
        text: table.wording.lines(describeOdds(odds, table.rules, state)),
      } as const;
    };
    return { ok: true, cards: [], later };
  },
});
