import type { Figure, Scene, Tile } from "../../../engine/game/scene.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Place } from "../../../geometry/place.ts";
import { describeGoal } from "../../skirmish/ending/goals.ts";
import { stands } from "../../skirmish/model/state.ts";
import { knowsOf } from "../../skirmish/model/unseen.ts";
import { activeAs, boardOf, figureOf, lootNotes, reachAs } from "../../skirmish/view/scene.ts";
import { blocksLeft } from "../combat/blocks.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { activeOf, type Fighter, type Seals } from "../model/state.ts";
import { reachOf } from "../movement/routes.ts";
import { inOrder } from "../turns/initiative.ts";
import { describeActive } from "./cue.ts";

export function scene(state: Seals, viewer: Viewer, withReach = false): Scene {
  const active = activeAs(viewer, activeOf(state));
  const reach = withReach && !state.question ? reachAs(state, viewer, active, reachOf) : [];
  const figures = inOrder(state.combatants)
    .filter((fighter) => knowsOf(viewer, fighter))
    .map((fighter) => figure(state, viewer, fighter, fighter === active));
  return {
    figures,
    board: boardOf(state, viewer, reach, sealedGround(state)),
    goal: describeGoal(state),
    notes: lootNotes(state),
  };
}

function figure(state: Seals, viewer: Viewer, fighter: Fighter, isActive: boolean): Figure {
  const shown = figureOf(state, viewer, fighter, isActive, detailsOf(state, viewer, fighter));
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

function sealedGround({ seals }: Seals): Map<Place, Tile["seal"]> {
  const ground = new Map<Place, Tile["seal"]>();
  for (const { at } of seals.flatMap(({ slowed }) => slowed)) ground.set(at, "slow");
  for (const at of seals.flatMap(({ walls }) => walls)) ground.set(at, "wall");
  return ground;
}
