import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import { Change } from "./change.ts";
import { commit } from "./commit.ts";
import { askConsent } from "./consent.ts";
import type { FightContext } from "./fight.ts";
import { goBackTo } from "./history.ts";
import type { Outcome } from "./outcomes.ts";

/** Takes back the last action or order, with all of the autopilot's answer to it. The record keeps it, and gains the undo. */
export function undoLast(context: FightContext): Outcome {
  const { fight, services, caller } = context;
  const entryAt = (number: number) => services.store.entries.get(fight.row, number);
  let [entry, back] = [entryAt(fight.details.head.current), 1];
  for (; entry.kind === "autopilot" && entry.parent !== null; back += 1) entry = entryAt(entry.parent);
  const { parent, command, secret, story, user } = entry;
  if (parent === null) throw new UserError(say("nothing-to-undo"));
  const asked = askConsent(context, { verb: "undo", isExported: fight.details.consent.isExported });
  if (asked) return asked;

  const change = new Change(context, fight);
  goBackTo(services, fight, parent, back);
  fight.details.controls.tapped = [];
  const told = say("undone", { command });
  if (secret && user === caller.user.id) change.secrets.push(told);
  // Of a command that the channel never heard of, it hears nothing now either.
  if (story) change.story.push(secret ? say("undone-secretly") : told);
  return commit(change, "undo");
}
