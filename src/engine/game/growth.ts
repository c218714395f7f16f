import { type FieldLabels, labelOfField } from "../combatants/stat-block.ts";
import { type Content, type Creature, looksOf } from "../content.ts";
import { describeEffects, type WithEffects } from "../effects/effects.ts";
import { type Belonging, referencesOf } from "../game/adventure.ts";
import { byName, type Described, type Named } from "../names.ts";
import { groupsOf, type Phrase, say } from "../phrase.ts";

/** The experience at which each level begins, from 1 to 10. */
const THRESHOLDS = [0, 20, 45, 80, 120, 165, 215, 275, 340, 410];

/** What a fight that is played to its end gives each hero of the party. */
export const EXPERIENCE = { won: 10, lost: 7 } as const;

export const TOP_LEVEL: number = THRESHOLDS.length;

type Experienced = Pick<Creature, "experience">;

export function levelOf({ experience = 0 }: Experienced): number {
  return THRESHOLDS.findLastIndex((threshold) => threshold <= experience) + 1;
}

export function describeLevel(hero: Experienced): Phrase {
  const [level, xp] = [levelOf(hero), hero.experience ?? 0];
  const next = THRESHOLDS[level];
  return next === undefined ? say("level-top", { level, xp }) : say("level-progress", { level, xp, next });
}

/** Something that a new level can offer. */
export interface Talent extends Described, Belonging {
  /** The ready-made heroes whom it is for. With none it is for all. */
  readonly classes: readonly string[];
  /** The lowest level that offers it. */
  readonly level: number;
}

export function talentsIn(library: Content): readonly Talent[] {
  return (library.talents ?? []) as readonly Talent[];
}

export function belongingOf({ name, gear, spell, weapon, monster }: Talent): Belonging {
  return { name, gear, spell, weapon, monster, isTalent: true };
}

/** A talent that has no looks of its own has those of what it gives. */
export function looksOfTalent(talent: Talent, library: Content): Described {
  const [given] = referencesOf(talent).flatMap(({ name, list }) => byName(name, library[list] ?? []) ?? []);
  return { name: talent.name, ...(given && looksOf(given)), ...looksOf(talent) };
}

/** What something gives, in the game's numbers. */
export function describeGains(
  { gear = {}, spell, weapon, monster }: Belonging,
  library: Content,
  labels?: FieldLabels,
): Phrase {
  const known = byName(spell ?? "", (library.spells ?? []) as readonly (Named & WithEffects)[]);
  return say("plain", {
    text: groupsOf([
      ...(known ? [say("ware-spell", { spell: known.name, effects: describeEffects(known.effects) })] : []),
      ...(weapon ? [say("gain-weapon", { weapon })] : []),
      ...(monster ? [say("gain-monster", { monster })] : []),
      ...Object.entries(gear).map(([stat, by = 0]) => say("ware-gear", { stat: labelOfField(stat, labels), by })),
    ]),
  });
}
