import { conditionShelf, itemLines, type Shelf, shelf } from "../../../engine/game/shelves.ts";
import { groupsOf, type Phrase, say } from "../../../engine/phrase.ts";
import { encounterShelf, statsOf } from "../../skirmish/content/shelves.ts";
import { characterLinesOf, describeSpellEffects } from "../../skirmish/view/portraits.ts";
import { type QuestContent, type Spell, VOCABULARY } from "../model/content.ts";

export function shelves(library: QuestContent): Shelf[] {
  const { creatures, spells } = library;
  return [
    shelf("creature", creatures, (block, viewer) => [
      statsOf(block, viewer),
      ...characterLinesOf(block, library.phases),
      ...itemLines(block.spells, spells, describeSpell),
    ]),
    shelf("spell", spells, (spell) => [describeSpell(spell)]),
    encounterShelf(library),
    conditionShelf(VOCABULARY.conditions),
  ];
}

function describeSpell(spell: Spell): Phrase {
  const { range, uses } = spell;
  const often = uses === undefined ? say("article-every-turn") : say("article-uses", { uses });
  return say("plain", { text: groupsOf([describeSpellEffects(spell), say("quest-sheet-reach", { range }), often]) });
}
