import { applyEffect } from "../../../engine/effects/apply-effect.ts";
import { centreOf, type Effect } from "../../../engine/effects/effects.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { squares } from "../../../geometry/squares.ts";
import { heal, wound } from "../combat/life.ts";
import type { Magic } from "../model/content.ts";
import type { WarbandPlay } from "../model/events.ts";
import { type Character, fieldedBy, stands, type Warband } from "../model/state.ts";
import { lifeLostBy } from "../model/stats.ts";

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
  const centre = centreOf(effect, magic, user, target);
  const { area } = effect;
  return area ? fieldedBy(state, centre.team).filter(({ at }) => squares.distance(at, centre.at) <= area) : [centre];
}

/** W9: a spell or power goes off, with no defence roll. A turn that it ends does not count against its duration. */
export function applyMagic(
  play: WarbandPlay,
  user: Character,
  magic: Magic,
  target: Character,
  endsTurn: boolean,
): void {
  for (const effect of magic.effects) {
    for (const reached of reachedBy(play.state, user, magic, effect, target).filter(stands)) {
      applyEffect(play, effect, magic, {
        damage: (amount, piercing) => {
          if (amount > 0) wound(play, user, reached, lifeLostBy(reached, amount, piercing));
        },
        heal: (amount) => heal(play, reached, amount),
        mark: (mark) => play.emit({ type: "marked", who: reached.id, mark }),
        bearer: reached,
        sparesTurn: endsTurn && reached === user,
      });
    }
  }
  if (magic.backlash) wound(play, user, user, magic.backlash);
}
