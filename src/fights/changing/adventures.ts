import { PLAIN_WAYS, type Way } from "../../engine/game/adventure.ts";
import { byName, type Find, fold, namesOf } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { Change } from "../change.ts";
import type { FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { savedHeroNamed } from "../party/party.ts";
import { outfit } from "../party/takings.ts";
import { ownHero, ownSeats } from "../seats.ts";
import { commit } from "./commit.ts";

// What a party does between an adventure's fights.

/** `/adventure choose`. Any member of the party can decide. */
export function chooseWay(context: FightContext, typed: string, onward?: boolean): Outcome {
  const { fight, caller } = context;
  checkMember(context);
  const { ways = [], barred = [] } = fight.adventuring?.page ?? {};
  const why = byName(typed, barred)?.why;
  if (why) throw new UserError(why);
  const change = new Change(context, fight);
  const way = ways.length > 0 ? orThrow(wayMeant(ways, typed, fight.find)) : undefined;
  if (way) change.story.push(say("way-chosen", { user: { user: caller.user.id }, way: way.label }));
  // Only a hero's own player spends their coins.
  const payers = namesOf(ownSeats(context));
  if (way?.price) for (const name of payers) catchUp(change, name);
  fight.details.doneShopping = undefined;
  return commit(change.order({ verb: "choose", option: way?.name ?? typed, onward, payers }), "action");
}

/** A way can be given by its number too. Where there is only one, any plain word for going on means it. */
function wayMeant(ways: readonly Way[], typed: string, find: Find): Way | Refusal {
  const isPlain = ways.length === 1 && PLAIN_WAYS.some((name) => name === fold(typed));
  return byName(typed, ways) ?? ways[isPlain ? 0 : Number(typed) - 1] ?? find(typed, ways, "way");
}

/** `/adventure buy`. */
export function buyWare(context: FightContext, item: string, as: string | undefined): Outcome {
  const { fight } = context;
  checkMember(context);
  const hero = ownHero(context, as, "shop-not-yours");

  const change = new Change(context, fight);
  catchUp(change, hero.name);
  fight.details.doneShopping &&= fight.details.doneShopping.filter((name) => name !== hero.name);
  return commit(change.order({ verb: "buy", who: hero.name, item }, fight.library), "action");
}

/**
 * Notes that the caller's heroes are ready to leave the shop. It gives the heroes who are not: those who can still buy
 * something, and whose player is not away. `isRepeated` says that the caller has said so before.
 */
export function finishShopping(context: FightContext): { shoppers: string[]; isRepeated: boolean } {
  const { fight } = context;
  checkMember(context);
  const [own, done] = [namesOf(ownSeats(context)), fight.details.doneShopping ?? []];
  const purchases = fight.adventuring?.page?.purchases ?? [];
  const shoppers = namesOf(fight.rosterFor(null).filter(({ standIn }) => !standIn)).filter(
    (name) => !own.includes(name) && !done.includes(name) && purchases.some(({ hero }) => hero === name),
  );
  fight.details.doneShopping = [...new Set([...done, ...own])];
  fight.save();
  return { shoppers, isRepeated: own.every((name) => done.includes(name)) };
}

/** Whoever takes a hero's coins must know of what they have bought or spent elsewhere. */
function catchUp(change: Change, who: string): void {
  const saved = savedHeroNamed(change.fight, who);
  if (saved) outfit(change, who, saved);
}

/** `/adventure end`. */
export function quitAdventure(context: FightContext): Outcome {
  if (!context.caller.managesServer) checkMember(context);
  const change = new Change(context, context.fight);
  change.story.push(say("way-chosen", { user: { user: context.caller.user.id }, way: say("shortcut-quit") }));
  return commit(change.order({ verb: "quit" }), "order");
}

function checkMember({ fight, caller }: FightContext): void {
  if (!fight.adventuring || fight.row.over) throw new UserError(say("no-adventure"));
  if (!fight.isPlayedBy(caller.user.id)) throw new UserError(say("adventure-not-member"));
}
