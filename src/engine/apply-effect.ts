import { amountOf, type Effect } from "./effects.ts";
import { type Mark, markOf } from "./marks.ts";

/** What each thing that an effect can do means in one game, for one target. */
interface Recipient {
  /** Left out where the game sums all the damage into one hit beforehand. */
  damage?(amount: number, piercing: boolean): void;
  heal(amount: number): void;
  /** Left out where the game has no map. */
  push?(steps: number): void;
  mark(mark: Mark): void;
  /** The turn that is under way is theirs, and does not count against a mark. */
  readonly sparesTurn: boolean;
}

/** Does to one target what an effect says. `name` is its spell's, and `power` its caster's. */
export function applyEffect(
  effect: Effect,
  { name, power = 0 }: { name: string; power?: number },
  to: Recipient,
): void {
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
      to.mark(markOf(name, effect, power, to.sparesTurn));
      break;
    case "wall":
    case "slow":
      break;
    default:
      effect satisfies never;
  }
}
