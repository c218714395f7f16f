import { type Content, NO_CONTENT, withAllNamed } from "../../engine/content.ts";
import type { Order, Verb } from "../../engine/game/orders.ts";
import type { Opening, RuleSet, VerbRule } from "../../engine/game/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName } from "../../engine/names.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { checkStart } from "../skirmish/combatants/roster.ts";
import { judge } from "../skirmish/ending/victory.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { partyOf, type Skirmish } from "../skirmish/model/state.ts";
import { deadEndsOf } from "./dead-ends.ts";
import type { Adventure } from "./format.ts";
import { withGrowth } from "./growth.ts";
import {
  applyJourney,
  type Game,
  isJourneyEvent,
  type Journey,
  type JourneyEvent,
  type JourneyPlay,
  type Travel,
  type Travelling,
} from "./journey.ts";
import { drinkersIn, isBetweenFights, potionsOf } from "./potions.ts";
import { adventureFormat } from "./schema.ts";
import { buy, outfit, waresOf } from "./shop.ts";
import { checkFight, stageFor } from "./staging.ts";
import { adventuringOf, narrateJourney, retold } from "./telling.ts";
import { choose, endJourney, goOnAfterFight } from "./ways.ts";

type Event = SkirmishEvent | JourneyEvent;
type Verbs = RuleSet<Travelling, Event>["verbs"];

/**
 * A game that also plays adventures. A whole adventure is one record, so its undo, dice, reminders and erasure are
 * those of a fight. A state with no journey is played by the game alone.
 */
export function withAdventures(plain: RuleSet<Skirmish>, travel: Travel): RuleSet<Travelling, Event> {
  // The game's further events pass through here unread.
  const rules = withGrowth(plain, travel) as Game["rules"];
  const game = { rules, travel };
  const format = { ...rules.format, adventures: adventureFormat(travel, "weapons" in rules.format) };
  return {
    ...rules,
    format,
    mentions: {
      ...rules.mentions,
      inEvent(event, editor) {
        if (event.type === "stage-set") return { ...event, state: rules.mentions.inState(event.state, editor) };
        return isJourneyEvent(event) ? event : rules.mentions.inEvent(event, editor);
      },
    },
    fitting: rules.fitting && { ...rules.fitting, trim: dropStory },
    foresight: {
      ...plain.foresight,
      narrow(state, side) {
        dropStory(state);
        plain.foresight.narrow?.(state, side);
      },
    },

    openingOptions: [...rules.openingOptions, "adventure"],
    open: (opening, library, find) =>
      opening.adventure ? open(game, format, opening, library) : rules.open(opening, library, find),
    checkContent: (content, library) => [
      ...(rules.checkContent?.(content, library) ?? []),
      ...adventuresIn(content).flatMap((adventure) => {
        const faults = faultsOf(game, adventure, library);
        return faults.length > 0 ? faults : deadEndsOf(game, adventure, library);
      }),
    ],
    awaited: (state) => (isBetweenFights(state) ? drinkersIn(state) : rules.awaited(state)),
    options: (state, actor) => (isBetweenFights(state) ? potionsOf(game, state, actor) : rules.options(state, actor)),
    wares: (library) => adventuresIn(library).flatMap(waresOf),
    verbs: { ...rules.verbs, ...verbsOf(game) },
    settle(play) {
      // While a fight is being fitted a side can be wiped out, and an adventure has no lobby to go back to.
      if (play.state.journey?.isFighting && play.state.phase === "setup" && checkStart(play.state)) judge(play);
      rules.settle(play);
      const { journey, phase } = play.state;
      if (journey && phase === "over" && !journey.isOver) goOnAfterFight(play, game, journey);
    },
    apply(state, event) {
      if (state.journey && isJourneyEvent(event)) applyJourney(state, state.journey, event);
      else rules.apply(state, event as SkirmishEvent);
    },
    standing: (state) =>
      state.journey && state.phase === "setup" ? { ...rules.standing(state), phase: "story" } : rules.standing(state),
    narrate(state, event, viewer) {
      const { journey } = state;
      if (isJourneyEvent(event)) return journey ? narrateJourney(state, game, journey, event) : [];
      const told = rules.narrate(state, event, viewer);
      return journey && state.phase === "setup" ? retold(state, event, told) : told;
    },
    trace: (state, event) => (isJourneyEvent(event) ? [] : rules.trace(state, event)),
    tally(state, event) {
      // The story goes on at once, so a simulation would not see the fight closed.
      if (event.type === "closed" && event.winner) return { winner: event.winner };
      return rules.tally(state, event as SkirmishEvent);
    },
    adventuring: (state) => state.journey && adventuringOf(state, game, state.journey),
  };
}

