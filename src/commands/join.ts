import { namesOf } from "../engine/names.ts";
import { someOf } from "../engine/phrase.ts";
import { type Command, command } from "./core/command.ts";
import { flag, newName, text } from "./core/options.ts";
import { must, refused } from "./core/refused.ts";
import { suggestNames, suggestPlaces, suggestTeams } from "./core/suggestions.ts";
import { direct } from "./fight/directing.ts";
import { joinableFor } from "./fight/joining.ts";

export const join: Command = command({
  name: "join",
  access: "anyone",
  options: {
    character: text("join-character", (context) => suggestNames(context, joinableFor(context))),
    name: newName("join-name"),
    at: text("at", suggestPlaces),
    team: newName("join-team", suggestTeams),
    reserve: flag("join-reserve"),
  },
  run(context, { character, ...values }) {
    const { table, caller } = context;
    const joinable = joinableFor(context);
    const own = joinable.filter(({ saved }) => saved);
    if (character === undefined && own.length > 1) throw refused("choose-character", { names: someOf(namesOf(own)) });
    // Without a name it is the user's only character, or else the first ready-made one.
    const { name, saved } = must(context.find(character ?? joinable[0]?.name ?? "", joinable, "character"));
    table.keepAsGiven(
      values.name,
      values.team,
      saved && name,
      table.rules.verbs.join?.options?.includes("team") ? caller.user.name : undefined,
    );
    return direct(
      context,
      { verb: "join", user: caller.user, character: name, saved, ...values },
      context.library(table.rules),
    );
  },
});
