import type { Order } from "../../engine/game/orders.ts";
import { listOf, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { characterWithId, isNamedForClass, type OwnCharacter } from "../../heroes/characters.ts";
import { tellGifts } from "../../heroes/gifts.ts";
import { adventureBesides } from "../../heroes/whereabouts.ts";
import { Change } from "../change.ts";
import { askConsent, consentersOf } from "../consent.ts";
import { Fight, type FightContext } from "../fight.ts";
import type { Changed, Outcome } from "../outcomes.ts";
import { classNamed, heroOfClass, type Joinable } from "../party/joinable.ts";
import { savedHeroesIn } from "../party/party.ts";
import { editsOf, tellEdits } from "../party/profiles.ts";
import { commit } from "./commit.ts";
import { checkOrder, direct } from "./directions.ts";
import { checkLock } from "./locking.ts";

/** The options of `/join`, besides whom it is for. */
type Joining = Pick<Order<"join">, "name" | "icon" | "at" | "team" | "reserve"> & {
  /** A saved hero is to leave the adventure that they are on. */
  readonly bring?: boolean;
};

/** Lets a player in, asks the team that they want to join, or offers to bring their hero from another adventure. */
export function joinFight(context: FightContext, chosen: Joinable, { bring, ...options }: Joining): Outcome {
  const { fight, caller } = context;
  checkLock(fight, caller.user.id);
  const { library } = fight;
  const { band } = chosen;
  if (band?.present.length === 0) throw new UserError(say("band-all-missing", { name: chosen.name }));
  const busy = chosen.hero && busyElsewhere(fight, chosen.hero);
  const model = band || (bring && chosen.hero) ? undefined : classNamed(fight, chosen.name);
  const elsewhere = busy && bring ? callAway(context, busy) : undefined;
  if (busy && !bring && !model)
    return { kind: "hero-busy", locale: fight.locale, stamp: fight.stamp, ...tellBusy(busy) };

  const hero = model ? heroOfClass(context, model, options.name) : chosen.hero;
  const saved = hero && { id: hero.id, creature: hero.creature };
  const character = hero?.name ?? chosen.name;
  const order = { verb: "join", user: caller.user, character, saved, members: band?.present, ...options } as const;
  const teamName = fight.rules.verbs.join?.options?.includes("team") ? caller.user.name : undefined;
  fight.keepAsGiven(
    order.team,
    teamName,
    order.name,
    hero && isNamedForClass(hero) ? undefined : (hero ?? (band && chosen))?.name,
    ...(band?.present ?? []).flatMap(({ name, saved }) => [name, saved?.creature.name]),
  );
  // Nobody is asked to agree to what the rules would refuse.
  if (consentersOf(context, order).length > 0) checkOrder(fight, order, library);
  const asked = askConsent(context, order);
  if (asked) return asked;

  const change = enter(new Change(context, fight), order);
  // The record never had these names, so an erasure would not find them in it.
  if (band?.missing.length) change.secrets.push(say("band-missing", { names: listOf(band.missing) }));
  const outcome = commit(change, "order");
  return busy && !bring ? { ...outcome, busy: { stamp: fight.stamp, ...tellBusy(busy) } } : { ...outcome, elsewhere };
}

/** Carries out an order to join, and tells the table of whoever is edited or has gifts. */
export function enter(change: Change, order: Order<"join">): Change {
  const { fight } = change;
  change.order(order, fight.library);
  for (const entrant of order.members ?? [order]) {
    const { saved, character, name = character } = entrant;
    const hero = saved && characterWithId(fight.services.store, fight.row.guild, saved.id);
    if (hero) change.story.push(...tellEdits(name, editsOf(fight, entrant)), ...tellGifts(hero, name));
  }
  return change;
}

/** A saved hero, and the other adventure that they are on. */
interface Busy {
  readonly hero: OwnCharacter;
  readonly other: Fight;
}

/** Only an adventure minds that a hero is on another. */
export function busyElsewhere(fight: Fight, hero: OwnCharacter): Busy | undefined {
  const row = fight.adventuring && adventureBesides(fight.services.store, hero, fight.row);
  const other = row && Fight.read(fight.services, row, fight.settings);
  return other && savedHeroesIn(other).has(hero.id) ? { hero, other } : undefined;
}

export function tellBusy({ hero, other }: Busy): { name: string; adventure: string } {
  return { name: hero.name, adventure: other.adventuring?.adventure.name ?? "" };
}

/** The hero leaves the other adventure, as if their player had said so in its channel. */
function callAway(context: FightContext, { hero, other }: Busy): Changed["elsewhere"] {
  const { services, caller } = context;
  const who = savedHeroesIn(other).get(hero.id);
  const there = { ...caller, channel: other.row.channel, lacks: [] };
  const call = { name: "leave", options: { as: who } };
  const outcome = direct(
    { services, fight: other, caller: there, call, agreed: false },
    { verb: "leave", user: caller.user, who },
  );
  return { channel: there.channel, outcome };
}
