import { firstOfEachName } from "../../../engine/content.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { byName, fold } from "../../../engine/names.ts";
import { oneOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { checkMana } from "../magic/effects.ts";
import { usePower } from "../magic/powers.ts";
import { beginIncantation } from "../magic/spells.ts";
import { chooseTarget, isHostile } from "../magic/targets.ts";
import type { Spell } from "../model/content.ts";
import { cardsNamed, isCard } from "../model/decks.ts";
import type { WarbandPlay } from "../model/events.ts";
import { findFielded } from "../model/formation.ts";
import { chooseReplaced, hasRoom } from "../model/slots.ts";
import { type Card, type Character, type Gear, named, type Power, teamNamed, type Warband } from "../model/state.ts";
import { checkNotDrawn, endTurn } from "../model/turns.ts";

// No refusal here names a card, so that none can give a hand away.

/** W11: after a draw, only the cards just drawn. Otherwise the team's whole hand. */
function cardsAtHand(state: Warband, user: Character): Card[] {
  return cardsNamed(state, state.drawn.length > 0 ? state.drawn : teamNamed(state, user.team).hand);
}

/** W12: a card may be limited to factions or to casters. W16: armour needs training. W9: a spell needs its mana. */
export function checkCompatible(user: Character, card: Card): Objection {
  const { name, block } = user;
  if (card.factions && !card.factions.some((faction) => fold(faction) === fold(block.faction))) {
    return refuse("warband-card-for-factions", { name, factions: oneOf(card.factions) });
  }
  if (card.casters && block.mana === 0 && block.spells.length === 0)
    return refuse("warband-card-for-casters", { name });
  if (!("slot" in card)) return checkMana(user, card);
  const isUntrained = card.slot === "armour" && !block.traits.includes("armour-training");
  return isUntrained ? refuse("warband-needs-training", { name }) : undefined;
}

/** W11: whether a card is legal on the drawer, with nothing replaced. */
export function suitsDrawer(drawer: Character, card: Card): boolean {
  return !checkCompatible(drawer, card) && ("slot" in card ? hasRoom(drawer, card) : !isHostile(card));
}

export function canPlayDrawn(state: Warband, drawer: Character): boolean {
  return cardsNamed(state, state.drawn).some((card) => suitsDrawer(drawer, card));
}

/** W12: if the character is compatible, the card is placed on them, or its spell is used. */
function playCard(play: WarbandPlay, user: Character, card: Card, order: Order<"use">): Objection {
  return (
    checkCompatible(user, card) ??
    ("slot" in card ? equip(play, user, card, order) : playSpellCard(play, user, card, order))
  );
}

function equip(play: WarbandPlay, wearer: Character, gear: Gear, order: Order<"use">): Objection {
  const target = order.target === undefined ? wearer : findFielded(play, order.target);
  if (target instanceof Refusal) return target;
  if (target !== wearer) return refuse("warband-only-on-self", { name: wearer.name });
  const replaced = chooseReplaced(play.find, wearer, gear, order.replace);
  if (replaced instanceof Refusal) return replaced;

  play.emit({ type: "card-played", who: wearer.id, card: gear.name });
  play.emit({ type: "equipped", who: wearer.id, gear, replaced });
  endTurn(play, wearer);
  return undefined;
}

function playSpellCard(play: WarbandPlay, caster: Character, spell: Spell, order: Order<"use">): Objection {
  if (order.replace !== undefined) return refuse("warband-nothing-to-replace", { name: caster.name });
  const target = chooseTarget(play, caster, spell, order.target);
  if (target instanceof Refusal) return target;

  play.emit({ type: "card-played", who: caster.id, card: spell.name });
  beginIncantation(play, caster, spell, target);
  return undefined;
}

/** All that `/use` can name. A power wins over a card of the same name. */
export function usablesOf(state: Warband, user: Character): (Power | Card)[] {
  return firstOfEachName([...(state.drawn.length > 0 ? [] : user.powers), ...cardsAtHand(state, user)]);
}

export function use(play: WarbandPlay, order: Order<"use">): Objection {
  const user = named(play.state, order.actor);
  const usables = usablesOf(play.state, user);
  const passive = byName(order.what, usables) ? undefined : byName(order.what, user.passives);
  if (passive) return refuse("warband-power-passive", { power: passive.name });
  const what = play.find(order.what, usables, "item");
  // The finder's own refusal would list the hand.
  if (what instanceof Refusal)
    return checkNotDrawn(play.state) ?? refuse("warband-nothing-to-use", { name: user.name });
  if (isCard(what)) return playCard(play, user, what, order);
  if (order.replace !== undefined) return refuse("warband-nothing-to-replace", { name: user.name });
  return usePower(play, user, what, order.target);
}
