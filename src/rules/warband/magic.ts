import { squares } from "../../board/squares.ts";
import { type Effect, isHarmful } from "../../engine/effects.ts";
import { markOf } from "../../engine/marks.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import type { Magic } from "./content.ts";
import { heal, wound } from "./life.ts";
import { type Character, fieldedBy, stands, type Warband, type WarbandPlay } from "./state.ts";
import { harmTo } from "./stats.ts";
import { isHostile } from "./targets.ts";

export function checkMana({ name, mana }: Character, magic: Magic): Objection {
  return mana < magic.mana ? refuse("warband-needs-mana", { name, mana, cost: magic.mana }) : undefined;
}

export function payMana(play: WarbandPlay, user: Character, { mana }: Magic): void {
  if (mana > 0) play.emit({ type: "mana-changed", who: user.id, mana: user.mana - mana, by: "paying" });
}

/** Whom one effect reaches. It spreads within one formation only. */
export function reachedBy(
  state: Warband,
  user: Character,
  magic: Magic,
  effect: Effect,
  target: Character,
): Character[] {
  // The help in hostile magic, such as the life that a drain gives back, goes to its user.
  const centre = isHostile(magic) && !isHarmful(effect) ? user : target;
  const { area } = effect;
  return area ? fieldedBy(state, centre.team).filter(({ at }) => squares.distance(at, centre.at) <= area) : [centre];
}

/** W9: a spell or power goes off, with no defence roll. A turn that it ends does not count against its duration. */
export function unleash(play: WarbandPlay, user: Character, magic: Magic, target: Character, endsTurn: boolean): void {
  for (const effect of magic.effects) {
    for (const reached of reachedBy(play.state, user, magic, effect, target).filter(stands)) {
      if (effect.damage) wound(play, user, reached, harmTo(reached, effect.damage, effect.piercing));
      if (effect.heal) heal(play, reached, effect.heal);
      const mark = markOf(magic.name, effect, 0, endsTurn && reached === user);
      if (mark) play.emit({ type: "marked", who: reached.id, mark });
    }
  }
  if (magic.backlash) wound(play, user, user, magic.backlash);
}
