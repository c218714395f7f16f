import type { Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import type { Seat } from "../../engine/rule-set.ts";
import { ChoiceMenus } from "../../views/choices.ts";
import { type ControlId, digest, readControlId } from "../../views/control-id.ts";
import { listRows } from "../../views/lobby.ts";
import { checkAccess } from "../core/access.ts";
import { invoke } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { Refused, refused } from "../core/refused.ts";
import type { Call, Reply } from "../core/request.ts";
import { notAwaited } from "./acting.ts";
import { answerPetition } from "./consent.ts";
import { controlsFor, offeredTo, optionsOf } from "./controls.ts";
import { joinableFor } from "./joining.ts";
import { statusCard } from "./status.ts";

const MOST_TAPS_KEPT = 200;

/** A tap stands for a slash command, and runs as one. Its id is trusted no further than typed text is. */
export function tap(context: Context, id: string): Reply {
  const control = readControlId(id);
  if (!control || control.fight !== context.fight?.id) throw refused("tap-other-fight");
  const { table, caller } = context;
  switch (control.kind) {
    case "map":
      return { ok: true, cards: [statusCard(table, caller.user.id, caller.readsTextMaps)] };
    case "mine":
      return ownView(context);
    case "agree":
    case "decline":
      return answerPetition(context, control.kind === "agree", Number(control.detail));
    case "act":
    case "page":
    case "loot":
      if (control.moment !== table.ledger.moment) return stale(context);
      return control.kind === "loot" ? invoke(context, { name: "loot", options: {} }) : choose(context, control);
    default:
      return tapInLobby(context, control, `${caller.user.id} ${id}`);
  }
}

/** Whoever is awaited gets the current choices with the refusal, so that they need not look for them. */
function stale(context: Context): Reply {
  const { table, caller } = context;
  const cue = table.rules.cue(table.state, table.viewerFor(caller.user.id)).slice(0, 1);
  const isAwaited = offeredTo(table).some((seat) => table.userOf(seat) === caller.user.id);
  const rows = isAwaited ? controlsFor(context, table, caller.user.id) : undefined;
  return { ...context.confide([say("tap-stale"), ...cue], { tone: "refusal", rows }), ok: false };
}

function choose(context: Context, { kind, detail }: ControlId): Reply {
  const { table, caller } = context;
  const own = offeredTo(table).filter((seat) => table.userOf(seat) === caller.user.id);
  if (own.length === 0) throw new Refused(notAwaited(table, caller.user.id));
  const options = optionsOf(table, own);
  if (kind === "page") {
    const rows = new ChoiceMenus(options, table.stamp, table.wording).page(detail);
    if (!rows) throw refused("tap-not-yours");
    return { ok: true, cards: [{ ...statusCard(table, caller.user.id, caller.readsTextMaps), rows }] };
  }
  const option = options.find(({ action }) => digest(action) === detail);
  if (!option) throw refused("tap-not-yours");
  const { verb, actor, ...values } = option.action;
  return invoke(context, { name: verb, options: { ...values, as: actor } });
}

/** A user's own sheet, hand and choices, with the map as only they may see it. */
function ownView(context: Context): Reply {
  const { table, caller } = context;
  const isOwn = (seat: Seat) => table.userOf(seat) === caller.user.id;
  const awaited = offeredTo(table).find(isOwn);
  const seat = awaited ?? table.rosterFor(caller.user.id).find(isOwn);
  if (!seat) throw refused("not-in-fight");
  const viewer = table.viewerFor(caller.user.id);
  const text = table.wording.lines([
    ...table.rules.sheet(table.state, seat.name, viewer),
    ...table.rules.cue(table.state, viewer),
  ]);
  const rows = awaited && controlsFor(context, table, caller.user.id);
  return { ok: true, cards: [{ ...statusCard(table, caller.user.id, caller.readsTextMaps), text, rows }] };
}

/** The opening message's controls stay valid while others join, so each counts once for each user instead. */
function tapInLobby(context: Context, { kind, detail }: ControlId, tapKey: string): Reply {
  const { table } = context;
  const { ledger, rules } = table;
  const joins = kind === "join" || kind === "joins";
  if (!joins) checkAccess(context, "gm");
  if (table.standing.phase !== "setup" && !(joins && table.standing.phase === "fight")) return stale(context);
  const listed = (): readonly Named[] => (joins ? joinableFor(context) : rules.spawnable(context.library(rules)));
  if (kind === "joins" || kind === "spawns") {
    const rows = listRows(joins ? "join" : "spawn", listed(), Number(detail) || 0, table.stamp, table.wording);
    return context.confide([joins ? say("pick-character") : say("pick-enemy")], { rows });
  }
  if (ledger.tapped.includes(tapKey)) throw refused("tap-repeated");
  ledger.tapped = [...ledger.tapped, tapKey].slice(-MOST_TAPS_KEPT);
  return invoke(
    context,
    lobbyCall(kind, () => listed().find(({ name }) => digest(name) === detail)),
  );
}

function lobbyCall(kind: ControlId["kind"], picked: () => Named | undefined): Call {
  if (kind === "start") return { name: "combat start", options: {} };
  if (kind === "auto") return { name: "gm auto", options: { mode: "on" } };
  const name = picked()?.name;
  if (name === undefined) throw refused("tap-not-yours");
  return kind === "join" ? { name: "join", options: { character: name } } : { name: "spawn", options: { enemy: name } };
}
