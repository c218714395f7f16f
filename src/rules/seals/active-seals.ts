import { type Place, placeName } from "../../board/place.ts";
import { amountOf, type Effect } from "../../engine/effects.ts";
import { namesOf } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { someOf } from "../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { byId, named, occupantOf, stands } from "../skirmish/state.ts";
import { type Aim, aimAt } from "../skirmish/targets.ts";
import { isUnseen } from "../skirmish/unseen.ts";
import { arenaOf, isInRange } from "./arena.ts";
import type { Seal } from "./content.ts";
import type { MagicEvent } from "./events.ts";
import type { ActiveSeal, Fighter, Seals, SealsPlay } from "./state.ts";

export function sealsOf(state: Seals, caster: Fighter): ActiveSeal[] {
  return state.seals.filter((active) => active.caster === caster.id);
}

export function aimOf(state: Seals, { target, at }: ActiveSeal): Aim<Fighter> {
  return target === null ? { name: placeName(at), at } : aimAt(byId(state, target));
}

/** S18: a sustained seal stays active, and so do its walls and whirlpools. */
export function raise(play: SealsPlay, caster: Fighter, seal: Seal, aim: Aim<Fighter>): ActiveSeal {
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
  play.emit({ type: "seal-ended", who: caster, id, spell: seal.name, why });
}

/** S18: all of a caster's seals end when they are out. So does one whose target is, with nothing left to act on. */
export function endSealsOfTheFallen(play: SealsPlay): void {
  const isOut = (id: number | null) => id !== null && !stands(byId(play.state, id));
  for (const active of play.state.seals) {
    if (isOut(active.caster) || isOut(active.target)) endSeal(play, active, "broken");
  }
}

/** S18: the caster ends one seal, for free. */
export function release(play: SealsPlay, order: Order<"release">): Objection {
  const { state } = play;
  const caster = named(state, order.actor);
  const own = sealsOf(state, caster);
  if (own.length === 0) return refuse("seals-none-up", { name: caster.name });
  const names = [...new Set(own.map(({ seal }) => seal.name))].map((name) => ({ name }));
  const spell = play.find(order.spell, names, "active-seal");
  if (spell instanceof Refusal) return spell;
  const targets = own
    .filter(({ seal }) => seal.name === spell.name)
    .map((active) => ({ name: aimOf(state, active).name, active }));
  const only = targets.length === 1 ? targets[0] : undefined;
  const chosen = order.target === undefined ? only : play.find(order.target, targets, "seal-target");
  if (!chosen) return refuse("choose-target", { names: someOf(namesOf(targets)) });
  if (chosen instanceof Refusal) return chosen;
  endSeal(play, chosen.active, "released");
  return undefined;
}
