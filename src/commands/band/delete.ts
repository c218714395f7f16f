import { say } from "../../engine/phrase.ts";
import { findBand } from "../../heroes/bands.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { replyWith } from "../core/reply.ts";
import { showBands, suggestBands } from "./list.ts";

export const bandDelete: Command = command({
  name: "band delete",
  access: "anyone",
  options: { name: required(text("band-name", suggestBands)) },
  run(context, { name }) {
    const band = findBand(context.store, context.caller, name);
    context.store.characters.remove(context.caller.guild, band.id);
    return replyWith(showBands(context, [say("band-deleted")], [band]));
  },
});
