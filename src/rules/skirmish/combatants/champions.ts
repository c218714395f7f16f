import { CHAMPIONS, type Champion } from "../../../engine/combatants/champions.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { wound } from "../actions/life.ts";
import type { AnyPlay } from "../model/events.ts";
import { distance } from "../model/field.ts";
import { type StatBlock, stands } from "../model/state.ts";

/** The most that a stat block of either game may have. */
const MOST = { attack: 20, move: 50 };

export function asChampion<B extends StatBlock>(block: B, champion: Champion | undefined): B {
  return champion ? adjusted(block, champion, 1) : block;
}

/** The stat block that a champion was made from. */
export function asOrdinary<B extends StatBlock>(block: B, champion: Champion | undefined): B {
  return champion ? adjusted(block, champion, -1) : block;
}

function adjusted<B extends StatBlock>(block: B, champion: Champion, way: 1 | -1): B {
  const { attack = 0, move = 0, lives = 1 } = CHAMPIONS[champion];
  const within = (value: number, most: number) => Math.max(0, Math.min(Math.ceil(value), most));
  return {
    ...block,
    attack: within(block.attack + way * attack, MOST.attack),
    move: within(block.move + way * move, MOST.move),
    life: within(block.life * lives ** way, LIMITS.stat),
    coins: within(block.coins * 2 ** way, LIMITS.coins),
  };
}

/** Sets off the champions who burst as they fall. One who falls in hiding does not, since that would tell of them. */
export function burstTheFallen(play: AnyPlay, damage: number): void {
  const { combatants, field } = play.state;
  for (const fallen of combatants) {
    if (!fallen.champion || stands(fallen) || fallen.hasBurst || fallen.hidden) continue;
    if (!CHAMPIONS[fallen.champion].bursts) continue;
    play.emit({ type: "burst", who: fallen.id });
    for (const other of combatants) {
      if (distance(field, fallen.at, other.at) <= 1) wound(play, other, Math.min(damage, other.life - 1));
    }
  }
}
