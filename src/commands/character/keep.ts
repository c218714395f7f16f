import { say } from "../../engine/phrase.ts";
import { keepHero, readyMadeHeroes } from "../../fights/heroes.ts";
import { charactersMessage } from "../../views/saved.ts";
import type { Command } from "../core/command.ts";
import { command } from "../core/command.ts";
import { newName, text } from "../core/options.ts";
import { replyWith } from "../core/reply.ts";
import { suggestNames } from "../core/suggestions.ts";

export const characterKeep: Command = command({
  name: "character keep",
  access: "anyone",
  options: {
    as: text("keep-as", (context) => {
      const own = readyMadeHeroes(context.fight).filter(({ user }) => user.id === context.caller.user.id);
      return suggestNames(
        context,
        own.map(({ name = "" }) => ({ name })),
      );
    }),
    name: newName("keep-name"),
  },
  run(context, { as, name }) {
    const kept = { rules: context.fight.rules, creature: keepHero(context, as, name) };
    return replyWith(charactersMessage(context.wording.language, [say("character-kept")], [kept]));
  },
});
