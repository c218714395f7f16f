import { namesOf } from "../engine/names.ts";
import { say, someOf } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { direct } from "../fights/directions.ts";
import { joinableFor } from "../fights/heroes.ts";
import { type Command, command } from "./core/command.ts";
import { emoji, flag, newName, text } from "./core/options.ts";
import { suggestNames, suggestPlaces, suggestTeams } from "./core/suggestions.ts";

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
  },
  run(context, { character, ...values }) {
    const { fight, caller } = context;
    const joinable = joinableFor(context);
    const own = joinable.filter(({ saved }) => saved);
    if (character === undefined && own.length > 1)
      throw new UserError(say("choose-character", { names: someOf(namesOf(own)) }));
    // Without a name it is the user's only character, or else the first ready-made one.
    const { name, saved } = orThrow(context.find(character ?? joinable[0]?.name ?? "", joinable, "character"));
    fight.keepAsGiven(
      values.name,
      values.team,
      saved && name,
      fight.rules.verbs.join?.options?.includes("team") ? caller.user.name : undefined,
    );
    return direct(context, { verb: "join", user: caller.user, character: name, saved, ...values }, fight.library);
  },
});
