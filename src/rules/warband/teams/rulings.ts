import { applyEffect } from "../../../engine/effects/apply-effect.ts";
import { statusesAmong } from "../../../engine/effects/marks.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { checkGift, checkLifted, RULING } from "../../../engine/game/rulings.ts";
import { byName } from "../../../engine/names.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { squares } from "../../../geometry/squares.ts";
import { heal, wound } from "../combat/life.ts";
import type { WarbandPlay } from "../model/events.ts";
import { checkFielded } from "../model/formation.ts";
import { type Character, named, stands, teamNamed } from "../model/state.ts";
import { lifeLostBy } from "../model/stats.ts";

/** `/gm effect`. It earns nobody gold. An area spreads within the target's own formation. */
export function rule(play: WarbandPlay, { targets: names, effects, lifted, note }: Order<"effect">): Objection {
  const targets = names.map((name) => named(play.state, name));
  const objection = targets.map(checkFielded).find(Boolean) ?? checkLifted(targets, lifted);
  if (objection) return objection;
  play.emit({ type: "ruled", targets: targets.map(({ id }) => id), note });
  for (const target of targets) {
    for (const status of statusesAmong(lifted, target)) play.emit({ type: "lifted", who: target.id, ...status });
  }
  for (const effect of effects) {
    const isReached = ({ team, at }: Character) =>
      targets.some((target) => target.team === team && squares.distance(target.at, at) <= (effect.area ?? 0));
    for (const reached of play.state.characters.filter((each) => stands(each) && isReached(each))) {
      applyEffect(
        play,
        effect,
        { name: RULING, addsUp: true },
        {
          damage: (amount, piercing) =>
            wound(play, undefined, reached, amount > 0 ? lifeLostBy(reached, amount, piercing) : 0),
          heal: (amount) => heal(play, reached, amount, "gm"),
          mark: (mark) => play.emit({ type: "marked", who: reached.id, mark }),
          bearer: reached,
          sparesTurn: false,
        },
      );
    }
  }
  return undefined;
}

/** `/gm give`. The coins are the gold of the character's team. */
export function give(play: WarbandPlay, { who, coins = 0 }: Order<"give">): Objection {
  const { name, gold } = teamNamed(play.state, named(play.state, who).team);
  const objection = checkGift(name, { coins: gold, potions: 0 }, { coins, potions: 0 });
  if (!objection) play.emit({ type: "gold-changed", team: name, gold: gold + coins, by: "gm" });
  return objection;
}

/** `/gm rename`. */
export function rename(play: WarbandPlay, { who, name = who, icon }: Order<"rename">): Objection {
  const renamed = named(play.state, who);
  if ((byName(name, play.state.characters) ?? renamed) !== renamed) return refuse("name-taken", { name });
  play.emit({ type: "renamed", who: renamed.id, name, icon });
  return undefined;
}

/** `/away` and `/back`. */
export function setStandIn(play: WarbandPlay, { targets, standIn }: Order<"away">): Objection {
  for (const name of targets) play.emit({ type: "stand-in-set", who: named(play.state, name).id, standIn });
  return undefined;
}
