import type { RuleSet } from "../../engine/game/rule-set.ts";
import { DIFFICULTIES } from "../../engine/levels.ts";
import { namesOf } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { openAdventure } from "../../fights/changing/opening.ts";
import { EXPEDITION_GAMES } from "../../fights/party/expeditions.ts";
import { partyAsked, partyOfChannel } from "../../fights/party/last-party.ts";
import { savedPartyOf } from "../../fights/party/party.ts";
import { hasFinished } from "../../heroes/feats.ts";
import { adventuresMessage } from "../../views/screens/story.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { adventuresFor } from "../core/games.ts";
import { choice, text } from "../core/options.ts";
import { replyWith } from "../core/reply.ts";
import { suggestNames } from "../core/suggestions.ts";

export const adventureStart: Command = command({
  name: "adventure start",
  access: "anyone",
  options: {
    name: text("adventure-name", (context) => suggestNames(context, adventuresFor(context))),
    difficulty: choice("adventure-difficulty", DIFFICULTIES),
    party: choice("new-party", ["last"]),
  },
  run(context, { name, difficulty, party }) {
    checkChannelIsFree(context);
    const all = adventuresFor(context);
    const last = partyAsked(context, party);
    if (name === undefined) {
      const heroes = last ? savedPartyOf(last).map(({ hero }) => hero) : partyOfChannel(context);
      const suitsParty = (rules: RuleSet) => !last?.rules.adventuring || rules === last.rules;
      const open = all.filter(({ rules }) => suitsParty(rules));
      const listed = open.map((each) => ({ ...each, isDone: heroes.some((hero) => hasFinished(hero, each)) }));
      const games = EXPEDITION_GAMES.filter(suitsParty);
      return replyWith(adventuresMessage(listed, namesOf(games), { difficulty, party }, context.wording));
    }
    const { name: adventure, rules } = orThrow(context.find(name, all, "adventure"));
    return openAdventure(context, rules, { adventure }, difficulty, last);
  },
});

export function checkChannelIsFree(context: Context): void {
  const { latest } = context;
  if (!latest || latest.over) return;
  const running = context.fight.adventuring?.adventure;
  throw new UserError(
    running ? say("adventure-running", { name: running.name }) : say("fight-running", { gm: { user: latest.gm } }),
  );
}
