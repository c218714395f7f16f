import { say } from "../../engine/phrase.ts";
import { keepBand } from "../../fights/bands.ts";
import { findBand } from "../../guilds/bands.ts";
import { type Command, command } from "../core/command.ts";
import { newName, required } from "../core/options.ts";
import { replyWith } from "../core/reply.ts";
import { showBands, suggestBands } from "./list.ts";

export const bandSave: Command = command({
  name: "band save",
  access: "anyone",
  options: { name: required(newName("band-save-name", suggestBands)) },
  run(context, { name }) {
    const news = keepBand(context, name) ? say("band-replaced") : say("band-saved");
    return replyWith(showBands(context, [news], [findBand(context.store, context.caller, name)]));
  },
});
