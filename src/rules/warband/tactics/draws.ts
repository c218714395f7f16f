import { CARD_COST } from "../cards/drawing.ts";
import { suitsDrawer } from "../cards/playing.ts";
import { type Character, type Deck, reserveOf, teamNamed, type Warband } from "../model/state.ts";
import { costOf } from "../teams/recruiting.ts";
import type { GearRater } from "./gear.ts";

/** A blow now is surer than gear for later, so a draw must be the better by this much. */
const MARGIN = 1;
/** What a piece of gold is worth while the reserve needs it, and otherwise. */
const PRICE = { needed: 0.4, spare: 0.02 };

/** One card of a deck's printed list. */
interface Prospect {
  readonly chance: number;
  readonly worth: number;
}

const NO_CARD: readonly Prospect[] = [{ chance: 1, worth: 0 }];

/**
 * W11: a draw is worth the better of its cards that the drawer can put on at once, less the gold.
 * Any other card counts for nothing, since it takes a second turn to play.
 */
export function drawRaterFor(
  state: Warband,
  drawer: Character,
  rateGear: GearRater,
): (first: Deck, second?: Deck) => number {
  const known = new Map<Deck, readonly Prospect[]>();
  const prospectsOf = (deck: Deck) => {
    const prospects = known.get(deck) ?? prospectsIn(deck, drawer, rateGear);
    known.set(deck, prospects);
    return prospects;
  };
  const [forOne, forTwo] = [priceOfGold(state, drawer, CARD_COST), priceOfGold(state, drawer, 2 * CARD_COST)];
  return (first, second) =>
    worthOfBetter(prospectsOf(first), second ? prospectsOf(second) : NO_CARD) - (second ? forTwo : forOne) - MARGIN;
}

/** From the worst to the best. */
function prospectsIn({ stock }: Deck, drawer: Character, rateGear: GearRater): Prospect[] {
  const copies = stock.reduce((sum, { card }) => sum + card.copies, 0);
  return stock
    .map(({ card }) => ({
      chance: card.copies / copies,
      worth: "slot" in card && suitsDrawer(drawer, card) ? Math.max(0, rateGear([...drawer.gear, card])) : 0,
    }))
    .sort((a, b) => a.worth - b.worth);
}

/** The mean worth of the better of two cards. Both lists are sorted, so one pass does for decks of any size. */
function worthOfBetter(first: readonly Prospect[], second: readonly Prospect[]): number {
  let [worth, inFirst, inSecond, belowInFirst, belowInSecond] = [0, 0, 0, 0, 0];
  for (;;) {
    const [one, other] = [first[inFirst], second[inSecond]];
    if (one && (!other || one.worth <= other.worth)) {
      worth += one.worth * one.chance * belowInSecond;
      belowInFirst += one.chance;
      inFirst += 1;
    } else if (other) {
      worth += other.worth * other.chance * belowInFirst;
      belowInSecond += other.chance;
      inSecond += 1;
    } else {
      return worth;
    }
  }
}

function priceOfGold(state: Warband, { team }: Character, spent: number): number {
  const needed = reserveOf(state, team).reduce((sum, recruit) => sum + costOf(recruit), 0);
  const missing = Math.max(0, needed - (teamNamed(state, team).gold - spent));
  return Math.min(spent, missing) * PRICE.needed + spent * PRICE.spare;
}
