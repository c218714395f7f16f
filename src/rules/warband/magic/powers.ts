import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { WarbandPlay } from "../model/events.ts";
import type { Character, Power, Warband } from "../model/state.ts";
import { checkNotDrawn, endTurn } from "../model/turns.ts";
import { applyMagic, checkMana, payMana } from "./effects.ts";
import { chooseTarget } from "./targets.ts";

export function usesLeft(user: Character, power: Power): number {
  return (power.uses ?? Number.POSITIVE_INFINITY) - user.spent.filter((name) => name === power.name).length;
}

export function checkPower(state: Warband, user: Character, power: Power): Objection {
  const args = { name: user.name, power: power.name };
  if (usesLeft(user, power) === 0) return refuse("warband-power-spent", args);
  if (state.freeUsed.includes(power.name)) return refuse("warband-power-once-a-turn", args);
  return checkNotDrawn(state) ?? checkMana(user, power);
}

/** W13: a power works at once, and takes the turn unless it is free. */
export function usePower(play: WarbandPlay, user: Character, power: Power, typed: string | undefined): Objection {
  const target = checkPower(play.state, user, power) ?? chooseTarget(play, user, power, typed);
  if (target instanceof Refusal) return target;

  play.emit({ type: "power-used", who: user.id, power: power.name, target: target.id });
  payMana(play, user, power);
  const takesTurn = power.kind !== "free";
  applyMagic(play, user, power, target, takesTurn);
  if (takesTurn) endTurn(play, user);
  return undefined;
}
