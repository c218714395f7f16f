// What each new level offers a saved hero.

import type { Content } from "../engine/content.ts";
import { sha256 } from "../engine/dice/seed.ts";
import { belongingOf, levelOf, type Talent, talentsIn } from "../engine/game/growth.ts";
import { byName } from "../engine/names.ts";
import type { Store } from "../storage/store.ts";
import { type OwnCharacter, storeCharacter } from "./characters.ts";
import { originOf } from "./edits.ts";
import { withGain } from "./purse.ts";

const OFFERED = 3;

/** So many of an offer are of the hero's own class, while there are any. */
const OF_THE_CLASS = 2;

/** The level that a hero has reached and not yet taken a talent for. A GM's gift uses up none. */
export function levelToLearn({ creature, won }: OwnCharacter): number | undefined {
  const gifts = won.filter(({ isTalent, isGift }) => isTalent && isGift);
  const level = (creature.talents ?? []).filter((name) => !byName(name, gifts)).length + 2;
  return level <= levelOf(creature) ? level : undefined;
}

/** The offer follows from the hero and the level, so that no undo deals another. */
export function talentsOffered(hero: OwnCharacter, library: Content): Talent[] {
  const level = levelToLearn(hero);
  if (level === undefined) return [];
  const { model } = originOf(hero, library);
  const open = talentsIn(library)
    .filter(({ classes }) => classes.length === 0 || (model && classes.includes(model.name)))
    .filter((talent) => talent.level <= level && hero.rules.canGain?.(hero.creature, belongingOf(talent), library))
    .map((talent) => ({ talent, lot: sha256(`${hero.id} ${level} ${talent.name}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ talent }) => talent);
  const [own, common] = [
    open.filter(({ classes }) => classes.length > 0),
    open.filter(({ classes }) => classes.length === 0),
  ];
  return [...own.slice(0, OF_THE_CLASS), ...common, ...own.slice(OF_THE_CLASS)].slice(0, OFFERED);
}

/** For a hero who is not in the channel's open fight. One who is learns in its record, and is paid from there. */
export function learn(store: Store, hero: OwnCharacter, talent: Talent): void {
  storeCharacter(store, withGain(hero, belongingOf(talent)));
}
