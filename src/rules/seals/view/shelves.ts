import { CONDITION_NAMES } from "../../../engine/effects/conditions.ts";
import { describeEffects } from "../../../engine/effects/effects.ts";
import { conditionShelf, itemLine, itemLines, type Shelf, shelf } from "../../../engine/game/shelves.ts";
import { byName } from "../../../engine/names.ts";
import { groupsOf, type Phrase, say } from "../../../engine/phrase.ts";
import { encounterShelf, statsOf } from "../../skirmish/content/shelves.ts";
import { characterLinesOf, describeSpellEffects } from "../../skirmish/view/portraits.ts";
import type { Seal, SealsContent, SealsCreature, Weapon } from "../model/content.ts";
import { distinctWeapons, wield } from "../model/weapons.ts";
import { sealFacts, weaponEffects, weaponFacts } from "./facts.ts";

export function shelves(library: SealsContent): Shelf[] {
  return [
    shelf("creature", library.creatures, (block, viewer) => [
      statsOf(block, viewer),
      ...characterLinesOf(block, library.phases),
      ...kitLines(block, library),
    ]),
    shelf("seal", library.spells, (seal) => [describeSeal(seal, 0), ...growthOf(seal)]),
    shelf("weapon", library.weapons, (weapon) => [describeWeapon(inPlainHands(weapon), 0)]),
    encounterShelf(library),
    conditionShelf(CONDITION_NAMES),
  ];
}

function kitLines(block: SealsCreature, { weapons, spells }: SealsContent): Phrase[] {
  const listed = block.weapons.flatMap((name) => byName(name, weapons) ?? []);
  return [
    ...distinctWeapons(wield(block, listed)).map((weapon) => itemLine(weapon, describeWeapon(weapon, block.power))),
    ...itemLines(block.spells, spells, (seal) => describeSeal(seal, block.power)),
  ];
}

/** S20, S24: pistols and knuckledusters cost and do other than their entries say. */
function inPlainHands(weapon: Weapon): Weapon {
  return wield({ punchBonus: 0 }, [weapon])[0] ?? weapon;
}

function describeWeapon(weapon: Weapon, power: number): Phrase {
  return say("plain", { text: groupsOf([weaponEffects(weapon, power), ...weaponFacts(weapon)]) });
}

function describeSeal(seal: Seal, power: number): Phrase {
  return say("plain", { text: groupsOf([describeSpellEffects(seal, power), ...sealFacts(seal)]) });
}

/** S15 */
function growthOf({ effects }: Seal): Phrase[] {
  const grows = effects.some((effect) => "perPower" in effect && effect.perPower);
  return grows ? [say("article-grows", { effects: describeEffects(effects, 1) })] : [];
}
