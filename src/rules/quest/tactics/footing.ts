import { amountOf } from "../../../engine/effects/amounts.ts";
import { losesTurn } from "../../../engine/effects/marks.ts";
import type { Place } from "../../../geometry/place.ts";
import { distance } from "../../skirmish/model/field.ts";
import type { Footing } from "../../skirmish/model/footing.ts";
import { onSide, stands } from "../../skirmish/model/state.ts";
import { opponentsOf } from "../../skirmish/model/unseen.ts";
import { chanceToHit } from "../actions/attack.ts";
import { reachOf } from "../actions/movement.ts";
import { castableBy } from "../actions/spells.ts";
import { isInRange } from "../actions/targets.ts";
import type { Fighter, Quest } from "../model/state.ts";

/** The share of the danger that counts when a foe has another target too, and when a blast would also catch an ally. */
const SHARES = { busy: 0.5, blast: 0.5 };

export function footingOf(state: Quest, mover: Fighter): Footing {
  const allies = onSide(state, mover.side).filter((ally) => ally !== mover && stands(ally));
  const threats = opponentsOf(state, mover)
    .filter((foe) => !losesTurn(foe))
    .map((foe) => threatOf(state, foe, mover, allies));
  return {
    reach: reachOf(state, mover),
    moveTakesTurn: true,
    dangerAt(place) {
      let danger = 0;
      for (const threat of threats) danger += threat(place);
      return danger;
    },
    canStrike: (from, { at }) => isInRange(state, from, at, mover.block.range),
  };
}

/** Q4: a move takes the turn, so a foe is a danger only to what they reach from where they stand. */
function threatOf(state: Quest, foe: Fighter, mover: Fighter, allies: readonly Fighter[]): (place: Place) => number {
  const hasShot = (place: Place) => isInRange(state, foe.at, place, foe.block.range);

  const blow = chanceToHit(foe, mover) * (allies.some(({ at }) => hasShot(at)) ? SHARES.busy : 1);
  const blasts = castableBy(state, foe).flatMap(({ range, effects }) =>
    effects.flatMap((effect) =>
      effect.kind === "damage" && effect.area ? { range, area: effect.area, amount: amountOf(effect, 0) } : [],
    ),
  );
  return (place) => {
    let danger = hasShot(place) ? blow : 0;
    for (const { range, area, amount } of blasts) {
      if (distance(state.field, foe.at, place) > range + area) continue;
      if (allies.some(({ at }) => distance(state.field, at, place) <= area)) danger += amount * SHARES.blast;
    }
    return danger;
  };
}
