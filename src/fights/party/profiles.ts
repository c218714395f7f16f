// What the table is told of a player's hero besides their stat block: their level, the GMs' gifts and their owner's edits.

import type { Entrant } from "../../engine/game/orders.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { characterWithId, type OwnCharacter } from "../../heroes/characters.ts";
import { describeEdits } from "../../heroes/edits.ts";
import { tellGifts } from "../../heroes/gifts.ts";
import type { Fight } from "../fight.ts";
import { characterOf, entrantsIn, type Hero } from "./party.ts";

interface Profile {
  readonly character: OwnCharacter | undefined;
  /** There is none in a game without levels. */
  readonly growth: { readonly experience?: number } | undefined;
  readonly notes: Phrase[];
}

/** It reads the saved character only once, since one who has finished many adventures takes a while to read. */
export function profileOf(fight: Fight, hero: Hero): Profile {
  const { name, saved } = hero;
  const character = characterOf(fight, hero);
  const edits = character && saved && describeEdits(character, saved.creature, fight.library);
  return {
    character,
    growth: fight.rules.takings && (character?.creature ?? hero),
    notes: [...(character ? tellGifts(character, name) : []), ...tellEdits(name, edits)],
  };
}

/** There is none for a combatant who is no player's. */
export function profileNamed(fight: Fight, name: string): Profile | undefined {
  const hero = entrantsIn(fight).find((each) => each.name === name);
  return hero && profileOf(fight, hero);
}

/** What sets somebody's saved character apart from their class, besides what they have won. */
export function editsOf(fight: Fight, { saved }: Entrant): Phrase | undefined {
  const character = saved && characterWithId(fight.services.store, fight.row.guild, saved.id);
  return character && describeEdits(character, saved.creature, fight.library);
}

export function tellEdits(name: string, edits: Phrase | undefined): Phrase[] {
  return edits ? [say("edited-character", { name, edits })] : [];
}
