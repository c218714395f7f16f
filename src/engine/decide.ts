import type { Content } from "./content.ts";
import type { Dice } from "./dice.ts";
import { type Find, findByName } from "./names.ts";
import type { Order, Verb } from "./orders.ts";
import { say } from "./phrase.ts";
import { type Objection, refuse } from "./refusal.ts";
import type { Play, RuleSet } from "./rule-set.ts";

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
  const handle = rules.orders[order.verb];
  if (!handle) return notInGame(rules, order.verb);
  if (rules.standing(play.state).phase === "over") return refuse("fight-over");
  if ("actor" in order && !rules.awaited(play.state).some(({ name }) => name === order.actor)) {
    return refuse("not-awaited", { name: String(order.actor) });
  }
  const objection = handle(play, order, library);
  if (!objection) rules.settle(play);
  return objection;
}

export function notInGame(rules: Pick<RuleSet, "name">, verb: string): Objection {
  return refuse("verb-not-in-game", { verb, game: say(`game-${rules.name}`) });
}

/** Refuses options that a game has no use for, rather than dropping them without a word. */
export function unwanted<T extends object>(given: T, ...options: (keyof T & string)[]): Objection {
  const option = options.find((name) => given[name] !== undefined && given[name] !== false);
  return option && refuse("option-not-in-game", { option });
}
