import { direct } from "../../fights/directions.ts";
import { type Command, command } from "../core/command.ts";
import { who } from "../core/common-options.ts";
import { required, text } from "../core/options.ts";
import { suggestPlaces } from "../core/suggestions.ts";

export const gmPlace: Command = command({
  name: "gm place",
  access: "gm",
  options: { who, at: required(text("at", suggestPlaces)) },
  run: (context, { who, at }) => direct(context, { verb: "place", who: context.combatantNamed(who), at }),
});
