import { faceOf } from "../../../engine/combatants/faces.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { byName, freshNames } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { Place } from "../../../geometry/place.ts";
import { squares } from "../../../geometry/squares.ts";
import { MOST_IN_RESERVE } from "../model/content.ts";
import type { WarbandPlay } from "../model/events.ts";
import { choosePlace, placesFor, placesOf, readPlace } from "../model/formation.ts";
import type { WarbandContent } from "../model/library.ts";
import { type Character, fieldedBy, reserveOf, stands, teamNamed, type Warband } from "../model/state.ts";
import { strengthOf } from "../model/stats.ts";
import { checkTeam, teamFor } from "../teams/teams.ts";
import { type Arrival, arrivalsOf } from "./arrivals.ts";

type Membership = Pick<Character, "team" | "owner">;

/** W1. Nobody joins after the start, since that would be a recruit without W15's price. */
export function join(play: WarbandPlay, order: Order<"join">, library: WarbandContent): Objection {
  const { state } = play;
  if (state.phase !== "setup") return refuse("warband-too-late");
  return enter(play, arrivalsOf(order, library), { team: teamFor(state, order), owner: order.user.id });
}

/** The host's latecomers get no morale, and first act in the next round. */
export function spawn(play: WarbandPlay, order: Order<"spawn">, library: WarbandContent): Objection {
  const { state } = play;
  const team = teamFor(state, order);
  const objection = enter(play, arrivalsOf(order, library), { team, owner: null });
  if (objection || state.phase === "setup") return objection;
  const ceiling = Math.max(teamNamed(state, team).ceiling, strengthOf(fieldedBy(state, team)));
  play.emit({ type: "ceiling-set", team, ceiling });
  return undefined;
}

function enter(play: WarbandPlay, arrivals: Arrival[] | Refusal, membership: Membership): Objection {
  const { state } = play;
  const { team, owner } = membership;
  if (arrivals instanceof Refusal) return arrivals;
  const newcomers = checkTeam(state, team, owner) ?? createCharacters(state, arrivals, membership);
  if (newcomers instanceof Refusal) return newcomers;
  const objection = checkRoom(state, team, newcomers);
  if (objection) return objection;

  if (!byName(team, state.teams)) play.emit({ type: "founded", team, owner });
  for (const character of newcomers) play.emit({ type: "entered", character });
  if (state.phase === "setup") play.emit({ type: "reviewed", team });
  return undefined;
}

/** Gives each newcomer a name and a place of their own. */
function createCharacters(state: Warband, arrivals: readonly Arrival[], membership: Membership): Character[] | Refusal {
  const newcomers: Character[] = [];
  for (const arrival of arrivals) {
    const { kit, count, name: given, saved = null } = arrival;
    const twin = saved !== null && state.characters.find((other) => other.saved === saved);
    if (twin) return refuse("character-in-fight", { name: twin.name });
    const present = [...state.characters, ...newcomers];
    const isNamed = given !== undefined && count === 1 && !arrival.isOfBand;
    if (isNamed && byName(given, present)) return refuse("name-taken", { name: given });
    for (const name of isNamed ? [given] : freshNames(given ?? kit.block.name, count, present)) {
      const taken = placesOf([...fieldedBy(state, membership.team), ...newcomers.filter(stands)]);
      const start = arrival.reserve ? null : placeFor(arrival, taken);
      if (start instanceof Refusal) return start;
      const { life, mana } = kit.block;
      const fresh = { life, mana, marks: [], incantation: null, spent: [], start, at: start ?? 0 };
      const status = start === null ? "reserve" : "fielded";
      const face = faceOf(kit.block, arrival.icon);
      newcomers.push({
        id: state.nextId + newcomers.length,
        name,
        ...membership,
        saved,
        ...kit,
        ...face,
        ...fresh,
        status,
      });
    }
  }
  return newcomers;
}

/** One character must find their place empty. Several fill the empty places nearest to it. */
function placeFor({ kit, count, at, isOfBand }: Arrival, taken: readonly Place[]): Place | Refusal {
  if (at === undefined || (count === 1 && !isOfBand)) return choosePlace(kit, taken, at);
  const asked = readPlace(at);
  if (asked instanceof Refusal) return asked;
  const [nearest] = placesFor(kit, taken).sort((a, b) => squares.distance(a, asked) - squares.distance(b, asked));
  return nearest ?? choosePlace(kit, taken);
}

/** W1: the host sets the most value that a team may field. The reserve does not count. */
export function checkRoom(state: Warband, team: string, newcomers: readonly Character[]): Objection {
  const fielded = newcomers.filter(stands);
  const [strength, most] = [strengthOf([...fieldedBy(state, team), ...fielded]), state.mostStrength];
  if (strength > most) return refuse("warband-too-strong", { team, strength, most });
  if (reserveOf(state, team).length + newcomers.length - fielded.length > MOST_IN_RESERVE) {
    return refuse("warband-reserve-full", { most: MOST_IN_RESERVE });
  }
  const isFull = state.characters.length + newcomers.length > LIMITS.combatants;
  return isFull ? refuse("fight-full", { most: LIMITS.combatants }) : undefined;
}
