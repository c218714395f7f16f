import { chosenIconOf } from "../../../engine/combatants/faces.ts";
import type { Entrant, Order } from "../../../engine/game/orders.ts";
import type { Opening } from "../../../engine/game/rule-set.ts";
import { placeName } from "../../../geometry/place.ts";
import { type Character, stands, teamNamed, type Warband } from "../model/state.ts";

// The orders that bring the teams into another fight as they began this one.

/** The players' characters, founders first. */
export function partyOrders(state: Warband): Order<"join">[] {
  const isGuest = ({ team, owner }: Character) => Number(teamNamed(state, team).owner !== owner);
  const { withdrawn = [] } = state;
  return [...withdrawn, ...state.characters.filter(({ id }) => !withdrawn.some((each) => each.id === id))]
    .toSorted((a, b) => isGuest(a) - isGuest(b) || a.id - b.id)
    .flatMap((member): Order<"join">[] => {
      const { owner, team } = member;
      return owner === null
        ? []
        : [{ verb: "join", user: { id: owner, name: team }, team, ...entrantOf(state, member) }];
    });
}

/** Each of the host's characters has an order of their own, so that one who no longer fits keeps no other out. */
export function setupOf(state: Warband): { opening: Omit<Opening, "houseRules">; orders: Order[] } {
  const orders = state.characters
    .filter(({ owner }) => owner === null)
    .toSorted((a, b) => a.id - b.id)
    .map(
      (member): Order => ({
        verb: "spawn",
        enemy: member.name,
        team: member.team,
        members: [entrantOf(state, member)],
      }),
    );
  return { opening: { strength: state.mostStrength, gold: state.startingGold }, orders };
}

function entrantOf(state: Warband, member: Character): Entrant {
  const { name, block, saved } = member;
  // Until the start, a character may still change places.
  const place = state.round === 0 && stands(member) ? member.at : member.start;
  const where = place === null ? { reserve: true } : { at: placeName(place) };
  const own = saved !== null && { saved: { id: saved, creature: block } };
  return { character: block.name, name, ...own, ...chosenIconOf(member), ...where };
}