/** A simulation ends with the fight, and the story is by far the most of a state to copy. */
function dropStory(state: Travelling): void {
  delete state.journey;
}

function adventuresIn(content: Content): readonly Adventure[] {
  return (content.adventures ?? []) as readonly Adventure[];
}

function faultsOf(game: Game, { name, scenes }: Adventure, library: Content): { path: string[]; phrase: Phrase }[] {
  return scenes.flatMap(({ name: scene, fight }) => {
    const phrases = (fight && checkFight(game, library, fight))?.phrases ?? [];
    return phrases.slice(0, 1).map((phrase) => ({ path: [name, scene], phrase }));
  });
}

function open(
  game: Game,
  format: RuleSet["format"],
  { adventure: name = "", houseRules }: Opening,
  library: Content,
): { state: Travelling; orders: Order[] } | Refusal {
  const adventure = byName(name, adventuresIn(library));
  if (!adventure) return refuse("content-gone", { name });
  const content = withAllNamed(format, library, format.adventures?.references?.(adventure) ?? []);
  if (content instanceof Refusal) return content;
  if (JSON.stringify([adventure, content]).length > LIMITS.adventureBytes) {
    return refuse("adventure-too-large", { kilobytes: LIMITS.adventureBytes / 2 ** 10 });
  }
  // Another pack may have replaced one of its maps since it was checked.
  const [fault] = faultsOf(game, adventure, content);
  if (fault) return refuse("adventure-faulty", { scene: fault.path[1] ?? "" }).hint(fault.phrase);
  const camp = stageFor(game, { content, houseRules });
  if (camp instanceof Refusal) return camp;
  const journey: Journey = {
    adventure,
    content,
    houseRules,
    visited: [],
    isNewHere: false,
    isFighting: false,
    isOver: false,
  };
  return { state: { ...camp.state, difficulty: "easy", journey }, orders: [] };
}

function verbsOf(game: Game): Verbs {
  const { verbs } = game.rules;
  const onJourney =
    <O>(run: (play: JourneyPlay, game: Game, journey: Journey, order: O, library: Content) => Objection) =>
    (play: JourneyPlay, order: O, library: Content) =>
      play.state.journey ? run(play, game, play.state.journey, order, library) : refuse("no-adventure");
  /** One of the game's own verbs, unless the adventure objects. */
  const guarded = <V extends Verb>(
    verb: V,
    check: (state: Travelling, journey: Journey) => Objection,
  ): VerbRule<Travelling, Event, Content, V> => ({
    options: verbs[verb]?.options,
    run: (play, order, library) =>
      (play.state.journey && check(play.state, play.state.journey)) ?? verbs[verb]?.run(play, order, library),
  });
  const inFight = (_: Travelling, { isFighting }: Journey) =>
    isFighting ? undefined : refuse("adventure-between-fights");
  const quit = onJourney((play) => {
    if (play.state.phase === "aftermath") verbs.end?.run(play, { verb: "end" }, NO_CONTENT);
    endJourney(play, null);
    return undefined;
  });
  return {
    choose: { options: ["option", "onward"], run: onJourney(choose) },
    buy: { options: ["item"], run: onJourney(buy) },
    outfit: { run: (play, order, library) => outfit(play, game, order, library) },
    quit: { run: quit },
    end: {
      run: (play, order, library) =>
        play.state.journey?.isFighting === false ? quit(play, order, library) : verbs.end?.run(play, order, library),
    },
    join: guarded("join", (state) =>
      partyOf(state).length < LIMITS.party ? undefined : refuse("adventure-party-full", { most: LIMITS.party }),
    ),
    cast: guarded("cast", inFight),
    start: guarded("start", inFight),
    spawn: guarded("spawn", inFight),
    terrain: guarded("terrain", inFight),
    fog: guarded("fog", inFight),
    place: guarded("place", inFight),
    goal: guarded("goal", inFight),
  };
}
