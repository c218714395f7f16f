import type { Belonging } from "../../engine/game/adventure.ts";
import { notInGame } from "../../engine/game/decide.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, type Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { handInFight, tellHanding } from "../../fights/changing/gaining.ts";
import { giftsOfUnkept } from "../../fights/party/keeping.ts";
import { heroesIn, savedPartyOf } from "../../fights/party/party.ts";
import { chooseAmong, ownSeats } from "../../fights/seats.ts";
import { libraryFor } from "../../guilds/library.ts";
import type { OwnCharacter } from "../../heroes/characters.ts";
import { handOn, thingsOf } from "../../heroes/gifts.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { number, required, text } from "../core/options.ts";
import { ownHeroesFor, wordingFor } from "../core/own-heroes.ts";
import { suggestNames } from "../core/suggestions.ts";

/** A hero under the name that they go by in the channel. A ready-made one of an open fight is not saved. */
interface Trader extends Named {
  readonly hero?: OwnCharacter;
}

export const give: Command = command({
  name: "give",
  access: "anyone",
  options: {
    to: required(
      text("hand-to", (context, { as }) =>
        suggestNames(
          context,
          takersFor(context).filter(({ name }) => name !== as),
        ),
      ),
    ),
    coins: number("hand-coins", 1, LIMITS.coins),
    potions: number("hand-potions", 1, LIMITS.stat),
    item: text("hand-item", (context, { as }) => {
      const givers = giversFor(context).filter(({ name }) => !as || name === as);
      return suggestNames(
        context,
        givers.flatMap((giver) => thingsFor(context, giver)),
      );
    }),
    as: text("rename-as", (context) => suggestNames(context, giversFor(context))),
  },
  run(context, { to, coins = 0, potions = 0, item, as }) {
    const { store, caller, find } = context;
    const own = giversFor(context);
    if (own.length === 0) throw new UserError(context.hasOpenFight ? say("not-in-fight") : say("give-only-saved"));
    const named = as === undefined ? undefined : orThrow(find(as, own, "hero"));
    if (!coins && !potions && item === undefined) throw new UserError(say("give-what"));
    const taker = orThrow(find(to, takersFor(context), "hero"));
    const givers = (named ? [named] : nearestOf(context, own)).filter(({ name }) => name !== taker.name);
    const [giver] = givers;
    if (!giver) throw new UserError(say("give-to-self"));
    if (givers.length > 1) throw chooseAmong(givers);
    const things = thingsFor(context, giver);
    if (item !== undefined && things.length === 0) throw new UserError(say("give-no-things", { name: giver.name }));
    const thing = item === undefined ? undefined : orThrow(find(item, things, "item"));
    const purse = { coins, potions };
    // In an open fight, a gift is part of its record.
    if (context.hasOpenFight) return handInFight(context, giver.name, taker.name, purse, thing);

    if (!giver.hero || giver.hero.rules !== taker.hero?.rules) throw new UserError(say("give-other-game"));
    handOn(store, giver.hero, taker.hero, purse, thing, libraryFor(store, caller.guild, giver.hero.rules).whole);
    const text = wordingFor(context, [giver, taker]).lines([tellHanding(giver.name, taker.name, purse, thing)]);
    return context.tellPrivately([], { text, private: false });
  },
});

function giversFor(context: Context): Trader[] {
  if (!context.hasOpenFight) return ownHeroesFor(context);
  return takersFor(context).filter(({ name }) => byName(name, ownSeats(context)));
}

/** Without `as`, a hero of the channel's party is meant, if the caller has any there. */
function nearestOf(context: Context, own: readonly Trader[]): readonly Trader[] {
  const here = own.filter(({ name }) => context.fightIfAny && byName(name, ownSeats(context)));
  return here.length > 0 ? here : own;
}

/** The party of the open fight. Without one, they are the last fight's saved heroes and the caller's own. */
function takersFor(context: Context): Trader[] {
  const saved = context.fightIfAny ? savedPartyOf(context.fight) : [];
  if (!context.hasOpenFight) {
    const others = ownHeroesFor(context).filter(({ hero }) => !saved.some((each) => each.hero.id === hero.id));
    return [...saved, ...others];
  }
  if (!context.fight.rules.verbs.hand) orThrow(notInGame(context.fight.rules, "give"));
  return heroesIn(context.fight).map(({ name }) => byName(name, saved) ?? { name });
}

function thingsFor(context: Context, giver: Trader): Belonging[] {
  return giver.hero
    ? thingsOf(giver.hero)
    : giftsOfUnkept(context.fight, giver).things.filter(({ isTalent }) => !isTalent);
}
