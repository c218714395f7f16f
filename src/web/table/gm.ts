// The GM's part of a table.

import { rulingChoice, rulingId, screenId } from "../../app/gm-screen/ids.ts";
import { leversOf, quickRulings } from "../../app/gm-screen/rulings.ts";
import type { Context } from "../../commands/core/context.ts";
import { CHAMPION_NAMES, CHAMPIONS } from "../../engine/combatants/champions.ts";
import { type Call, callFor } from "../../engine/game/request.ts";
import type { Seat } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import { lastCommander } from "../../fights/changing/undo.ts";
import { optionsOf } from "../../fights/options.ts";
import type { View } from "../../fights/outcomes.ts";
import { controlId, readControlId, scopeOf } from "../../views/control-id.ts";
import { buttonsOf, type Choice, type Control } from "../../views/message.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import type { GmScreen } from "../protocol.ts";

const STAGES = [
  { list: "encounters", icon: "📦" },
  { list: "maps", icon: "🗺️" },
] as const;

export function gmScreenOf(context: Context, view: View): GmScreen {
  const { caller, wording } = context;
  const { scene, standing, piloted, actor } = view;
  const hasHero = scene.figures.some(({ owner }) => owner === caller.user.id);
  const others = pickable(context).filter(({ name }) => name !== actor);
  return {
    isWanted: standing.phase !== "setup" && !(piloted && hasHero),
    place: screenId(context, "place"),
    face: context.fight.hasFacings ? screenId(context, "face") : undefined,
    spawn: screenId(context, "spawn"),
    terrain: screenId(context, "at"),
    champions: CHAMPION_NAMES.map((id) => ({
      id,
      label: wording.plain(say(`choice-${id}`)),
      icon: CHAMPIONS[id].icon,
    })),
    undo: undoId(context),
    turn: nextStepOf(context) && wholeTurnId(context),
    stages: (standing.phase === "setup" ? STAGES : []).map(({ list, icon }) => ({
      id: rulingId(context, list),
      icon,
      label: `${wording.plain(say(`screen-pick-${list}`))}…`,
    })),
    levers: leversOf(context).map((lever) => ({
      ...rulingChoice(context, "table", lever),
      note: wording.plain(lever.note),
      isOn: lever.isOn,
    })),
    pieces: scene.figures.map((figure) => ({
      name: figure.name,
      pick: others.some(({ name }) => name === figure.name) ? pickId(context, figure.name) : undefined,
      rulings: rulingId(context, figure),
      quick: quickRulings(figure).map((ruling) => rulingChoice(context, figure, ruling)),
    })),
  };
}

/** The caller's combatants who may act now, in any order. */
export function pickable({ fight, caller }: Context): Seat[] {
  if (fight.standing.phase !== "fight" || fight.awaitsAutopilot) return [];
  return fight.awaited.filter((seat) => fight.isDecidedBy(seat, caller.user.id));
}

export function pickId({ fight }: Context, name: string): string {
  return controlId("actor", fight.stamp, scopeOf(name));
}

export function wholeTurnId({ fight }: Context): string {
  return controlId("act", fight.stamp, "turn");
}

/** Whether a tap is a ruling or an undo, and not somebody's deed. */
export function isRuling(id: string): boolean {
  return ["rule", "sure"].includes(readControlId(id)?.kind ?? "");
}

/** What the main button would do for the GM's combatant, in a game whose turns take several commands. */
export function nextStepOf(context: Context): { call: Call; turn: string } | undefined {
  const { fight } = context;
  const { round, active } = fight.standing;
  const seats = pickable(context).filter(({ name, owner }) => name === active && owner === null);
  const first =
    fight.rules.verbs.attack?.options?.includes("pass") && optionsOf(fight, seats).find(({ first }) => first);
  return first ? { call: callFor(first.action), turn: `${round} ${active}` } : undefined;
}

/** Taking back what somebody else has done asks first. */
function undoId(context: Context): string {
  const { fight, caller, wording } = context;
  return lastCommander(context) === caller.user.id
    ? controlId("sure", fight.stamp, "undo")
    : shortcut("undo", fight.stamp, wording).id;
}

/** A closed fight has no GM's screen, so its ending gets the button with which the GM can undo what ended it. */
export function undoOfEnding({ fight, caller, wording }: Context): Control[] {
  const isOffered = fight.row.over && fight.rules.format.maps && fight.viewerFor(caller.user.id).isGm;
  return isOffered ? buttonsOf([shortcut("undo", fight.stamp, wording)]) : [];
}

/** All that `/spawn` would suggest to the caller. */
export function enemiesFor(context: Context): Choice[] {
  const { fight, wording } = context;
  return fight.rules.spawnable(context.library(fight.rules)).map(({ name, icon, description }) => ({
    id: name,
    label: wording.name(name),
    icon: icon || undefined,
    note: description ? wording.name(description) : undefined,
  }));
}

/** Marks those whom the players do not know to be there. The enemies' reach is shown only to a GM who also has a hero. */
export function forGm({ fight, caller }: Context, view: View): View {
  const known = new Set(fight.rosterFor(null).map(({ name }) => name));
  const figures = view.scene.figures.map((figure) =>
    known.has(figure.name) ? figure : { ...figure, badges: ["🙈", ...figure.badges] },
  );
  const { board } = view.scene;
  const hasHero = figures.some(({ owner }) => owner === caller.user.id);
  const shown =
    hasHero || board.shape === "lines"
      ? board
      : { ...board, tiles: board.tiles.map(({ threatened: _, ...tile }) => tile) };
  return { ...view, scene: { ...view.scene, figures, board: shown } };
}
