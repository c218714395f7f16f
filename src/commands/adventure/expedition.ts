import { DIFFICULTIES } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { namesOf } from "../../engine/names.ts";
import { openAdventure } from "../../fights/changing/opening.ts";
import { EXPEDITION_GAMES, planExpedition } from "../../fights/party/expeditions.ts";
import { partyAsked } from "../../fights/party/last-party.ts";
import { type Command, command } from "../core/command.ts";
import { choice, number, text } from "../core/options.ts";
import { checkChannelIsFree } from "./start.ts";

export const adventureExpedition: Command = command({
  name: "adventure expedition",
  access: "anyone",
  options: {
    depth: number("expedition-depth", 1, LIMITS.depth),
    rules: choice("expedition-rules", namesOf(EXPEDITION_GAMES)),
    seed: text("expedition-seed"),
    difficulty: choice("adventure-difficulty", DIFFICULTIES),
    party: choice("new-party", ["last"]),
  },
  run(context, { difficulty, party, ...asked }) {
    checkChannelIsFree(context);
    const last = partyAsked(context, party);
    const { rules, expedition } = planExpedition(context, asked, last);
    return openAdventure(context, rules, { expedition }, difficulty, last);
  },
});
