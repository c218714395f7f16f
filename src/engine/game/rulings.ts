import { describeImmunity } from "../effects/immunity.ts";
import { describeStatus, type Marked, type Status, statusesAmong } from "../effects/marks.ts";
import { LIMITS } from "../limits.ts";
import { type Named, namesOf } from "../names.ts";
import { allOf, type Phrase, type Series, say } from "../phrase.ts";
import { type Objection, refuse } from "../refusal.ts";

// What a GM's rulings have in common in all games.

/** The source of what a ruling does, in place of a spell's name. */
export const RULING = "🔧";

export interface Purse {
  readonly coins: number;
  readonly potions: number;
}

export function checkLifted(targets: readonly (Named & Marked)[], lifted: readonly Status[]): Objection {
  const absent = lifted.find((status) => targets.every((target) => statusesAmong([status], target).length === 0));
  if (!absent) return undefined;
  const names = allOf(namesOf(targets));
  if (absent.label) return refuse("ruling-no-such-label", { names, label: absent.label });
  if (absent.immunity) return refuse("ruling-no-such-immunity", { names, what: describeImmunity(absent.immunity) });
  return refuse("ruling-nothing-to-lift", { names, condition: describeStatus(absent) });
}

/** A gift may be below zero, but the purse may not. */
export function checkGift(name: string, has: Purse, gift: Purse): Objection {
  for (const [field, most] of [
    ["coins", LIMITS.coins],
    ["potions", LIMITS.stat],
  ] as const) {
    const after = has[field] + gift[field];
    const args = { name, field: say(`field-${field}`), has: has[field], most };
    if (gift[field] !== 0 && (after < 0 || after > most)) return refuse("gift-out-of-range", args);
  }
  return undefined;
}

export function checkHanding(giver: Named & Purse, taker: Named & Purse, gift: Purse): Objection {
  const isShort = giver.coins < gift.coins || giver.potions < gift.potions;
  if (isShort) return refuse("give-too-much", { name: giver.name, coins: giver.coins, potions: giver.potions });
  return checkGift(taker.name, taker, gift);
}

export function describePurse({ coins, potions }: Purse): Series {
  return allOf([
    ...(coins === 0 ? [] : [say("count-coins", { count: Math.abs(coins) })]),
    ...(potions === 0 ? [] : [say("count-potions", { count: Math.abs(potions) })]),
  ]);
}

export function tellGift(name: string, { coins, potions }: Purse): Phrase[] {
  const gained = describePurse({ coins: Math.max(0, coins), potions: Math.max(0, potions) });
  const lost = describePurse({ coins: Math.min(0, coins), potions: Math.min(0, potions) });
  return [
    ...(gained.items.length > 0 ? [say("gift-gained", { name, things: gained })] : []),
    ...(lost.items.length > 0 ? [say("gift-lost", { name, things: lost })] : []),
  ];
}

export function tellRuling(names: readonly string[], note: string | undefined): Phrase {
  return note ? say("ruled-because", { names: allOf(names), note }) : say("ruled", { names: allOf(names) });
}

export function tellLifting(name: string, { condition, label = "", immunity }: Status): Phrase {
  if (condition) return say(`lifted-${condition}`, { name });
  return immunity
    ? say("lifted-immunity", { name, what: describeImmunity(immunity) })
    : say("lifted-label", { name, label });
}

export function tellRenaming(name: string, { name: other, icon }: { name: string; icon?: string }): Phrase[] {
  return [
    ...(other === name ? [] : [say("renamed", { name, other })]),
    ...(icon ? [say("unmasked", { name: other, icon })] : []),
  ];
}
