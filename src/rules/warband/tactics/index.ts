import type { Action, Order } from "../../../engine/game/orders.ts";
import { byName } from "../../../engine/names.ts";
import { type Place, parsePlace } from "../../../geometry/place.ts";
import { usablesOf } from "../cards/playing.ts";
import { FORMATION } from "../model/content.ts";
import { isCard } from "../model/decks.ts";
import { gearAfter, replacementsFor } from "../model/slots.ts";
import { activeOf, type Character, fieldedBy, mustExist, named, type Warband } from "../model/state.ts";
import { options } from "../turns/options.ts";
import { drawRaterFor } from "./draws.ts";
import { type GearRater, gearRaterFor } from "./gear.ts";
import { positionOf, worthOfBestLines, worthOfLines } from "./lines.ts";
import { worthOfAttack, worthOfCharacter, worthOfMagic, worthOfSpell } from "./worth.ts";

/** A free power costs no turn, so one that is worth using goes before all else. */
const FIRST = 1000;

/** Weighs each option. Of the cards it reads only its own hand, and each deck's printed list. */
export function choose(state: Warband): Action {
  const actor = mustExist(activeOf(state), "turn");
  const rate = raterFor(state, actor);
  let best: { action: Action; worth: number } = { action: { verb: "pass", actor: actor.name }, worth: 0 };
  for (const action of sensibleActions(state, actor.name)) {
    const worth = rate(action);
    if (worth > best.worth) best = { action, worth };
  }
  return best.action;
}

/** All but those that harm a friend or help an enemy. */
export function sensibleActions(state: Warband, actor: string): Action[] {
  return options(state, actor).flatMap(({ action, variant }) =>
    variant === "special" && "target" in action ? [] : action,
  );
}

export function raterFor(state: Warband, actor: Character): (action: Action) => number {
  const fielded = fieldedBy(state, actor.team);
  const lines = fielded.map(positionOf);
  const worthNow = worthOfLines(lines);
  const canBeBettered = worthNow < worthOfBestLines(lines);
  const decks = new Map(state.decks.map((deck) => [deck.name, deck]));
  const deckNamed = (name: string) => mustExist(decks.get(name), name);
  // These two take some work to set up, which many turns do not need.
  let gearRater: GearRater | undefined;
  let drawRater: ReturnType<typeof drawRaterFor> | undefined;
  const rateGear: GearRater = (gear) => {
    gearRater ??= gearRaterFor(state, actor);
    return gearRater(gear);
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
        return worthOfUsing(state, actor, action, rateGear);
      case "draw":
        drawRater ??= drawRaterFor(state, actor, rateGear);
        return drawRater(deckNamed(action.deck), action.second ? deckNamed(action.second) : undefined);
      case "move": {
        if (!canBeBettered) return 0;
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

function worthOfUsing(
  state: Warband,
  user: Character,
  { what, target, replace }: Order<"use">,
  rateGear: GearRater,
): number {
  const used = mustExist(byName(what, usablesOf(state, user)), what);
  if ("slot" in used) {
    const replaced = replace === undefined ? [] : (byName(replace, replacementsFor(user, used))?.positions ?? []);
    return rateGear(gearAfter(user, used, replaced));
  }
  if (isCard(used)) return worthOfSpell(state, user, used, named(state, target ?? ""));
  const worth = worthOfMagic(state, user, used, named(state, target ?? ""));
  if (used.kind !== "free") return worth;
  // One with few uses is kept until it counts.
  return worth > (used.uses ? 1 : 0) ? FIRST + worth : 0;
}

/** Each spell, power and card is weighed at each character, and each deck by its cards. */
export function effort(state: Warband): number {
  const actor = activeOf(state);
  const count = state.characters.length;
  const usables = actor ? actor.spells.length + usablesOf(state, actor).length : 0;
  const cards = state.decks.reduce((sum, { stock }) => sum + stock.length, 0);
  return Math.ceil(150 + cards * 8 + (usables + 1) * count * (4 + count / 5));
}
