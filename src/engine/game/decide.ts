import type { Content } from "../content.ts";
import type { Dice } from "../dice/dice.ts";
import { type Find, findByName } from "../names.ts";
import { say } from "../phrase.ts";
import { type Objection, type Refusal, refuse } from "../refusal.ts";
import { givenIn, type Order, optionsGivenWith, type Verb } from "./orders.ts";
import type { Opening, Play, RuleSet } from "./rule-set.ts";

/** A play that changes `state` in place. `witness` sees each event just before it is applied. */
export function playOn<State, Event, C extends Content>(
  rules: RuleSet<State, Event, C>,
  state: State,
  dice: Dice,
  witness?: (event: Event) => void,
  find: Find = findByName,
): Play<State, Event> {
  const emit = (event: Event) => {
    witness?.(event);
    rules.apply(state, event);
  };
  return { state, dice, find, emit };
}

/** Carries out one order, and all that follows from it by itself. */
export function decide<State, Event, C extends Content, V extends Verb>(
  rules: RuleSet<State, Event, C>,
  play: Play<State, Event>,
  order: Order<V>,
  library: C,
): Objection {
  const verb = rules.verbs[order.verb];
  if (!verb) return notInGame(rules, order.verb);
  if (rules.standing(play.state).phase === "over") return refuse("fight-over");
  if ("actor" in order && !rules.awaited(play.state).some(({ name }) => name === order.actor)) {
    return refuse("not-awaited", { name: String(order.actor) });
  }
  const objection = checkOptions(optionsGivenWith(order as Order), verb.options) ?? verb.run(play, order, library);
  if (!objection) rules.settle(play);
  return objection;
}

/** A fight in its setup, and the orders that its encounter brings with it. */
export function openFight(rules: RuleSet, opening: Opening, library: Content, find: Find): ReturnType<RuleSet["open"]> {
  return checkOptions(givenIn(opening, ["houseRules"]), rules.openingOptions) ?? rules.open(opening, library, find);
}

export function notInGame(rules: Pick<RuleSet, "name">, verb: string): Refusal {
  return refuse("verb-not-in-game", { verb, game: say(`game-${rules.name}`) });
}

/** Refuses an option that a game has no use for, rather than dropping it without a word. */
function checkOptions(given: readonly string[], known: readonly string[] = []): Objection {
  const option = given.find((name) => !known.includes(name));
  return option === undefined ? undefined : refuse("option-not-in-game", { option });
}
