import { lastRoundFrom } from "../../engine/autopilot/simulation.ts";
import type { Order } from "../../engine/game/orders.ts";
import { say } from "../../engine/phrase.ts";
import { isPackKeeper } from "../../guilds/library.ts";
import type { Entry } from "../../storage/tables/entries.ts";
import { runAutopilot } from "../autopilot/autopilot.ts";
import { type AutopilotTurns, Change } from "../change.ts";
import type { Fight, FightContext } from "../fight.ts";
import type { Changed, News, PrivateNews } from "../outcomes.ts";
import { settleWithHeroes } from "../party/takings.ts";
import { addEntry } from "../record/history.ts";
import { isGmWithSide } from "../record/record.ts";
import { reopen } from "../record/reseeding.ts";
import { awaitsEnemies, hasSecretOptions, offeredTo, offerFor } from "../viewing/offers.ts";
import { viewOf } from "../viewing/view.ts";

const MOST_TRACES = 150;

/** Lets the autopilot answer a change, stores both as one entry, and returns what happened. */
export function commit(change: Change, kind: Entry["kind"]): Changed {
  const { context, fight } = change;
  const { controls, waiting } = fight.details;
  noteKeeper(change);
  if (fight.isReadByBlindGm && kind !== "control") leaveEnemiesToBot(fight);
  if (kind !== "undo" && kind !== "autopilot") runAutopilot(change);
  settleWithHeroes(change, kind);
  if (fight.row.over && fight.standing.phase !== "over") reopen(change);

  if (change.isPublic && kind !== "autopilot" && context.caller.user.id) welcomeBack(change);
  addEntry(change, kind);
  const { isPublic } = change;
  // What the channel does not hear of leaves its buttons valid, since their going stale would give it away.
  if (isPublic) controls.moment += 1;
  if (change.movesOn || kind === "action") Object.assign(waiting, { since: context.services.now(), reminded: false });
  if (isPublic) noteTraces(change, kind);

  const forCaller = secretsOf(change, isPublic);
  const forChannel = isPublic ? newsOf(change) : undefined;
  fight.save();
  return {
    kind: "changed",
    fight: fight.row.id,
    locale: fight.locale,
    forCaller,
    forChannel,
    awaitsAutopilot: fight.awaitsAutopilot,
  };
}

/** Stores a part of the autopilot's answer that came after the command's own reply. */
export function commitTurns(context: FightContext, turns: AutopilotTurns): Changed {
  return { ...commit(new Change(context, context.fight).adopt(turns), "autopilot"), forCaller: undefined };
}

/** Stores the start that was waiting for the fight to be fitted. An undo takes it back with the command that asked for it. */
export function commitFit(context: FightContext, fit: Order<"fit">): Changed {
  const change = new Change(context, context.fight).order(fit).order({ verb: "start" });
  runAutopilot(change);
  return { ...commit(change, "autopilot"), forCaller: undefined };
}

/** The map's arrows add up through one turn, and through one answer of the autopilot's. A GM's secret action clears none, or it would show. */
function noteTraces({ context, fight, story, staysInTurn, isConcealed }: Change, kind: Entry["kind"]): void {
  const { details } = fight;
  const { shown, isTurnGoingOn } = details.traces;
  const isGmsSecret = kind === "action" && isConcealed && isGmWithSide(fight, context.caller.user.id);
  const kept = kind === "autopilot" || isGmsSecret || (isTurnGoingOn && kind === "action") ? shown : [];
  details.traces = {
    shown: [...kept, ...story.flatMap(({ traces = [] }) => traces)].slice(-MOST_TRACES),
    isTurnGoingOn: staysInTurn && kind === "action",
  };
}

function newsOf({ context, fight, story, movesOn, staysInTurn }: Change): News {
  const { head, telling } = fight.details;
  // Each missing permission is named once a fight.
  const lacks = context.caller.lacks.filter((permission) => !telling.lacksTold.includes(permission));
  telling.lacksTold.push(...lacks);
  const view = viewOf(fight, null);
  const isInLobby = fight.standing.phase === "setup" && !movesOn && head.last > 1;
  return {
    story,
    view: movesOn ? view : { ...view, awaited: undefined },
    continues:
      isInLobby ||
      (fight.standing.phase === "story" && !movesOn && head.last > 1) ||
      (staysInTurn && view.awaited === context.caller.user.id),
    lacks,
  };
}

/** The caller gets their own choices too, unless the channel's are about to show them all. */
function secretsOf(
  { context, fight, secrets: story, isConcealed, staysInTurn }: Change,
  isPublic: boolean,
): PrivateNews | undefined {
  const user = context.caller.user.id;
  // A page on the board shows its viewer their own choices anyway.
  const isAwaited =
    !context.caller.link &&
    offeredTo(fight)
      .slice(0, 1)
      .some((seat) => fight.userOf(seat) === user);
  // Discord shows everybody the command behind a public reply. The board does not, so there a concealed one needs no private answer.
  const isPrivate = (isConcealed && !context.caller.link) || story.length > 0 || !isPublic;
  if (!isPrivate && !(isAwaited && awaitsEnemies(fight))) return undefined;
  const needsOwn = isAwaited && (!isPublic || hasSecretOptions(fight));
  return {
    story,
    cue: needsOwn ? fight.cueFor(user) : [],
    offer: needsOwn ? offerFor(fight, user) : undefined,
    comesFirst: isConcealed || (needsOwn && staysInTurn),
  };
}

/** Tells the recap, unless the tap is from the board, which has shown it already. */
function welcomeBack({ context, fight, story, recap }: Change): void {
  if (recap.length > 0 && !context.caller.link) story.unshift(...recap, say("scene-text", { text: "" }));
  fight.details.playedAt = context.services.now();
}

function leaveEnemiesToBot({ details, standing }: Fight): void {
  if (details.autopilot.mode !== "on") details.autopilot = { mode: "on", lastRound: lastRoundFrom(standing.round) };
}

/** A player's link does not tell which roles its user has, so it goes by what the GM's last other request told. */
function noteKeeper({ context: { caller, agreed }, fight: { details, row, settings } }: Change): void {
  const isKeeper = isPackKeeper(caller, settings);
  if (caller.user.id === row.gm && (isKeeper || !caller.link) && !agreed) details.isGmKeeper = isKeeper;
}
