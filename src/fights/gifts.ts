import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Purse } from "../engine/rulings.ts";
import { checkGift, tellGift } from "../engine/rulings.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import type { Fight, FightContext } from "./fight.ts";

// Between fights, gifts go straight to saved characters. The last fight notes them, so that `/undo` can take them back.

const MOST_NOTED = 20;

type Giving = Pick<FightContext, "services" | "caller">;

export function giveBetweenFights(context: Giving, last: Fight | undefined, character: number, gift: Purse): Phrase[] {
  const told = changePurse(context, character, gift);
  if (last) last.details.gifts = [...(last.details.gifts ?? []), { character, ...gift }].slice(-MOST_NOTED);
  last?.save();
  return told;
}

/** Takes back the last gift since the fight closed, if there is one. */
export function undoGift(context: FightContext): Phrase[] | undefined {
  const { fight } = context;
  const gift = fight.details.gifts?.pop();
  if (!gift) return undefined;
  fight.save();
  return [
    say("undone", { command: "/gm give" }),
    ...changePurse(context, gift.character, { coins: -gift.coins, potions: -gift.potions }),
  ];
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
