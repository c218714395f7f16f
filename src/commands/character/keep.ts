import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { keepHeroes } from "../../fights/party/keeping.ts";
import { lastPlayedBy } from "../../fights/party/last-party.ts";
import { heroesIn } from "../../fights/party/party.ts";
import { levelToLearn } from "../../heroes/talents.ts";
import { NO_STAMP } from "../../views/control-id.ts";
import { buttonsOf } from "../../views/message.ts";
import { charactersMessage } from "../../views/screens/saved.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import { type Command, command } from "../core/command.ts";
import { newName, text } from "../core/options.ts";
import { replyWith } from "../core/reply.ts";
import { suggestNames } from "../core/suggestions.ts";

export const characterKeep: Command = command({
  name: "character keep",
  access: "anyone",
  options: {
    as: text("keep-as", (context) => {
      const fight = lastPlayedBy(context);
      return suggestNames(
        context,
        (fight ? heroesIn(fight) : []).filter(({ user }) => user.id === context.caller.user.id),
      );
    }),
    name: newName("keep-name"),
  },
  run(context, { as, name }) {
    const fight = lastPlayedBy(context);
    const kept = fight ? keepHeroes(fight, context.caller.user.id, as, name) : [];
    if (kept.length === 0) throw new UserError(say("keep-nobody"));
    const { wording } = context;
    const canLearn = kept.some((hero) => levelToLearn(hero) !== undefined);
    const controls = canLearn ? buttonsOf([shortcut("learn", NO_STAMP, wording, "main")]) : undefined;
    return replyWith({ ...charactersMessage(wording.language, [say("character-kept")], kept), controls });
  },
});
