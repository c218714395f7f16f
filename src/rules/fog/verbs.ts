import { type Content, NO_CONTENT } from "../../engine/content.ts";
import type { Order, Verb } from "../../engine/game/orders.ts";
import type { VerbRule } from "../../engine/game/rule-set.ts";
import type { Find } from "../../engine/names.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import { parsePlace, placeName } from "../../geometry/place.ts";
import { startingPlaces } from "../skirmish/ground/placing.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { isInSight } from "../skirmish/model/fog.ts";
import { named, type Skirmish } from "../skirmish/model/state.ts";
import { isResting } from "./choosing.ts";
import type { FogEvent, FogPlay } from "./events.ts";
import { knownOf, type PlainGame } from "./game.ts";
import { viewFrom } from "./sight.ts";
import { look, watchful } from "./watching.ts";

type Rule<V extends Verb> = VerbRule<Skirmish, SkirmishEvent | FogEvent, Content, V>;

/** `/gm fog`. */
export function setFog(play: FogPlay, { mode }: Order<"fog">): Objection {
  const isOn = mode === "on";
  if (isOn === (play.state.fog !== undefined)) return refuse(isOn ? "fog-already-on" : "fog-already-off");
  play.emit({ type: "fog-set", isOn });
  return undefined;
}

/** One of the game's own verbs. Under fog, a player's order is judged by what the party knows. */
export function inFog<V extends Verb>(game: PlainGame, rule: VerbRule<Skirmish, SkirmishEvent, Content, V>): Rule<V> {
  return {
    options: rule.options,
    run(play, order, library) {
      const { state } = play;
      if (!state.fog) return rule.run(play, order, library);
      const asked = order as Order;
      const actor = "actor" in asked ? named(state, asked.actor) : undefined;
      const watched = watchful(game, play);
      if (actor?.side === "heroes") {
        // A move is planned on the party's map by the game itself.
        const isPlain = asked.verb === "move" || asked.verb === "pass";
        const objection = isPlain
          ? undefined
          : objectionIn(knownOf(game, state), play.find, (trial) => rule.run(trial, order, library));
        return objection ?? rule.run({ ...watched, find: findInSight(play) }, order, library);
      }
      if (actor && asked.verb === "pass" && isResting(game, state, actor) && state.fog.restsIn !== state.round)
        play.emit({ type: "rested" });
      return (asked.verb === "join" ? checkEntrance(state, asked.at) : undefined) ?? rule.run(watched, order, library);
    },
  };
}

const TAKEN = Symbol("The order was taken");

/**
 * Tries an order on a state that must not change, and gives its refusal. A verb that emits or rolls has accepted the
 * order, and is stopped there.
 */
function objectionIn(state: Skirmish, find: Find, run: (trial: FogPlay) => Objection): Objection {
  const stop = (): never => {
    throw TAKEN;
  };
  try {
    return run({ state, find, emit: stop, dice: { roll: stop, draw: stop } });
  } catch (thrown) {
    if (thrown === TAKEN) return undefined;
    throw thrown;
  }
}

/** A part of a name must not become ambiguous through somebody out of sight. */
function findInSight({ state, find }: FogPlay): Find {
  return (typed, among, what) => {
    const unknown: readonly object[] = state.combatants.filter((each) => !isInSight(state, each));
    return find(
      typed,
      among.filter((each) => !unknown.includes(each)),
      what,
    );
  };
}

/** A player chooses a place within sight of where the heroes come in. */
function checkEntrance(state: Skirmish, at: string | undefined): Objection {
  const { field } = state;
  const place = at === undefined || state.phase !== "setup" ? undefined : parsePlace(at, field);
  if (place === undefined || field.starts.heroes.includes(place)) return undefined;
  const [entrance = place] = startingPlaces({ ...state, combatants: [] }, "heroes");
  return viewFrom(field, entrance)[place] ? undefined : refuse("join-beyond-fog", { place: placeName(place) });
}

/** The game's own `settle`, in which those who are asleep pass together. */
export function settleInFog(game: PlainGame, play: FogPlay): void {
  const { state } = play;
  const { rules } = game;
  const watched = watchful(game, play);
  look(game, play);
  for (;;) {
    rules.settle(watched);
    // Whoever has woken has yet to choose whom to go for.
    if (look(game, play)) continue;
    const [seat] = rules.awaited(state);
    if (!seat || state.fog?.restsIn !== state.round || !isResting(game, state, named(state, seat.name))) break;
    rules.verbs.pass?.run(watched, { verb: "pass", actor: seat.name }, NO_CONTENT);
  }
}
