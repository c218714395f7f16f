import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import { lifeLost } from "./damage.ts";
import type { Attacked } from "./events.ts";
import type { Damage } from "./state.ts";

/** Each die with the aim added, and the defence that one of them had to reach. */
export function tellAttack(name: string, target: string, event: Attacked): Phrase[] {
  const { weapon, aim, defence } = event;
  const dice = event.roll.faces.map((die) => (aim > 0 ? say("seals-die-aimed", { die, aim, total: die + aim }) : die));
  const roll = { dice: listOf(dice.length > 0 ? dice : [0]), defence };
  return [
    say(`seals-attacked-${event.manner}`, { name, target, weapon }),
    event.hit ? say("seals-hit", roll) : say("seals-missed", roll),
  ];
}

/** Damage, ambush and armour as separate terms. */
export function tellDamage(source: string, damage: Damage): Phrase {
  const { base, ambush, armour, piercing } = damage;
  const terms = [
    ...(base > 0 || piercing === 0 ? [say("effect-damage", { amount: base })] : []),
    ...(ambush > 0 ? [say("seals-term-ambush", { amount: ambush })] : []),
    ...(armour > 0 && base + ambush > 0 ? [say("seals-term-armour", { amount: armour })] : []),
    ...(piercing > 0 ? [say("seals-term-piercing", { amount: piercing })] : []),
  ];
  return say("seals-damage", { source, terms: listOf(terms), count: terms.length, total: lifeLost(damage) });
}
