import { amountOf } from "../../../engine/effects/amounts.ts";
import type { Effect } from "../../../engine/effects/effects.ts";
import { suffers } from "../../../engine/effects/marks.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { type Aim, aimAt } from "../../skirmish/actions/targets.ts";
import { byId, occupantOf, stands } from "../../skirmish/model/state.ts";
import { isUnseen } from "../../skirmish/model/unseen.ts";
import { arenaOf, isInRange } from "../model/arena.ts";
import type { Seal } from "../model/content.ts";
import type { MagicEvent, SealsPlay } from "../model/events.ts";
import type { ActiveSeal, Fighter, Seals } from "../model/state.ts";

export function sealsOf(state: Seals, caster: Fighter): ActiveSeal[] {
  return state.seals.filter((active) => active.caster === caster.id);
}

export function aimOf(state: Seals, { target, at }: ActiveSeal): Aim<Fighter> {
  return target === null ? { name: placeName(at), at } : aimAt(byId(state, target));
}

/** S18: a sustained seal stays active, and so do its walls and whirlpools. */
export function activate(play: SealsPlay, caster: Fighter, seal: Seal, aim: Aim<Fighter>): ActiveSeal {
  const { state } = play;
  const covered = ({ area = 0 }: Effect) =>
    arenaOf(state).layout.floor.filter((place) => isInRange(state, aim.at, place, area));
  // A gap around the unseen would show where they are, so the wall closes over them and they may walk out.
  const isBare = (place: Place) => {
    const occupant = occupantOf(state, place);
    return !occupant || isUnseen(occupant);
  };
  const active: ActiveSeal = {
    id: (state.seals.at(-1)?.id ?? 0) + 1,
    caster: caster.id,
    seal,
    target: aim.fighter?.id ?? null,
    at: aim.at,
    walls: seal.effects.flatMap((effect) => (effect.kind === "wall" ? covered(effect).filter(isBare) : [])),
    slowed: seal.effects.flatMap((effect) => {
      if (effect.kind !== "slow") return [];
      return covered(effect).map((at) => ({ at, steps: amountOf(effect, caster.block.power) }));
    }),
    bearers: [],
  };
  play.emit({ type: "seal-raised", active });
  return active;
}

export function isUp(state: Seals, { id }: ActiveSeal): boolean {
  return state.seals.some((active) => active.id === id);
}

type Ending = Extract<MagicEvent, { type: "seal-ended" }>["why"];

export function endSeal(play: SealsPlay, { caster, id, seal }: ActiveSeal, why: Ending): void {
  changeHold(play, { type: "seal-ended", who: caster, id, spell: seal.name, why });
}

export function bindSeal(play: SealsPlay, { id }: ActiveSeal, bearers: readonly Fighter[]): void {
  changeHold(play, { type: "seal-bound", id, bearers: bearers.map((bearer) => bearer.id) });
}

/**
 * Emits a change to whom a seal holds, and notes who is no longer invisible because of it. S9 needs that for the rest
 * of the turn.
 */
function changeHold(play: SealsPlay, event: MagicEvent): void {
  const invisible = play.state.combatants.filter((fighter) => suffers(fighter, "invisible"));
  play.emit(event);
  for (const fighter of invisible) {
    if (!suffers(fighter, "invisible")) play.emit({ type: "uncovered", who: fighter.id });
  }
}

/** S18: a seal ends when its caster is out. It also ends when its target is out, since it has nothing left to act on. */
export function endSealsOfTheFallen(play: SealsPlay): void {
  const isOut = (id: number | null) => id !== null && !stands(byId(play.state, id));
  for (const active of play.state.seals) {
    if (isOut(active.caster) || isOut(active.target)) endSeal(play, active, "broken");
  }
}
