import { D6 } from "../../engine/dice.ts";
import { type Fighter, statOf } from "./state.ts";

const chances = new Map<number, number>();

/** Q7: the chance that the attacker's sum beats the defender's. */
export function chanceToHit(attacker: Fighter, defender: Fighter): number {
  const [attack, defence] = [statOf(attacker, "attack"), statOf(defender, "defence")];
  const key = attack * 1000 + defence;
  const chance = chances.get(key) ?? chanceToBeat(sumsOf(attack), sumsOf(defence));
  chances.set(key, chance);
  return chance;
}

function chanceToBeat(attack: readonly number[], defence: readonly number[]): number {
  let [chance, lower] = [0, 0];
  for (const [sum, likelihood] of attack.entries()) {
    chance += likelihood * lower;
    lower += defence[sum] ?? 0;
  }
  return chance;
}

/** The chance of each sum, from 0 up. */
function sumsOf(dice: number): number[] {
  if (dice === 0) return [1];
  const fewer = sumsOf(dice - 1);
  return Array.from({ length: dice * D6 + 1 }, (_, sum) =>
    fewer.slice(Math.max(0, sum - D6), sum).reduce((chance, each) => chance + each / D6, 0),
  );
}
