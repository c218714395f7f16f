import { say } from "../../engine/phrase.ts";
import { ownHero, ownSeats } from "../../fights/seats.ts";
import { type Command, command } from "../core/command.ts";
import { text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";
import { checkMayLink, handOutLink } from "./handing-out.ts";

export const boardLink: Command = command({
  name: "board link",
  access: "anyone",
  options: { as: text("board-as", (context) => suggestNames(context, ownSeats(context))) },
  run(context, { as }) {
    checkMayLink(context);
    const { user } = context.caller;
    if (as === undefined) return handOutLink(context, { kind: "player", name: user.name }, say("board-link-player"));
    const { name } = ownHero(context, as);
    return handOutLink(context, { kind: "hero", hero: name }, say("board-link-hero", { name }));
  },
});
