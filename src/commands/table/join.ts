import { orThrow } from "../../engine/user-error.ts";
import { joinFight } from "../../fights/changing/joining.ts";
import { joinableFor, usualChoice } from "../../fights/party/joinable.ts";
import { type Command, command } from "../core/command.ts";
import { emoji, flag, newName, text } from "../core/options.ts";
import { suggestNames, suggestPlaces, suggestTeams } from "../core/suggestions.ts";

export const join: Command = command({
  name: "join",
  access: "anyone",
  options: {
    character: text("join-character", (context) => suggestNames(context, joinableFor(context))),
    name: newName("join-name"),
    at: text("at", suggestPlaces),
    team: newName("join-team", suggestTeams),
    reserve: flag("join-reserve"),
    icon: emoji("icon"),
    bring: flag("join-bring"),
  },
  run(context, { character = usualChoice(context), ...values }) {
    return joinFight(context, orThrow(context.find(character, joinableFor(context), "character")), values);
  },
});
