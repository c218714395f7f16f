import { amountOf, type Effect } from "./effects.ts";
import { lastingOn, type Mark, type Marked, markOf } from "./marks.ts";

/** What each thing that an effect can do means in one game, for one target. */
interface Recipient {
  /** Left out where the game sums all the damage into one hit beforehand. */
  damage?(amount: number, piercing: boolean): void;
  heal(amount: number): void;
  /** Left out where the game has no map. */
  push?(steps: number): void;
  mark(mark: Mark): void;
  /** Whoever is to bear the mark. */
  readonly bearer: Marked;
  /** The turn that is under way is theirs, and does not count against a mark. */
  readonly sparesTurn: boolean;
}

/** What an effect comes from. */
export interface Cause {
  /** The spell's or weapon's. */
  readonly name: string;
  /** Its caster's. */
  readonly power?: number;
  /** It is a ruling or a trap, whose marks renew no others. */
  readonly addsUp?: true;
}

/** Does to one target what an effect says. */
export function applyEffect(effect: Effect, { name, power = 0, addsUp }: Cause, to: Recipient): void {
  switch (effect.kind) {
    case "damage":
      to.damage?.(amountOf(effect, power), effect.piercing ?? false);
      break;
    case "heal":
      to.heal(amountOf(effect, power));
      break;
    case "push":
      to.push?.(amountOf(effect, power));
      break;
    case "bonus":
    case "condition":
      to.mark(lastingOn(to.bearer, { ...markOf(name, effect, power, to.sparesTurn), ...(addsUp && { addsUp }) }));
      break;
    case "wall":
    case "slow":
      break;
    default:
      effect satisfies never;
  }
}
