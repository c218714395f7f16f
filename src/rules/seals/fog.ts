import type { InFog } from "../fog/game.ts";
import { byId } from "../skirmish/model/state.ts";
import type { Seals } from "./model/state.ts";
import { reachOf } from "./movement/routes.ts";

export const SEALS_IN_FOG: InFog<Seals> = {
  forget(known, isInView) {
    const isKnown = (who: number | null) => who === null || known.combatants.some(({ id }) => id === who);
    known.pending = known.pending.filter(isKnown);
    known.turns = known.turns.filter(({ who }) => isKnown(who));
    if (known.move && !isKnown(known.move.who)) known.move = null;
    if (known.question && !isKnown(known.question.who)) known.question = null;
    if (known.seals.every(({ caster, target }) => isKnown(caster) && isKnown(target))) return;
    // Of a seal from beyond the fog, they know what it does to the ground that they see.
    known.seals = known.seals.flatMap((active) => {
      if (isKnown(active.caster) && isKnown(active.target)) return active;
      const [walls, slowed] = [active.walls.filter(isInView), active.slowed.filter(({ at }) => isInView(at))];
      return walls.length + slowed.length > 0 ? { ...active, target: null, walls, slowed } : [];
    });
  },
  reachOf,
  // S18: a seal follows its target, and its caster can keep it up or release it at any distance.
  isTracked: (state, { id }) =>
    state.seals.some(({ caster, target }) => target === id && byId(state, caster).side === "heroes"),
};
