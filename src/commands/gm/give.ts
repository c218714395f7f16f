import { type Content, firstOfEachName } from "../../engine/content.ts";
import type { Belonging } from "../../engine/game/adventure.ts";
import { belongingOf, levelOf, talentsIn } from "../../engine/game/growth.ts";
import { givenIn } from "../../engine/game/orders.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, fold, type Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import { grantInFight } from "../../fights/changing/gaining.ts";
import { libraryFor } from "../../guilds/library.ts";
import { characterWithId } from "../../heroes/characters.ts";
import { describeGift, type Gift, grant } from "../../heroes/gifts.ts";
import { give } from "../../heroes/purse.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { NO_STAMP } from "../../views/control-id.ts";
import { buttonsOf } from "../../views/message.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { number, required, type Suggestion, text } from "../core/options.ts";
import { noteSideEffect } from "../core/side-effects.ts";
import { suggestCombatants, suggestNames } from "../core/suggestions.ts";

export const gmGive: Command = command({
  name: "gm give",
  access: "last-gm-or-keeper",
  options: {
    who: required(
      text("give-who", (context) =>
        context.hasOpenFight ? suggestCombatants(context) : suggestNames(context, takersFor(context)),
      ),
    ),
    coins: number("give-coins", -LIMITS.coins, LIMITS.coins),
    potions: number("give-potions", -LIMITS.stat, LIMITS.stat),
    xp: number("give-xp", 1, LIMITS.experience),
    item: text("give-item", (context, { who }) => suggestGifts(context, who, itemsIn)),
    spell: text("give-spell", (context, { who }) => suggestGifts(context, who, spellsIn)),
  },
  run(context, { who, coins, potions, ...lasting }) {
    const isLasting = Object.values(lasting).some((value) => value !== undefined);
    if (!coins && !potions && !isLasting) throw new UserError(say("give-nothing"));
    const purse = { coins: coins ?? 0, potions: potions ?? 0 };
    if (context.hasOpenFight) {
      const name = context.combatantNamed(who);
      if (!isLasting) return direct(context, { verb: "give", who: name, coins, potions });
      return grantInFight(context, name, { purse, ...lastingGift(context, context.fight.rules, lasting) });
    }
    const { store, caller } = context;
    const taker = context.find(who, takersFor(context), "character");
    const { id } = orThrow(taker instanceof Refusal ? taker.hint(say("give-only-saved")) : taker);
    const hero = () => orThrow(characterWithId(store, caller.guild, id) ?? refuse("character-gone"));
    const { name, rules, creature } = hero();
    const { experience = 0, things } = lastingGift(context, rules, lasting);
    const granted = isLasting
      ? grant(store, hero(), experience, things, libraryFor(store, caller.guild, rules).whole)
      : undefined;
    const level = levelOf(hero().creature);
    const told = [
      ...(granted ? [say("gift-granted", { name, things: describeGift({ experience, things }) })] : []),
      ...(level > levelOf(creature) ? [say("level-reached", { level, names: name })] : []),
      ...(coins || potions ? give(store, hero(), purse) : []),
    ];
    noteSideEffect(context, { gift: { character: id, ...purse }, granted });
    const controls =
      level > levelOf(creature) ? buttonsOf([shortcut("learn", NO_STAMP, context.wording, "main")]) : undefined;
    return context.tellPrivately(told, { private: false, controls });
  },
});

type Giveable = (rules: RuleSet, library: Content) => Belonging[];

/** On a name, a weapon wins over a ware, and that over a talent. */
const itemsIn: Giveable = (rules, library) =>
  firstOfEachName([
    ...(library.weapons ?? []).map(({ name }) => ({ name, weapon: name })),
    ...(rules.wares?.(library) ?? []),
    ...talentsIn(library).map(belongingOf),
  ]);

const spellsIn: Giveable = (_, library) => (library.spells ?? []).map(({ name }) => ({ name, spell: name }));

function lastingGift(context: Context, rules: RuleSet, options: { xp?: number; item?: string; spell?: string }): Gift {
  const [option] = givenIn(options, []);
  if (option && !rules.canGain) throw new UserError(say("option-not-in-game", { option }));
  const pick = (typed: string | undefined, giveable: Giveable, kind: "item" | "spell") =>
    typed === undefined
      ? []
      : [{ ...orThrow(context.find(typed, giveable(rules, context.library(rules)), kind)), isGift: true }];
  return {
    experience: options.xp,
    things: [...pick(options.item, itemsIn, "item"), ...pick(options.spell, spellsIn, "spell")],
  };
}

/** Those of the taker's game, once that is known. */
function suggestGifts(context: Context, who: unknown, giveable: Giveable): Suggestion[] {
  const taker = context.hasOpenFight ? undefined : byName(String(who), takersFor(context));
  const game = taker?.rules ?? context.latest?.rules;
  const games = RULE_SETS.filter(({ name, canGain }) => canGain && (game ?? name) === name);
  return suggestNames(
    context,
    games.flatMap((rules) => giveable(rules, context.library(rules))),
  );
}

/** The characters of the last fight's players. Whoever keeps the server's packs can give to anybody else's too. */
function takersFor(context: Context): (Named & { id: number; rules: string })[] {
  const { store, caller, fightIfAny: fight } = context;
  const players = new Set(fight?.rules.party(fight.state).map(({ user }) => user.id));
  const all = store.characters.allOf(caller.guild).filter(({ members }) => !members);
  const takers = all.map(({ id, user, rules, creature: { name } }) => ({ id, user, rules, name }));
  const near = takers.filter(({ user }) => players.has(user));
  const far = context.isPackKeeper && !caller.link ? takers.filter(({ name }) => !byName(name, near)) : [];
  // Namesakes are told apart by a number.
  const counts = new Map<string, number>();
  return [...near, ...far].map((taker) => {
    const nth = (counts.get(fold(taker.name)) ?? 0) + 1;
    counts.set(fold(taker.name), nth);
    return nth === 1 ? taker : { ...taker, name: `${taker.name} (${nth})` };
  });
}
