import type { Place } from "../../../geometry/place.ts";
import { stepAside } from "../../skirmish/ground/placing.ts";
import { isTrapFor, openChest, openDoors, scorch, sufferWalk } from "../../skirmish/ground/things.ts";
import { byId, occupantOf, stands } from "../../skirmish/model/state.ts";
import { turnWithStep } from "../combat/facing.ts";
import { provokes, threatsTo } from "../combat/opportunity.ts";
import { afflictOne, giveAway } from "../effects/affect.ts";
import { actionsToStep, arenaOf, stepsToEnter } from "../model/arena.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter, Move, Seals } from "../model/state.ts";
import { actionsLeft, isAlert, stepsLeft } from "../model/stats.ts";

interface Step {
  readonly from: Place;
  readonly to: Place;
  readonly steps: number;
  readonly actions: number;
}

/** What lies ahead of a move. It is worked out afresh after every pause, since the GM may have changed anything. */
interface WayAhead {
  /** The steps that can be taken now. They end on a free hex, so that nobody waits or falls on an ally. */
  readonly clear: readonly Step[];
  /** Who may strike before it goes on from there. */
  readonly strikers: readonly Fighter[];
  /** The opponent who stands in the way. */
  readonly obstacle?: Fighter;
}

/** The steps of the path, as far as the ground allows them and the mover can pay for them. */
function possibleSteps(state: Seals, mover: Fighter, path: readonly Place[]): Step[] {
  const arena = arenaOf(state);
  const possible: Step[] = [];
  let [from, steps, actions] = [mover.at, stepsLeft(mover), actionsLeft(mover)];
  for (const to of isAlert(mover) ? path : []) {
    const step = { from, to, steps: stepsToEnter(state, to), actions: actionsToStep(arena, from, to) };
    if (!arena.exitsAtAnyCost(from).includes(to) || step.steps > steps || step.actions > actions) break;
    possible.push(step);
    [from, steps, actions] = [to, steps - step.steps, actions - step.actions];
  }
  return possible;
}

function lookAhead(state: Seals, { who, path, declined }: Move): WayAhead {
  const mover = byId(state, who);
  const threats = threatsTo(state, mover, path.length);
  const clear: Step[] = [];
  let crossing: Step[] = [];
  for (const step of possibleSteps(state, mover, path)) {
    const occupant = occupantOf(state, step.to);
    if (occupant && occupant.side !== mover.side && stands(occupant)) {
      return { clear, strikers: [], obstacle: occupant };
    }
    crossing.push(step);
    // Nobody stops on an ally. A hidden one makes room instead, since stopping a hex short would give them away.
    if (occupant && (mover.hidden || !occupant.hidden)) continue;
    const strikers = threats.filter(
      (striker) =>
        (clear.length > 0 || !declined.includes(striker.id)) &&
        crossing.some(({ from, to }) => provokes(state, striker, from, to)),
    );
    if (strikers.length > 0) return { clear, strikers };
    clear.push(...crossing);
    crossing = [];
    if (isTrapFor(state, mover, step.to)) break;
  }
  return { clear, strikers: [] };
}

/** S10: who may strike before the mover's very next step. */
export function nextStrikers(state: Seals): readonly Fighter[] {
  const ahead = state.move && lookAhead(state, state.move);
  return ahead?.clear.length === 0 ? ahead.strikers : [];
}

/** Goes on to the move's end, or to the next opportunity attack, which resolves before the step (S10). */
export function walkOn(play: SealsPlay, move: Move): void {
  const { clear, strikers, obstacle } = lookAhead(play.state, move);
  const mover = byId(play.state, move.who);
  takeSteps(play, mover, clear);
  if (obstacle) giveAway(play, obstacle);
  const path = clear.map(({ to }) => to);
  // Lava on the way to an opportunity attack may leave nobody to strike at.
  if (strikers.length > 0) for (const place of path) scorch(play, mover, afflictOne, place);
  const [striker] = stands(mover) ? strikers : [];
  play.emit(striker ? { type: "asked", question: { kind: "opportunity", who: striker.id } } : { type: "move-ended" });
  if (strikers.length > 0) return;
  openChest(play, mover);
  sufferWalk(play, mover, path, afflictOne);
}

function takeSteps(play: SealsPlay, mover: Fighter, taken: readonly Step[]): void {
  const last = taken.at(-1);
  if (!last) return;
  const sum = (cost: "steps" | "actions") => taken.reduce((total, step) => total + step[cost], 0);
  const costs = { hexes: taken.length, steps: sum("steps"), actions: sum("actions") };
  const hidden = occupantOf(play.state, last.to);
  play.emit({ type: "moved", who: mover.id, to: last.to, ...costs });
  if (hidden) stepAside(play, hidden);
  openDoors(
    play,
    taken.map(({ to }) => to),
  );
  for (const { from, to } of taken) turnWithStep(play, mover, from, to);
}
