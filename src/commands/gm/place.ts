import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { suggestPlaces } from "../core/suggestions.ts";
import { direct, nameOf, who } from "../fight/directing.ts";

export const gmPlace: Command = command({
  name: "gm place",
  access: "gm",
  options: { who, at: required(text("at", suggestPlaces)) },
  run: (context, { who, at }) => direct(context, { verb: "place", who: nameOf(context, who), at }),
});
