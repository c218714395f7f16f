import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { mention } from "../core/options.ts";
import { refused } from "../core/refused.ts";
import { commit } from "../fight/commit.ts";
import { consentersOf, petition } from "../fight/consent.ts";
import { Step } from "../fight/step.ts";

export const gmHandover: Command = command({
  name: "gm handover",
  access: "gm-or-manager",
  options: { to: mention("user", "handover-to") },
  run(context, { to }) {
    const { table, store } = context;
    const [old, user] = [table.row.gm, context.caller.user.id];
    const gm = to ?? user;
    if (table.row.over) throw refused("fight-over");
    if (gm === old) throw refused("already-gm", { gm: { user: gm } });
    // Manage Server takes a fight over. Giving it to a third is the GM's own right.
    if (user !== old && gm !== user) throw refused("needs-gm", { gm: { user: old } });
    const consenters = consentersOf(context, { verb: "handover" });
    if (consenters.length > 0) return petition(context, { verb: "handover" }, consenters);
    const step = new Step(context);
    table.row.gm = gm;
    store.fights.change(table.row, { gm });
    step.story.push(say("handed-over", { gm: { user: gm }, old: { user: old } }));
    // No undo takes this back, or a new GM's first undo would return the fight to one who has gone.
    return commit(step, "control");
  },
});
