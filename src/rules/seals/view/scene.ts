import type { Figure, Scene, Tile } from "../../../engine/game/scene.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Place } from "../../../geometry/place.ts";
import { describeGoal } from "../../skirmish/ending/goals.ts";
import { stands } from "../../skirmish/model/state.ts";
import { knowsOf, knowsPlace, knowsTurnOf } from "../../skirmish/model/unseen.ts";
import { boardOf, figureOf, lootNotes } from "../../skirmish/view/scene.ts";
import { blocksLeft } from "../combat/blocks.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { activeOf, type Fighter, type Seals } from "../model/state.ts";
import { routesOf } from "../movement/routes.ts";
import { inOrder } from "../turns/initiative.ts";
import { describeActive } from "./cue.ts";

export function scene(state: Seals, viewer: Viewer, withReach = false): Scene {
  const figures = inOrder(state.combatants)
    .filter((fighter) => knowsOf(viewer, fighter))
    .map((fighter) => figure(state, viewer, fighter));
  return {
    figures,
    board: boardOf(state, viewer, withReach ? reachOf(state, viewer) : [], sealedGround(state)),
    goal: describeGoal(state),
    notes: lootNotes(state),
  };
}

function activeAs(state: Seals, viewer: Viewer): Fighter | undefined {
  const active = activeOf(state);
  return active && knowsTurnOf(viewer, active) ? active : undefined;
}

function figure(state: Seals, viewer: Viewer, fighter: Fighter): Figure {
  const shown = figureOf(
    state,
    viewer,
    fighter,
    fighter === activeAs(state, viewer),
    detailsOf(state, viewer, fighter),
  );
  const hasFacing = state.phase === "fight" || (state.phase === "setup" && fighter.turnedTo !== undefined);
  const faces = hasFacing && shown.at !== null && stands(fighter);
  return faces ? { ...shown, facing: fighter.facing } : shown;
}

function detailsOf(state: Seals, viewer: Viewer, fighter: Fighter): Phrase[] {
  if (!stands(fighter)) return [];
  const { initiative } = fighter;
  return [
    ...(initiative === null ? [] : [say("seals-detail-initiative", { initiative })]),
    ...(blocksLeft(fighter) > 0 ? [say("seals-detail-blocks", { count: blocksLeft(fighter) })] : []),
    ...sealsOf(state, fighter).map((active) =>
      say("seals-detail-seal", { seal: describeActive(state, active, viewer) }),
    ),
  ];
}

function reachOf(state: Seals, viewer: Viewer): Place[] {
  const active = state.question ? undefined : activeAs(state, viewer);
  // An unseen ally would show as a gap in the reach.
  const located = { ...state, combatants: state.combatants.filter((other) => knowsPlace(state, viewer, other)) };
  return active && located.combatants.includes(active) ? routesOf(located, active).map(({ to }) => to) : [];
}

function sealedGround({ seals }: Seals): Map<Place, Tile["seal"]> {
  const ground = new Map<Place, Tile["seal"]>();
  for (const { at } of seals.flatMap(({ slowed }) => slowed)) ground.set(at, "slow");
  for (const at of seals.flatMap(({ walls }) => walls)) ground.set(at, "wall");
  return ground;
}
