import { total } from "../../../engine/dice/dice.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { byName } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { hexes } from "../../../geometry/hexes.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { beginTurn } from "../../skirmish/actions/turns.ts";
import { checkRoom, enter } from "../../skirmish/combatants/arrivals.ts";
import { asKnownTo } from "../../skirmish/model/fog.ts";
import { isLava } from "../../skirmish/model/lava.ts";
import { unhidden } from "../../skirmish/model/naming.ts";
import { named, occupantOf } from "../../skirmish/model/state.ts";
import { seenAt } from "../../skirmish/model/unseen.ts";
import { nearestOpponent, takeFirstFacing } from "../combat/facing.ts";
import { giveAway } from "../effects/affect.ts";
import { arenaOf } from "../model/arena.ts";
import type { SealsPlay } from "../model/events.ts";
import { checkSize, fighterOf, monsterCalled } from "../model/kits.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { checkActions } from "../model/stats.ts";

/** S19 */
const SUMMONING = 1;

/** The neighbouring hexes that look free and are no door or lava: on the same level first, then towards the nearest opponent. */
function roomAround(state: Seals, summoner: Fighter): Place[] {
  const arena = arenaOf(state);
  const goal = nearestOpponent(asKnownTo(state, summoner), summoner)?.at ?? summoner.at;
  const isLevel = (place: Place) => Number(arena.isLevel(summoner.at, place));
  // A hidden ally steps aside for the monster, since to skip their hex would give them away.
  const looksFree = (place: Place) => seenAt(state, summoner, place)?.hidden ?? true;
  return arena.layout
    .exits(summoner.at)
    .filter((place) => looksFree(place) && !arena.layout.stopsSight(place) && !isLava(state.field, place))
    .sort((a, b) => isLevel(b) - isLevel(a) || hexes.distance(a, goal) - hexes.distance(b, goal));
}

export function checkSummoning(state: Seals, summoner: Fighter): Objection {
  const { name, block, deck } = summoner;
  if (block.monsters.length === 0) return refuse("seals-no-summoner", { name });
  if (deck.length === 0) return refuse("seals-deck-empty", { name });
  const isCrowded = roomAround(state, summoner).length === 0;
  return (
    checkRoom(state, 1) ??
    checkActions(summoner, SUMMONING) ??
    checkSize(state, summoner, 1) ??
    (isCrowded ? refuse("seals-no-room", { name }) : undefined)
  );
}

export function summon(play: SealsPlay, order: Order<"summon">): Objection {
  const { state } = play;
  const summoner = named(state, order.actor);
  const objection = checkSummoning(state, summoner);
  if (objection) return objection;
  for (const place of roomAround(state, summoner)) {
    const unseen = occupantOf(state, place);
    // Somebody unseen on the hex is found, as if walked into. To skip their hex would give them away too.
    if (unseen && !(unseen.hidden && unseen.side === summoner.side)) giveAway(play, unseen);
    else {
      bringMonster(play, summoner, place);
      break;
    }
  }
  return undefined;
}

/** S19: the top card appears under the same player, shares the summoner's initiative, and takes its turn at once. */
function bringMonster(play: SealsPlay, summoner: Fighter, at: Place): void {
  const { id: who, side, owner, deck, bestiary, initiative, precedence, ally, standIn } = summoner;
  const roll = play.dice.draw(deck.length);
  const card = total(roll) - 1;
  const kit = monsterCalled(deck[card] ?? "", bestiary);
  const { block } = kit;
  play.emit({ type: "summoned", who, actions: SUMMONING, card, monster: block.name, roll });

  const name = byName(block.name, unhidden(play.state)) ? undefined : block.name;
  const arrival = { side, owner, block, name, count: 1, at: placeName(at), hidden: false };
  const monsters = enter<Fighter>(play, arrival, (newcomer) => {
    const following = { initiative, precedence: [...precedence, newcomer.id] };
    return { ...fighterOf(newcomer, kit, bestiary), ...following, summoned: true, ally, standIn };
  });
  if (monsters instanceof Refusal) throw new Error("A monster found no room");
  for (const monster of monsters) {
    takeFirstFacing(play, monster);
    beginTurn(play, monster);
  }
}
