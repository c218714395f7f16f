import { type Place, parsePlace } from "../../../board/place.ts";
import { byName } from "../../../engine/names.ts";
import type { Action, Order } from "../../../engine/orders.ts";
import { CARD_COST } from "../cards/drawing.ts";
import { checkCompatible, suitsDrawer, usablesOf } from "../cards/playing.ts";
import { FORMATION } from "../model/content.ts";
import { isCard } from "../model/decks.ts";
import { covers } from "../model/formation.ts";
import { gearAfter, replacementsFor } from "../model/slots.ts";
import {
  activeOf,
  type Character,
  type Deck,
  fieldedBy,
  mustExist,
  named,
  reserveOf,
  teamNamed,
  type Warband,
} from "../model/state.ts";
import { costOf } from "../teams/recruiting.ts";
import { options } from "../turns/options.ts";
import {
  canCast,
  damagePerTurn,
  worthOfAttack,
  worthOfChange,
  worthOfCharacter,
  worthOfMagic,
  worthOfSpell,
} from "./worth.ts";

/** A free power costs no turn, so one that is worth using goes before all else. */
const FIRST = 1000;

/** Weighs each option. Of the cards it reads only its own hand, and each deck's printed list. */
export function choose(state: Warband): Action {
  const actor = mustExist(activeOf(state), "turn");
  const rate = raterFor(state, actor);
  let best: { action: Action; worth: number } = { action: { verb: "pass", actor: actor.name }, worth: 0 };
  for (const { action, variant } of options(state, actor.name)) {
    const isAtWrongSide = variant === "special" && "target" in action;
    const worth = isAtWrongSide ? 0 : rate(action);
    if (worth > best.worth) best = { action, worth };
  }
  return best.action;
}

function raterFor(state: Warband, actor: Character): (action: Action) => number {
  const fielded = fieldedBy(state, actor.team);
  const lines = fielded.map(positionOf);
  const worthNow = worthOfLines(lines);
  const decks = new Map(state.decks.map((deck) => [deck.name, deck]));
  const deckWorths = new Map<string, number>();
  const worthOfDeck = (name: string) => {
    const worth = deckWorths.get(name) ?? worthOfDrawing(state, actor, mustExist(decks.get(name), name));
    deckWorths.set(name, worth);
    return worth;
  };
  return (action) => {
    switch (action.verb) {
      case "attack":
        return worthOfAttack(state, actor, named(state, action.target ?? ""));
      case "cast": {
        const spell = mustExist(byName(action.spell, actor.spells), action.spell);
        return worthOfSpell(state, actor, spell, named(state, action.target ?? ""));
      }
      case "use":
        return worthOfUsing(state, actor, action);
      case "draw": {
        const [first, second] = [worthOfDeck(action.deck), action.second ? worthOfDeck(action.second) : 0];
        const price = priceOfGold(state, actor, CARD_COST * (action.second ? 2 : 1));
        return Math.max(first, second) + Math.min(first, second) / 2 - price;
      }
      case "move": {
        const to = placeOf(action.to);
        const swap = (at: Place) => (at === actor.at ? to : at === to ? actor.at : at);
        // Only a move that betters the lines has any worth, so moves cannot go round in circles.
        return worthOfLines(lines.map((position) => ({ ...position, at: swap(position.at) }))) - worthNow - 0.1;
      }
      case "recruit": {
        const recruit = named(state, action.character);
        return (
          worthOfCharacter(recruit) +
          worthOfLines([...lines, { ...positionOf(recruit), at: placeOf(action.at) }]) -
          worthNow
        );
      }
      default:
        return 0;
    }
  };
}

function placeOf(name = ""): Place {
  return mustExist(parsePlace(name, FORMATION), name);
}

/** Where a character stands, and what it is worth to have them at the front. */
interface Position {
  readonly at: Place;
  readonly atFront: number;
}

/** Fighters belong at the front, and casters and shooters behind somebody. */
function positionOf(character: Character): Position {
  const melee = canCast(character) ? 0 : damagePerTurn(character, "melee");
  return { at: character.at, atFront: melee > 0 ? 2 * melee : -worthOfCharacter(character) / 5 };
}

function worthOfLines(positions: readonly Position[]): number {
  let worth = 0;
  for (const { at, atFront } of positions) if (!positions.some((other) => covers(other.at, at))) worth += atFront;
  return worth;
}

function worthOfUsing(state: Warband, user: Character, { what, target, replace }: Order<"use">): number {
  const used = mustExist(byName(what, usablesOf(state, user)), what);
  if ("slot" in used) {
    const replaced = replace === undefined ? [] : (byName(replace, replacementsFor(user, used))?.positions ?? []);
    return worthOfChange(user, { ...user, gear: gearAfter(user, used, replaced) });
  }
  if (isCard(used)) return worthOfSpell(state, user, used, named(state, target ?? ""));
  const worth = worthOfMagic(state, user, used, named(state, target ?? ""));
  if (used.kind !== "free") return worth;
  // One with few uses is kept until it counts.
  return worth > (used.uses ? 1 : 0) ? FIRST + worth : 0;
}

/** What a card from this deck is worth on average. One that cannot be played at once may serve later. */
function worthOfDrawing(state: Warband, drawer: Character, deck: Deck): number {
  const later = 1 / (1 + teamNamed(state, drawer.team).hand.length);
  let [worth, copies] = [0, 0];
  for (const { card } of deck.stock) {
    copies += card.copies;
    if ("slot" in card && suitsDrawer(drawer, card)) {
      worth += card.copies * Math.max(0, worthOfChange(drawer, { ...drawer, gear: [...drawer.gear, card] }));
    } else if (!checkCompatible(drawer, card)) {
      worth += card.copies * later * ("slot" in card ? 1 : 3);
    }
  }
  return worth / copies;
}

/** Gold is worth more while there is a recruit to save for. */
function priceOfGold(state: Warband, { team }: Character, spent: number): number {
  const cheapest = Math.min(...reserveOf(state, team).map(costOf));
  const isSaving = Number.isFinite(cheapest) && teamNamed(state, team).gold - spent < cheapest;
  return spent * (isSaving ? 0.25 : 0.05);
}

/** Each spell, power and card is weighed at each character, and each deck by its cards. */
export function effort(state: Warband): number {
  const actor = activeOf(state);
  const count = state.characters.length;
  const usables = actor ? actor.spells.length + usablesOf(state, actor).length : 0;
  const cards = state.decks.reduce((sum, { stock }) => sum + stock.length, 0);
  return Math.ceil(150 + cards * 8 + (usables + 1) * count * (4 + count / 5));
}
