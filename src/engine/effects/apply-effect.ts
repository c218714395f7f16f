import type { Creature } from "../content.ts";
import { type Dice, type Roll, total } from "../dice/dice.ts";
import { amountOf, scaled } from "./amounts.ts";
import type { Effect } from "./effects.ts";
import { usualNameOf } from "./immunity.ts";
import { lastingOn, type Mark, type Marked, markOf } from "./marks.ts";

/** What happens to an effect on its way to its target, in every game. */
export type LandingEvent =
  | { type: "amount-rolled"; who: number; roll: Roll; added: number }
  | { type: "shrugged-off"; who: number; immunity: string };

interface LandingPlay {
  readonly dice: Dice;
  emit(event: LandingEvent): void;
}

interface Target extends Marked {
  readonly id: number;
  readonly block: Creature;
}

/** What each thing that an effect can do means in one game, for one target. */
interface Recipient {
  /** Left out where the game sums all the damage into one hit beforehand. */
  damage?(amount: number, piercing: boolean): void;
  heal(amount: number): void;
  /** Left out where the game has no map. */
  move?(how: "push" | "pull", steps: number): void;
  mark(mark: Mark): void;
  /** Whoever is to bear the mark. */
  readonly bearer: Target;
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

/** Whether somebody is immune to an element or condition, by their stat block or for now. */
export function isImmuneTo(name: string, { block, marks }: Target): boolean {
  if (!block.immune && marks.length === 0) return false;
  const usual = usualNameOf(name);
  return block.immune?.includes(usual) || marks.some(({ immunity }) => immunity === usual);
}

/** The immunity that keeps an effect from somebody, if one does. */
export function immunityAgainst(effect: Effect, target: Target): string | undefined {
  const name = effect.kind === "damage" ? effect.element : effect.kind === "condition" ? effect.condition : undefined;
  return name !== undefined && isImmuneTo(name, target) ? name : undefined;
}

/** An effect as it reaches one target, with its dice rolled for them. There is none if they are immune to it. */
export function land(play: LandingPlay, effect: Effect, power: number, target: Target): Effect | undefined {
  const immunity = immunityAgainst(effect, target);
  if (immunity) {
    play.emit({ type: "shrugged-off", who: target.id, immunity });
    return undefined;
  }
  if (!("dice" in effect && effect.dice)) return effect;
  const { dice, perPower: _, ...rest } = effect;
  const [roll, added] = [play.dice.roll(dice.count, dice.sides), scaled(effect, power)];
  play.emit({ type: "amount-rolled", who: target.id, roll, added });
  return { ...rest, amount: Math.max(0, total(roll) + added) };
}

/** Does to one target what an effect says. */
export function applyEffect(play: LandingPlay, meant: Effect, { name, power = 0, addsUp }: Cause, to: Recipient): void {
  const effect = meant.kind === "damage" && !to.damage ? undefined : land(play, meant, power, to.bearer);
  if (!effect) return;
  switch (effect.kind) {
    case "damage":
      to.damage?.(amountOf(effect, power), effect.piercing ?? false);
      break;
    case "heal":
      to.heal(amountOf(effect, power));
      break;
    case "push":
    case "pull":
      to.move?.(effect.kind, amountOf(effect, power));
      break;
    case "bonus":
    case "condition":
    case "mark":
    case "immune":
      to.mark(lastingOn(to.bearer, { ...markOf(name, effect, power, to.sparesTurn), ...(addsUp && { addsUp }) }));
      break;
    case "wall":
    case "slow":
      break;
    default:
      effect satisfies never;
  }
}
