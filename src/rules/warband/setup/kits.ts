import { firstOfEachName, looksOf, resolve } from "../../../engine/content.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import type { StatBlock, Weapon } from "../model/content.ts";
import type { WarbandContent } from "../model/library.ts";
import { fitsOn } from "../model/slots.ts";
import type { Gear, Kit, Power } from "../model/state.ts";

/** A fight's own copy of all that a stat block names. */
export function kitOf(block: StatBlock, library: WarbandContent): Kit | Refusal {
  const weapons = resolve(block.weapons, library.weapons);
  if (weapons instanceof Refusal) return weapons;
  const spells = resolve(block.spells, library.spells);
  if (spells instanceof Refusal) return spells;
  const powers = resolve(block.powers, library.powers);
  if (powers instanceof Refusal) return powers;
  const gear = weapons.map(gearOf);
  if (!fitsOn(gear, "hand")) return refuse("warband-too-many-weapons", { name: block.name });
  return {
    block,
    gear,
    spells: firstOfEachName(spells),
    powers: firstOfEachName(powers).flatMap(({ effects, ...power }): Power[] =>
      effects ? [{ mana: 0, effects, ...power }] : [],
    ),
    passives: firstOfEachName(powers).flatMap(({ name, bonus, ...power }) =>
      bonus ? [{ name, bonus, ...looksOf(power) }] : [],
    ),
  };
}

export function gearOf({ name, kind, damage, hands, ...looks }: Weapon): Gear {
  return { name, slot: "hand", hands, weapon: { kind, damage }, ...looks };
}
