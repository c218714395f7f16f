import { LIMITS } from "../../engine/limits.ts";
import type { Named } from "../../engine/names.ts";
import { byName, fold } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/directions.ts";
import { characterWithId } from "../../heroes/characters.ts";
import { give } from "../../heroes/purse.ts";
import type { Command } from "../core/command.ts";
import { command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { number, required, text } from "../core/options.ts";
import { noteSideEffect } from "../core/side-effects.ts";
import { suggestCombatants, suggestNames } from "../core/suggestions.ts";

export const gmGive: Command = command({
  name: "gm give",
  access: "last-gm-or-keeper",
  options: {
    who: required(
      text("give-who", (context) =>
        isFighting(context) ? suggestCombatants(context) : suggestNames(context, takersFor(context)),
      ),
    ),
    coins: number("give-coins", -LIMITS.coins, LIMITS.coins),
    potions: number("give-potions", -LIMITS.stat, LIMITS.stat),
  },
  run(context, { who, coins, potions }) {
    if (!coins && !potions) throw new UserError(say("give-nothing"));
    if (isFighting(context)) return direct(context, { verb: "give", who: context.combatantNamed(who), coins, potions });
    const taker = context.find(who, takersFor(context), "character");
    const { id } = orThrow(taker instanceof Refusal ? taker.hint(say("give-only-saved")) : taker);
    const hero = characterWithId(context.store, context.caller.guild, id);
    const gift = { coins: coins ?? 0, potions: potions ?? 0 };
    const told = hero ? give(context.store, hero, gift) : [];
    noteSideEffect(context, { gift: { character: id, ...gift } });
    return context.tellPrivately(told, { private: false });
  },
});

function isFighting({ latest }: Context): boolean {
  return latest?.over === false;
}

/** The characters of the last fight's players. Whoever keeps the server's packs can give to anybody else's too. */
function takersFor(context: Context): (Named & { id: number })[] {
  const { store, caller, latest } = context;
  const players = new Set(latest ? context.fight.rules.party(context.fight.state).map(({ user }) => user.id) : []);
  const all = store.characters.allOf(caller.guild).filter(({ members }) => !members);
  const takers = all.map(({ id, user, creature: { name } }) => ({ id, user, name }));
  const near = takers.filter(({ user }) => players.has(user));
  const far = context.isPackKeeper ? takers.filter(({ name }) => !byName(name, near)) : [];
  // Namesakes are told apart by a number.
  const counts = new Map<string, number>();
  return [...near, ...far].map((taker) => {
    const nth = (counts.get(fold(taker.name)) ?? 0) + 1;
    counts.set(fold(taker.name), nth);
    return nth === 1 ? taker : { ...taker, name: `${taker.name} (${nth})` };
  });
}
