// Gifts to saved heroes outside any fight, from each other or from a GM.

import { type Content, firstOfEachName } from "../engine/content.ts";
import { type Belonging, hasBelonging } from "../engine/game/adventure.ts";
import { checkHanding, describePurse, type Purse } from "../engine/game/rulings.ts";
import type { Takings } from "../engine/game/takings.ts";
import { namesOf } from "../engine/names.ts";
import { listOf, type Phrase, type Series, say } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import type { Store } from "../storage/store.ts";
import type { OwnCharacter } from "./characters.ts";
import { type Dues, duesOf, purseIn, settle, withGain, without } from "./purse.ts";

/** What a hero has won and could give away. That leaves out talents, and armour, which fits only its buyer. */
export function thingsOf({ won, creature }: OwnCharacter): Belonging[] {
  return firstOfEachName(
    won.filter((belonging) => !belonging.isTalent && !belonging.gear?.armour && hasBelonging(creature, belonging)),
  );
}

export function handOn(
  store: Store,
  giver: OwnCharacter,
  taker: OwnCharacter,
  purse: Purse,
  thing: Belonging | undefined,
  library: Content,
): void {
  const has = ({ name, creature }: OwnCharacter) => ({ name, ...purseIn(creature) });
  orThrow(checkHanding(has(giver), has(taker), purse));
  if (thing) checkGain(taker, thing, library);
  if (thing && without(giver, thing) === giver)
    throw new UserError(say("give-cannot-spare", { name: giver.name, item: thing.name }));
  const things = thing ? [thing] : [];
  pay(store, giver, { coins: -purse.coins, potions: -purse.potions, lost: things });
  pay(store, taker, { ...purse, bought: things });
}

/** Gives experience and things that last, and returns what an undo is to take back. */
export function grant(
  store: Store,
  hero: OwnCharacter,
  experience: number,
  things: readonly Belonging[],
  library: Content,
): Dues {
  let after = hero;
  for (const thing of things) {
    checkGain(after, thing, library);
    after = withGain(after, thing);
  }
  return pay(store, hero, { coins: 0, potions: 0, experience, granted: experience, bought: things });
}

function pay(store: Store, hero: OwnCharacter, due: Omit<Takings, "character">): Dues {
  return settle(store, hero, duesOf(hero.id, []), duesOf(hero.id, [{ ...due, character: hero.id }]));
}

function checkGain({ name, rules, creature }: OwnCharacter, thing: Belonging, library: Content): void {
  const args = { name, item: thing.name };
  if (hasBelonging(creature, thing)) throw new UserError(say("shop-has-already", args));
  if (!rules.canGain?.(creature, thing, library)) throw new UserError(say("shop-no-use", args));
}

/** Anybody can be a GM, so the table is told of these too, apart from the owner's own edits. */
export function tellGifts({ won, grantedExperience, creature }: OwnCharacter, name: string): Phrase[] {
  const things = describeGift({
    experience: grantedExperience,
    things: won.filter((each) => each.isGift && hasBelonging(creature, each)),
  });
  return things.items.length > 0 ? [say("gm-gifts", { name, things })] : [];
}

export interface Gift {
  readonly purse?: Purse;
  readonly experience?: number;
  readonly things: readonly Belonging[];
}

export function describeGift({ purse, experience, things }: Gift): Series {
  return listOf([
    ...(purse ? describePurse(purse).items : []),
    ...(experience ? [say("gift-experience", { xp: experience })] : []),
    ...namesOf(things),
  ]);
}
