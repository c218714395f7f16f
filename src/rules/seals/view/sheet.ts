import { describeEffects } from "../../../engine/effects.ts";
import { listOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { sheetOf } from "../../skirmish/scene.ts";
import { named } from "../../skirmish/state.ts";
import { owedFor } from "../combat/pistols.ts";
import { describeElement } from "../magic/elements.ts";
import type { Seal, Weapon } from "../model/content.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { extraActionsOf } from "../model/weapons.ts";
import { describeAnswers } from "./narration.ts";

export function sheet(state: Seals, who: string, viewer: Viewer): Phrase[] {
  const fighter = named(state, who);
  const { weapons, spells, block, deck, answers } = fighter;
  return [
    ...sheetOf(viewer, fighter),
    ...weapons.map((weapon) => describeWeapon(fighter, weapon)),
    ...(extraActionsOf(weapons) > 0 ? [say("seals-sheet-extra-action")] : []),
    ...spells.map((seal) => describeSeal(seal, block.power)),
    ...(block.monsters.length > 0 ? [say("seals-sheet-deck", { count: deck.length })] : []),
    describeAnswers(answers),
  ];
}

function describeWeapon(wielder: Fighter, weapon: Weapon): Phrase {
  const { name, kind, cost, range, damage, piercing, effects = [] } = weapon;
  const owed = owedFor(wielder, weapon);
  const facts = [
    say(`seals-kind-${kind}`),
    say("seals-note-actions", { actions: cost }),
    say("stat", { field: say("field-range"), value: range }),
    ...(owed === undefined ? [] : [say("seals-sheet-empty", { owed })]),
  ];
  const does = describeEffects([{ kind: "damage", amount: damage, piercing }, ...effects], wielder.block.power);
  return say("seals-sheet-weapon", { weapon: name, facts: listOf(facts), effects: does });
}

function describeSeal(seal: Seal, power: number): Phrase {
  const { name, element, level, cost, range, resist, sustained, effects } = seal;
  const facts = [
    say("seals-sheet-level", { element: describeElement(element), level }),
    say("seals-left-concentration", { count: cost }),
    say("stat", { field: say("field-range"), value: range }),
    ...(resist === undefined ? [] : [say("seals-sheet-resist", { resist })]),
    ...(sustained ? [say("seals-sheet-sustained")] : []),
  ];
  return say("seals-sheet-seal", { spell: name, facts: listOf(facts), effects: describeEffects(effects, power) });
}
