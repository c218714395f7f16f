import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Takings } from "../engine/rule-set.ts";
import type { Purse } from "../engine/rulings.ts";
import { checkGift, tellGift } from "../engine/rulings.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import type { Fight, FightContext } from "./fight.ts";
import { noteSideEffect } from "./side-effects.ts";

// Between fights, gifts go straight to saved characters.

type Giving = Pick<FightContext, "services" | "caller">;

export function giveBetweenFights(context: Giving, last: Fight | undefined, character: number, gift: Purse): Phrase[] {
  const told = changePurse(context, character, gift);
  if (last) noteSideEffect(last, { gift: { character, ...gift } });
  return told;
}

/** What has been spent since is gone, and does not hold up the undo. */
export function undoGift(context: Giving, { character, ...gift }: Takings): Phrase[] {
  const { coins = 0, potions = 0 } =
    context.services.store.characters.get(context.caller.guild, character)?.creature ?? {};
  const back = { coins: -Math.min(gift.coins, coins), potions: -Math.min(gift.potions, potions) };
  return [say("undone", { command: "/gm give" }), ...changePurse(context, character, back)];
}

function changePurse({ services: { store }, caller: { guild } }: Giving, id: number, gift: Purse): Phrase[] {
  const creature = store.characters.get(guild, id)?.creature;
  if (!creature) return [];
  const { name, coins, potions } = creature;
  if (coins === undefined || potions === undefined) throw new UserError(say("give-no-purse", { name }));
  orThrow(checkGift(name, { coins, potions }, gift));
  const after = { coins: coins + gift.coins, potions: potions + gift.potions };
  store.characters.change(guild, id, { ...creature, ...after });
  return [...tellGift(name, gift), say("character-purse", { name, ...after })];
}
