import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { keepBand, ownTeam } from "../../fights/bands.ts";
import { findBand } from "../../heroes/bands.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { newName, required } from "../core/options.ts";
import { type Reply, replyWith } from "../core/reply.ts";
import { showBands, suggestBands } from "./list.ts";

const NAME = required(newName("band-save-name", suggestBands));
const FORM = "band:";

export const bandSave: Command = command({
  name: "band save",
  access: "anyone",
  options: { name: NAME },
  run: (context, { name }) => save(context, name),
});

function save(context: Context, name: string): Reply {
  const news = keepBand(context, name) ? say("band-replaced") : say("band-saved");
  return replyWith(showBands(context, [news], [findBand(context.store, context.caller, name)]));
}

/** A box for the name, which starts as the team's. */
export function askBandName(context: Context): Reply {
  const { fight, caller, wording } = context;
  const text = ownTeam(fight, caller.user.id)[0]?.team ?? "";
  const [title, label] = [wording.plain(say("form-save-band")), wording.plain(say("form-band-name"))];
  return {
    ...context.tellPrivately([say("band-save-how")]),
    form: { id: FORM + fight.row.id, title, boxes: [{ id: "text", label, text, isRequired: true }] },
  };
}

/** Answers the box of `askBandName`, and no other. */
export function submitBandForm(context: Context, id: string, text: string): Reply | undefined {
  if (!id.startsWith(FORM)) return undefined;
  if (id !== FORM + context.latest?.id) throw new UserError(say("tap-other-fight"));
  return save(context, NAME.read(text, "name"));
}
