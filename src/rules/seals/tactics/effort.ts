import { spreads } from "../../skirmish/actions/targets.ts";
import { opponentsOf } from "../../skirmish/model/unseen.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { shapesGround } from "../model/content.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { awaitedOf } from "../turns/turns.ts";
import { GROUND_TRIED } from "./skilled/ground.ts";

const NO_SEALS = { all: 0, effects: 0, spreading: 0, shaping: 0 };

/** Counts the seals that somebody knows. One that they have up counts a second time. */
function sealsAtHand(state: Seals, caster: Fighter): typeof NO_SEALS {
  const counts = { all: 0, effects: 0, spreading: 0, shaping: 0 };
  for (const seal of [...caster.spells, ...sealsOf(state, caster).map(({ seal }) => seal)]) {
    counts.all += 1;
    counts.effects += seal.effects.length;
    counts.spreading += Number(spreads(seal));
    counts.shaping += Number(shapesGround(seal));
  }
  return counts;
}

/**
 * Each hex in reach is weighed with each weapon, aim and seal against each foe, and each seal's area at each target.
 * Finding a way, cover or a bare hex looks at the whole arena, and shaping the ground at everyone's next move.
 */
export function effort(state: Seals): number {
  const fighter = awaitedOf(state);
  const count = state.combatants.length;
  if (!fighter || state.question) return 20 + count;
  const foes = opponentsOf(state, fighter).length;
  const floor = state.field.columns * state.field.rows;
  const within = (steps: number) => Math.min(floor, 3 * steps * (steps + 1) + 1);
  const reach = within(stepsLeft(fighter));
  const attacks = fighter.weapons.length * (actionsLeft(fighter) + 1);
  const seals = fighter.spells.length > 0 ? sealsAtHand(state, fighter) : NO_SEALS;
  const weighing = 50 + reach * 2 + (reach * foes * (attacks + seals.all)) / 4 + (seals.effects * count * count) / 4;

  // A search's tour may need a way across the arena for each wall and ledge.
  const detours = foes === 0 ? state.field.walls.length + state.field.raised.length + state.field.rows : 0;
  const ways = reach > 1 ? (floor * (4 + foes + detours)) / 8 : 0;
  const areas = (seals.spreading * floor * count) / 16;
  const shapes = seals.shaping * GROUND_TRIED.foes * GROUND_TRIED.hexes;
  const moves = shapes > 0 ? state.combatants.reduce((sum, { block }) => sum + within(block.move), 0) : 0;
  return Math.ceil(weighing + ways + areas + (shapes * moves * count) / 32);
}
