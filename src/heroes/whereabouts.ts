import type { Store } from "../storage/store.ts";
import type { FightKey, FightRow } from "../storage/tables/fights.ts";
import { type OwnCharacter, storeCharacter } from "./characters.ts";

// A saved hero is on one open adventure at a time, so that no coin is spent in two.

/** The adventure that keeps a hero from another fight, if one does. */
export function adventureBesides(
  store: Store,
  { guild, adventure }: OwnCharacter,
  fight: FightKey,
): FightRow | undefined {
  const row = adventure === null || adventure === fight.id ? undefined : store.fights.get({ guild, id: adventure });
  return row?.live ? row : undefined;
}

/** Notes whether a hero is in an adventure's party. One whom an older release let into two belongs to one of them. */
export function noteWhereabouts(store: Store, hero: OwnCharacter, adventure: FightKey, isInParty: boolean): void {
  if (isInParty === (hero.adventure === adventure.id) || adventureBesides(store, hero, adventure)) return;
  storeCharacter(store, { ...hero, adventure: isInParty ? adventure.id : null });
}
