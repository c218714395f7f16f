import type { Context } from "../../commands/core/context.ts";
import type { Reply, Result } from "../../commands/core/reply.ts";
import { undoSideEffect } from "../../commands/core/side-effects.ts";
import type { Call } from "../../engine/game/request.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import type { Fight } from "../../fights/fight.ts";
import { likeliestSeat } from "../../fights/seats.ts";
import { type ControlId, NotOnOffer } from "../../views/control-id.ts";
import { confirmation, isGrave, isShortcut, kindOf, SHORTCUTS } from "../../views/screens/shortcuts.ts";
import { invoke } from "./invoke.ts";

export function tapShortcut(context: Context, { kind, detail }: ControlId): Result {
  if (!isShortcut(detail) || (kind !== "sure" && kind !== kindOf(detail))) throw new NotOnOffer();
  const call: Call = SHORTCUTS[detail];
  if (kind === "open") return invoke(context, call);
  const { fight } = context;
  const user = context.caller.user.id;
  if (kind !== "sure" && isGrave(detail)) {
    return context.tellPrivately([say(`confirm-${detail}`)], {
      controls: [confirmation(detail, fight.stamp, context.wording)],
    });
  }
  const as =
    detail === "back"
      ? lastPickOf(fight, user)
      : call.name === "reactions"
        ? likeliestSeat(fight, user).name
        : undefined;
  return invoke(context, { ...call, options: { ...call.options, ...(as && { as }) } });
}

/** Where one pick can bring a whole band, the user takes back all that they have. */
function lastPickOf(fight: Fight, user: string): string | undefined {
  return fight.library.bands ? undefined : fight.rosterFor(user).findLast(({ owner }) => owner === user)?.name;
}

/** The button under a change to a pack must not undo anything else. It has that change's id for its moment. */
export function tapRestore(context: Context, { moment }: ControlId): Reply {
  const undone = undoSideEffect(context, moment);
  if (!undone) throw new UserError(say("restore-too-late"));
  return undone;
}
