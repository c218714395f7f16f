// The adventures that saved heroes have finished. A party's are those of its heroes, wherever they go.

import type { Feat } from "../engine/game/adventure.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Named } from "../engine/names.ts";
import type { Store } from "../storage/store.ts";
import { type OwnCharacter, storeCharacter } from "./characters.ts";

/** Notes how a hero has finished an adventure, or with no `feat` that they have not. */
export function noteFeat(store: Store, hero: OwnCharacter, fight: number, feat: Feat | undefined): void {
  if (hero.feats.some((each) => each.fight === fight) === (feat !== undefined)) return;
  const feats = feat ? [...hero.feats, feat] : hero.feats.filter((each) => each.fight !== fight);
  // At the limit, forget one that a later feat has repeated or outdone, or else the oldest.
  const spare =
    feats.length > LIMITS.feats
      ? (feats.find((each, index) => feats.slice(index + 1).some((later) => outdoes(later, each))) ?? feats[0])
      : undefined;
  storeCharacter(store, { ...hero, feats: feats.filter((each) => each !== spare) });
}

function outdoes(later: Feat, feat: Feat): boolean {
  if (feat.isWon && !later.isWon) return false;
  return feat.depth === undefined
    ? later.name === feat.name && later.ending.name === feat.ending.name
    : (later.depth ?? 0) >= feat.depth;
}

/** Each once, oldest first. */
export function featsOf(heroes: readonly OwnCharacter[]): Feat[] {
  const feats = new Map(heroes.flatMap((hero) => hero.feats.map((feat) => [feat.fight, feat])));
  return [...feats.values()].sort((a, b) => a.fight - b.fight);
}

export function hasFinished({ feats }: OwnCharacter, { name }: Named): boolean {
  return feats.some((feat) => feat.name === name);
}

/** The depth of the deepest expedition that any of them has won, or 0. */
export function deepestWon(heroes: readonly OwnCharacter[]): number {
  return Math.max(0, ...featsOf(heroes).map(({ isWon, depth = 0 }) => (isWon ? depth : 0)));
}
