import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { aftermathHint, hintTaskOf } from "../../fights/autopilot/hint.ts";
import { actorOf } from "../../fights/changing/actions.ts";
import type { Hint } from "../../fights/outcomes.ts";
import { offerFor } from "../../fights/viewing/offers.ts";
import { offerControls } from "../../views/screens/controls.ts";
import { hintMessage } from "../../views/screens/hint.ts";
import { pageCue } from "../../views/screens/story.ts";
import { wordingOf } from "../../views/words/wording.ts";
import { type Command, command } from "../core/command.ts";
import { as } from "../core/common-options.ts";
import { replyWith, slowly } from "../core/reply.ts";

export const hint: Command = command({
  name: "hint",
  access: "anyone",
  options: { as },
  run(context, { as }) {
    const { fight, caller, services } = context;
    const { stamp, rules, state, locale } = fight;
    const user = caller.user.id;
    const told = (found: Hint) => replyWith(hintMessage(found, stamp, wordingOf(locale)));
    const page = fight.row.over ? undefined : fight.adventuring?.page;
    if (page)
      return context.tellPrivately([pageCue(page)], {
        controls: offerControls(offerFor(fight, user), wordingOf(locale)),
      });
    if (fight.standing.phase === "aftermath") {
      const own = fight.awaited.filter((seat) => fight.isDecidedBy(seat, user));
      return told(aftermathHint(fight, as === undefined && fight.isPlayedBy(user) ? own : [actorOf(context, as)]));
    }
    const actor = actorOf(context, as);
    // A GM who asks for a player would learn where an unseen hero stands.
    if (fight.userOf(actor) !== user && rules.secrets.isUnseen?.(state, actor.name)) {
      throw new UserError(say("hint-not-yours", { name: actor.name }));
    }
    const task = hintTaskOf(fight, user, actor);

    return slowly(
      () => services.workers.run(caller.guild, "hint", task),
      (_, found) => told(found),
    );
  },
});
