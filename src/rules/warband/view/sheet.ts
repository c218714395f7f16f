import { describeBlock } from "../../../engine/combatants/stat-block.ts";
import { describeBonus } from "../../../engine/effects/effects.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { describeHealth, healthOf, type Viewer } from "../../../engine/viewer.ts";
import { cardsNamed } from "../model/decks.ts";
import { type Character, named, type Team, teamNamed, type Warband } from "../model/state.ts";
import { defenceOf, speedOf } from "../model/stats.ts";
import { costOf } from "../teams/recruiting.ts";
import { describeCard, describeGear, describePower, describeSpell } from "./descriptions.ts";
import { conditionsOf } from "./scene.ts";
import { seesHand } from "./secrets.ts";

export function sheet(state: Warband, who: string, viewer: Viewer): Phrase[] {
  const character = named(state, who);
  const { name, life, mana, block } = character;
  const team = teamNamed(state, character.team);
  const current = { ...block, mana, speed: speedOf(character), defence: defenceOf(character) };
  return [
    say("sheet-heading", { name, life: describeHealth(healthOf(life, block.life)) }),
    describeBlock(current, { without: ["life", "weapons", "spells", "powers"] }),
    ...(character.status === "reserve" ? [say("warband-sheet-reserve", { cost: costOf(character) })] : []),
    ...conditionsOf(state, character),
    ...afterGap(kitLines(character)),
    ...(seesHand(state, team, viewer) ? afterGap(handLines(state, team)) : []),
  ];
}

function afterGap(lines: readonly Phrase[]): Phrase[] {
  return lines.length > 0 ? [say("plain", { text: "" }), ...lines] : [];
}

function kitLines(character: Character): Phrase[] {
  const { gear, spells, powers, passives } = character;
  return [
    ...gear.map((piece) => say("warband-sheet-gear", { name: piece.name, text: describeGear(piece) })),
    ...spells.map((spell) => say("warband-sheet-spell", { name: spell.name, text: describeSpell(spell) })),
    ...powers.map((power) => say("warband-sheet-power", { name: power.name, text: describePower(character, power) })),
    ...passives.map(({ name, bonus }) => say("warband-sheet-passive", { name, text: describeBonus(bonus) })),
  ];
}

function handLines(state: Warband, { name: team, gold, hand }: Team): Phrase[] {
  const cards = cardsNamed(state, hand).map((card) => {
    const copies = hand.filter((name) => name === card.name).length;
    return say("warband-sheet-card", { name: card.name, copies, text: describeCard(card) });
  });
  return [say("warband-cue-means", { team, gold, cards: hand.length }), ...cards];
}
