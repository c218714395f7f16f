import type { Described } from "../engine/names.ts";
import { byName } from "../engine/names.ts";
import type { Order } from "../engine/orders.ts";
import { say } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { bandsOf, type Muster, muster } from "../guilds/bands.ts";
import type { OwnCharacter } from "../guilds/characters.ts";
import { addCharacter, charactersOf } from "../guilds/characters.ts";
import type { Fight, FightContext } from "./fight.ts";

export type Joinable = Described & Pick<Order<"join">, "saved"> & { readonly band?: Muster };

/** The caller's own bands and characters for this game, which win on a name, and then the ready-made ones. */
export function joinableFor({ fight, caller, services }: FightContext): Joinable[] {
  const { library } = fight;
  const characters = charactersOf(services.store, caller).filter(({ rules }) => rules === fight.rules);
  const bands = bandsOf(services.store, caller).filter(({ rules }) => rules === fight.rules);
  const own: Joinable[] = [
    ...bands.map(({ name, icon, members }) => ({ name, icon, band: muster(members, characters, library) })),
    ...characters.map(({ id, name, creature }) => ({ name, icon: creature.icon, saved: { id, creature } })),
  ];
  const readyMade: readonly Described[] = fight.rules.joinable(library);
  const others = readyMade.filter(({ name }) => !byName(name, own));
  return [...own, ...others.map(({ name, icon, description }) => ({ name, icon, description }))];
}

/** The players' ready-made heroes, in the games where a hero wins something. */
export function readyMadeHeroes({ rules, state }: Fight): Order<"join">[] {
  return rules.takings ? rules.party(state).filter(({ saved }) => !saved) : [];
}

/** Saves a ready-made hero of the caller's from a closed fight, with their coins and the potions that they have left. */
export function keepHero(
  { fight, caller, services }: FightContext,
  as?: string,
  name?: string,
): OwnCharacter["creature"] {
  const { rules, state } = fight;
  if (!fight.row.over) throw new UserError(say("keep-too-early"));
  const own = readyMadeHeroes(fight).flatMap((order) =>
    order.user.id === caller.user.id ? { name: order.name ?? "" } : [],
  );
  const saved = charactersOf(services.store, caller);
  const unkept = own.find((hero) => !byName(name ?? hero.name, saved));
  const hero = as === undefined ? (unkept ?? own[0]) : orThrow(fight.find(as, own, "hero"));
  if (!hero) throw new UserError(say("keep-nobody"));

  const { gold = 0, potions } = byName(hero.name, rules.report(state).combatants) ?? {};
  const block = rules.creatureOf(state, hero.name);
  const coins = gold + ("coins" in block ? Number(block.coins) : 0);
  const creature = { ...block, name: name ?? hero.name, coins, potions };
  addCharacter(services.store, caller, rules, creature);
  return creature;
}
