import type { Context } from "../commands/core/context.ts";
import type { Reply, Result } from "../commands/core/reply.ts";
import { undoSideEffect } from "../commands/core/side-effects.ts";
import { say } from "../engine/phrase.ts";
import type { Call } from "../engine/request.ts";
import { UserError } from "../engine/user-error.ts";
import type { Fight } from "../fights/fight.ts";
import { optionsOf } from "../fights/options.ts";
import { ChoiceMenus } from "../views/choices.ts";
import type { ControlId } from "../views/control-id.ts";
import { NotOnOffer } from "../views/control-id.ts";
import { mapButton } from "../views/controls.ts";
import { ownCharacters } from "../views/lobby.ts";
import { buttonsOf, menuOf } from "../views/message.ts";
import { confirmation, isGrave, isShortcut, kindOf, SHORTCUTS, shortcut } from "../views/shortcuts.ts";
import { toolChoice } from "../views/tools.ts";
import { invoke } from "./invoke.ts";
import { toolMenu } from "./tool-taps.ts";
import { seatsMeant } from "./turn-taps.ts";

const ANSWERS = ["block_ask", "block_always", "block_never", "strike_ask", "strike_always", "strike_never"] as const;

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
    detail === "back" ? lastPickOf(fight, user) : call.name === "reactions" ? fight.ownSeat(user).name : undefined;
  return invoke(context, { ...call, options: { ...call.options, ...(as && { as }) } });
}

/** Where one pick can bring a whole band, the user takes back all that they have. */
function lastPickOf(fight: Fight, user: string): string | undefined {
  return fight.library.bands ? undefined : fight.rosterFor(user).findLast(({ owner }) => owner === user)?.name;
}

/** **More…**: the caller's rare actions, and all that they can do out of turn. */
export function tapMore(context: Context, { detail }: ControlId): Reply {
  const { fight, wording } = context;
  const { stamp, rules } = fight;
  const user = context.caller.user.id;
  const { scope, seats } = seatsMeant(context, detail);
  const rare = new ChoiceMenus(optionsOf(fight, seats), stamp, wording, scope).rare();
  const roster = fight.rosterFor(user);
  const hasSeat = roster.some((seat) => fight.userOf(seat) === user);
  const isStory = fight.standing.phase === "story";
  const isGm = user === fight.row.gm;
  const own = roster.filter((seat) => fight.ownerOf(seat) === user);
  const leaving = fight.adventuring ? "part" : rules.sides.gmActsForPlayers ? "leave" : "concede";
  const buttons = [
    ...rare,
    ...(hasSeat ? [shortcut("sheet", stamp, wording)] : []),
    isStory
      ? { ...ownCharacters(stamp, wording), label: wording.plain(say("button-join")) }
      : mapButton(stamp, wording),
    ...(isGm || hasSeat ? [shortcut(isGm ? "undo" : "oops", stamp, wording)] : []),
    ...(own.some(({ standIn }) => standIn) ? [shortcut("return", stamp, wording, "good")] : []),
    ...(own.some(({ standIn }) => !standIn)
      ? [shortcut("away", stamp, wording), toolChoice("friend", stamp, wording)]
      : []),
    ...(fight.isPlayedBy(user)
      ? [...(isStory ? [] : [shortcut("odds", stamp, wording)]), shortcut("fights", stamp, wording)]
      : []),
    ...(roster.some(({ owner }) => owner === user) ? [shortcut(leaving, stamp, wording, "bad")] : []),
    ...(fight.adventuring && fight.isPlayedBy(user) ? [shortcut("quit", stamp, wording, "bad")] : []),
  ];
  const answers = hasSeat && rules.verbs.reactions ? ANSWERS.map((name) => shortcut(name, stamp, wording)) : [];
  const menus = [...toolMenu(context), ...menuOf(wording.plain(say("menu-answers")), answers)];
  const controls = [...buttonsOf(buttons), ...menus];
  return context.tellPrivately([say("more-heading")], { controls });
}

/** The button under a change to a pack must not undo anything else. It has that change's id for its moment. */
export function tapRestore(context: Context, { moment }: ControlId): Reply {
  const undone = undoSideEffect(context, moment);
  if (!undone) throw new UserError(say("restore-too-late"));
  return undone;
}
