// Bringing the party of an earlier fight into a new one.

import { lastRoundFrom } from "../../engine/autopilot/simulation.ts";
import type { Order } from "../../engine/game/orders.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { addCharacter, characterWithId, freeNameFor, type OwnCharacter } from "../../heroes/characters.ts";
import type { Change } from "../change.ts";
import type { Fight } from "../fight.ts";
import { keepAllHeroes } from "../party/keeping.ts";
import { entrantsIn, type Hero, savedIdOf } from "../party/party.ts";
import { payHeroes } from "../party/paying.ts";
import { noteFeats } from "../party/takings.ts";
import { recapOf } from "../recap.ts";
import { type OpeningOptions, repeatDirections, setupOf } from "../setup.ts";
import { busyElsewhere, enter, tellBusy } from "./joining.ts";
import { carryLock } from "./locking.ts";
import { carryWounds } from "./wounds.ts";

/** Saved characters come as they are now, with what the last fight paid them. */
export function bringParty(change: Change, last: Fight): void {
  const { fight } = change;
  if (last.rules !== fight.rules) {
    throw new UserError(say("last-party-other-game", { game: say(`game-${last.rules.name}`) }));
  }
  const orders = entrantsIn(last);
  if (orders.length === 0) throw new UserError(say("no-last-party"));
  change.story.push(...recapOf(last));
  keepNamesIn(orders, last, fight);
  if (last.adventuring && last.row.over) {
    keepAllHeroes(last);
    payHeroes(last);
    noteFeats(last);
    last.save();
  }
  for (const order of orders) bringAlong(change, last, order);
  carryWounds(change, last);
  // They come second, since the players must get their own names back.
  bringHostsTeams(change, last);
  carryLock(change, last);
}

function bringAlong(change: Change, last: Fight, order: Hero): void {
  const { fight, story } = change;
  const { store } = fight.services;
  const id = savedIdOf(last, order);
  const hero = id === undefined ? savedForAdventure(fight, last, order) : characterWithId(store, fight.row.guild, id);
  const busy = hero && busyElsewhere(fight, hero);
  if (order.saved && !hero) story.push(say("last-party-without", { name: order.name }));
  else if (busy) story.push(say("last-party-busy", { ...tellBusy(busy), name: order.name }));
  else enter(change, { ...order, saved: hero && { id: hero.id, creature: hero.creature } });
}

/** A ready-made hero is saved on joining an adventure. Their player has not asked for that, so the limit on saved characters does not apply. */
function savedForAdventure(
  fight: Fight,
  last: Fight,
  { user, name, carries, experience }: Hero,
): OwnCharacter | undefined {
  if (!fight.adventuring) return undefined;
  const [{ store }, owner] = [fight.services, { guild: fight.row.guild, user }];
  const model = { ...last.rules.creatureOf(last.state, name), coins: carries, ...(experience && { experience }) };
  return addCharacter(store, owner, fight.rules, model, freeNameFor(store, owner, name));
}

/** The limits that a party was put together under hold again, unless others are asked for. */
export function withLimitsOf(last: Fight, options: OpeningOptions): OpeningOptions {
  const { strength, gold } = knownSetupOf(last)?.opening ?? {};
  return { ...options, strength: options.strength ?? strength, gold: options.gold ?? gold };
}

/** Among rivals, the host's teams belong to the party, and so does the autopilot that played them. */
function bringHostsTeams(change: Change, last: Fight): void {
  if (last.rules.sides.gmActsForPlayers) return;
  const { fight } = change;
  const orders = knownSetupOf(last)?.orders ?? [];
  keepNamesIn(orders, last, fight);
  repeatDirections(change, orders, fight.library);
  if (last.details.autopilot.mode === "on") fight.details.autopilot = { mode: "on", lastRound: lastRoundFrom(0) };
}

/** Carries over the user-chosen names that these orders have. Any other would be left in a fight where an erasure could not trace it. */
export function keepNamesIn(orders: readonly Order[], last: Fight, fight: Fight): void {
  const json = JSON.stringify(orders);
  fight.keepAsGiven(...last.locale.givenNames.filter((name) => json.includes(JSON.stringify(name))));
}

/** The first release noted no setup, so its fights have only what their state tells. */
function knownSetupOf(fight: Fight): ReturnType<typeof setupOf> {
  return setupOf(fight) ?? fight.rules.setupOf?.(fight.state);
}
