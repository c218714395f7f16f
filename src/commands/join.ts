import { namesOf } from "../engine/names.ts";
import { say, someOf } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { joinableFor } from "../fights/heroes.ts";
import { joinFight } from "../fights/joining.ts";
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
    const joinable = joinableFor(context);
    const own = joinable.filter(({ saved, band }) => saved ?? band);
    if (character === undefined && own.length > 1)
      throw new UserError(say("choose-character", { names: someOf(namesOf(own)) }));
    // Without a name it is the user's only character or band, or else the first ready-made one.
    const { name, saved, band } = orThrow(context.find(character ?? joinable[0]?.name ?? "", joinable, "character"));
    if (band?.present.length === 0) throw new UserError(say("band-all-missing", { name }));
    const entrant = { character: name, saved, members: band?.present, ...values };
    return joinFight(context, { verb: "join", user: context.caller.user, ...entrant }, band?.missing);
  },
});
