import { say } from "../../engine/phrase.ts";
import { lastRoundFrom } from "../../engine/simulation.ts";
import { type Command, command } from "../core/command.ts";
import { choice, required } from "../core/options.ts";
import { refused } from "../core/refused.ts";
import { commit } from "../fight/commit.ts";
import { consentersOf, petition } from "../fight/consent.ts";
import { Step } from "../fight/step.ts";

export const gmAuto: Command = command({
  name: "gm auto",
  access: "gm",
  options: { mode: required(choice("auto-mode", ["on", "off", "once"])) },
  run(context, { mode }) {
    const { table } = context;
    if (table.row.over) throw refused("fight-over");
    const consenters = consentersOf(context, { verb: "auto" });
    if (consenters.length > 0) return petition(context, { verb: "auto" }, consenters);
    const step = new Step(context);
    table.ledger.pilot = mode === "off" ? { mode } : { mode, lastRound: lastRoundFrom(table.standing.round) };
    step.story.push(say(`auto-${mode}`));
    return commit(step, "order");
  },
});
