import * as z from "zod";
import type { FieldLabels } from "../../engine/combatants/stat-block.ts";
import {
  type Content,
  flag,
  type ListFormat,
  LOOKS,
  nameSchema,
  names,
  referring,
  whole,
} from "../../engine/content.ts";
import { referencesOf } from "../../engine/game/adventure.ts";
import { describeGains, EXPERIENCE, type Talent, TOP_LEVEL, talentsIn } from "../../engine/game/growth.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { type Shelf, shelf } from "../../engine/game/shelves.ts";
import { listOf, oneOf, say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { named, partyOf, type Skirmish, type StatBlock } from "../skirmish/model/state.ts";
import { canGain, gain, hand } from "./belongings.ts";
import type { AdventureWords } from "./format.ts";
import type { Game, Travel } from "./journey.ts";
import { gearSchema } from "./schema.ts";

/** A game whose heroes earn experience and learn talents, in single fights and in adventures alike. */
export function withGrowth(plain: RuleSet<Skirmish>, travel: Travel): RuleSet<Skirmish, SkirmishEvent> {
  // The game's further events pass through here unread.
  const rules = plain as Game["rules"];
  return {
    ...rules,
    format: { ...rules.format, talents: talentFormat(travel, "weapons" in rules.format) },
    shelves: (library) => [...rules.shelves(library), talentShelf(library, rules.fieldLabels)],
    verbs: {
      ...rules.verbs,
      gain: { run: (play, order, library) => gain(play, travel, order, library) },
      hand: { options: ["to"], run: (play, order, library) => hand(play, travel, order, library) },
    },
    settle(play) {
      rules.settle(play);
      // A closed fight takes no further order, so this happens once. One that the GM has broken off has no winner.
      const { phase, round, winner } = play.state;
      const heroes = phase === "over" && winner && round > 0 ? partyOf(play.state).map(({ id }) => id) : [];
      if (heroes.length > 0)
        play.emit({ type: "earned", heroes, experience: EXPERIENCE[winner === "heroes" ? "won" : "lost"] });
    },
    canGain: (block, belonging, library) => canGain(travel, block as StatBlock, belonging, library),
    recast(state, who, model, library) {
      const [hero, block] = [named(state, who), model as StatBlock];
      const kit = travel.kitFor(hero, block, library);
      if (kit instanceof Refusal) return;
      const life = Math.ceil((hero.life * block.life) / hero.block.life);
      Object.assign(hero, kit, { block, life, potions: Math.min(hero.potions, block.potions) });
    },
  };
}

function talentFormat(words: AdventureWords, hasWeapons: boolean): ListFormat<Talent> {
  const gains = {
    gear: gearSchema(words),
    spell: nameSchema.optional(),
    ...(hasWeapons && { weapon: nameSchema.optional(), monster: nameSchema.optional() }),
  };
  const entry = z
    .strictObject({ name: nameSchema, classes: names(24), level: whole(1, TOP_LEVEL).default(1), ...gains, ...LOOKS })
    .superRefine((talent, context) => {
      const isEmpty = referencesOf(talent as Talent).length + Object.keys(talent.gear ?? {}).length === 0;
      if (isEmpty) flag(context, say("talent-gives-nothing", { fields: oneOf(Object.keys(gains)) }));
    });
  return {
    entry: entry as z.ZodType<Talent>,
    references: (talent) => [...referring("classes", talent.classes, "creatures"), ...referencesOf(talent)],
  };
}

function talentShelf(library: Content, labels: FieldLabels | undefined): Shelf {
  return shelf("talent", talentsIn(library), (talent) => {
    const level = Math.max(2, talent.level);
    return [
      describeGains(talent, library, labels),
      talent.classes.length > 0
        ? say("talent-for", { level, classes: listOf(talent.classes) })
        : say("talent-for-all", { level }),
    ];
  });
}
