// Which pieces and prizes one expedition gets.

import type { Reference } from "../../engine/content.ts";
import type { Expedition } from "../../engine/game/rule-set.ts";
import type { Purse } from "../../engine/game/rulings.ts";
import type { Described } from "../../engine/names.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";

import type { Ware } from "../adventures/format.ts";
import { diceFor, hand, shuffled } from "./decks.ts";
import {
  type Gang,
  type Gate,
  GOALS,
  type Incident,
  type Pieces,
  type Premise,
  type Stop,
  type Task,
  type Venue,
} from "./pieces.ts";

export interface DealtFight {
  readonly venue: Venue;
  readonly gang: Gang;
  readonly task: Task;
  readonly isRisky: boolean;
  readonly prize: Partial<Purse>;
  readonly chest: Partial<Purse>;
}

export interface DealtEvent {
  readonly event: Incident;
  readonly prize: Partial<Purse>;
}

export interface Deal {
  readonly premise: Premise;
  /** The ways of each fork, in the order in which the party comes to them. */
  readonly forks: readonly (readonly (DealtFight | DealtEvent)[])[];
  readonly shop: Stop;
  readonly wares: readonly Ware[];
  readonly camp: Stop;
  readonly gate: Gate;
  /** The chest in the lair, and what a win brings. */
  readonly hoard: Partial<Purse>;
  readonly reward: Partial<Purse>;
  readonly used: readonly Reference[];
}

/** For each hero, at depth 1. */
const PRIZES = {
  small: [{ coins: 2 }, { coins: 3 }, { coins: 3 }, { coins: 4 }, { coins: 5 }, { potions: 1 }],
  large: [{ coins: 8 }, { coins: 9 }, { coins: 10 }, { coins: 12 }, { coins: 5, potions: 1 }, { coins: 7, potions: 1 }],
  chest: [{ coins: 3 }, { coins: 4 }, { coins: 5 }, { coins: 6 }, { coins: 10 }, { potions: 1 }],
} satisfies Record<string, Partial<Purse>[]>;
const REWARD = 10;
/** Each further depth adds this share to the coins. */
const RICHER = 0.15;

/** The starter pack has pieces of every kind, but a server can replace them by name with pieces of another. */
export function checkDecks({ tasks, events, stops, wares }: Pieces): Objection {
  const has = {
    tasks: GOALS.every((goal) => tasks.some((task) => task.goal === goal)),
    events: events.some(({ hurts }) => hurts) && events.some(({ hurts }) => !hurts),
    stops: new Set(stops.map(({ kind }) => kind)).size > 1,
    wares: wares.some(({ depth = 1 }) => depth === 1),
  };
  const [field] = Object.entries(has).find(([, isWhole]) => !isWhole) ?? [];
  return field === undefined ? undefined : refuse("expedition-lacks", { field });
}

export function deal(pieces: Pieces, { seed, depth }: Expedition): Deal {
  const used: Reference[] = [];
  /** Gives the cards of this seed's hand in turn. */
  const dealer = <T>(deck: string, cards: readonly T[], size: number): (() => T) => {
    const dealt = hand(deck, cards, size, seed);
    let taken = 0;
    return () => {
      const card = dealt[taken++ % dealt.length];
      if (!card) throw new Error(`The deck of ${deck} was checked, and is empty`);
      return card;
    };
  };
  const noted = <T extends Described>(list: keyof Pieces, piece: T): T => {
    used.push({ path: [], list, name: piece.name });
    return piece;
  };
  const richer = ({ coins, ...rest }: Partial<Purse>) => ({
    ...(coins && { coins: Math.round(coins * (1 + RICHER * (depth - 1))) }),
    ...rest,
  });

  const dice = diceFor(`forks ${seed}`);
  const [venue, gang] = [dealer("places", pieces.places, 5), dealer("gangs", pieces.gangs, 5)];
  const prizeFrom = (deck: keyof typeof PRIZES) => dealer<Partial<Purse>>(deck, PRIZES[deck], 6);
  const [small, large, chest] = [prizeFrom("small"), prizeFrom("large"), prizeFrom("chest")];
  const fight = (task: Task, isRisky: boolean): DealtFight => ({
    venue: noted("places", venue()),
    gang: noted("gangs", gang()),
    task: noted("tasks", task),
    isRisky,
    prize: richer(isRisky ? large() : small()),
    chest: richer(chest()),
  });
  const chance = (event: Incident): DealtEvent => ({
    event: noted("events", event),
    prize: richer(event.hurts ? large() : small()),
  });
  const events = (hurts: boolean, size: number) =>
    dealer(
      hurts ? "daring events" : "harmless events",
      pieces.events.filter((event) => Boolean(event.hurts) === hurts),
      size,
    );
  const [harmless, daring] = [events(false, 2), events(true, 1)];

  // Only the two ways of one fork share a goal, so no party meets a goal twice.
  const goals = shuffled(dice, GOALS);
  const task = (index: number) => {
    const goal = goals[index];
    return dealer(
      `${goal} tasks`,
      pieces.tasks.filter((each) => each.goal === goal),
      2,
    );
  };
  const second = task(2);
  const forks = [
    [fight(task(0)(), false), fight(task(1)(), true)],
    [chance(harmless()), chance(daring())],
    [fight(second(), false), fight(second(), true)],
    [chance(harmless()), fight(task(3)(), true)],
  ];

  const stop = (wanted: Stop["kind"]) =>
    noted(
      "stops",
      dealer(
        `${wanted}s`,
        pieces.stops.filter(({ kind }) => kind === wanted),
        1,
      )(),
    );

  return {
    premise: noted("premises", dealer("premises", pieces.premises, 1)()),
    forks,
    shop: stop("shop"),
    wares: stock(pieces.wares, depth, seed).map(({ depth: _, ...ware }) => noted("wares", ware)),
    camp: stop("camp"),
    gate: noted("gates", dealer("gates", pieces.gates, 1)()),
    hoard: richer(chest()),
    reward: richer({ coins: REWARD }),
    used,
  };
}

/** A potion, two wares of the cheaper half of those that this depth has, and two of the dearer. */
function stock(wares: Pieces["wares"], depth: number, seed: number): Pieces["wares"] {
  const sold = wares.filter((ware) => (ware.depth ?? 1) <= depth).sort((a, b) => a.price - b.price);
  const [potions, lasting] = [sold.filter((ware) => ware.potions), sold.filter((ware) => !ware.potions)];
  const half = Math.ceil(lasting.length / 2);
  const dealt = [
    ...hand("potions", potions, 1, seed),
    ...hand("cheap", lasting.slice(0, half), 2, seed),
    ...hand("dear", lasting.slice(half), 2, seed),
  ];
  return sold.filter((ware) => dealt.includes(ware));
}
