import { say } from "../engine/phrase.ts";
import { type Command, command } from "./core/command.ts";
import { refused } from "./core/refused.ts";
import { commit } from "./fight/commit.ts";
import { consentersOf, petition } from "./fight/consent.ts";
import { goBackTo } from "./fight/history.ts";
import { Step } from "./fight/step.ts";

export const undo: Command = command({
  name: "undo",
  access: "gm",
  options: {},
  run(context) {
    const { table, store } = context;
    const { parent, command, secret, story, user } = store.entries.get(table.row, table.ledger.head);
    if (parent === null) throw refused("nothing-to-undo");
    const consenters = consentersOf(context, { verb: "undo" });
    if (consenters.length > 0) return petition(context, { verb: "undo" }, consenters);

    const step = new Step(context);
    goBackTo(context.services, table, parent);
    table.ledger.tapped = [];
    const told = say("undone", { command });
    if (secret && user === context.caller.user.id) step.secrets.push(told);
    // Of a command that the channel never heard of, it hears nothing now either.
    if (story) step.story.push(secret ? say("undone-secretly") : told);
    return commit(step, "undo");
  },
});
