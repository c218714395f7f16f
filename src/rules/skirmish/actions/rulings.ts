import { statusesAmong } from "../../../engine/effects/marks.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { checkGift, checkLifted, RULING } from "../../../engine/game/rulings.ts";
import { byName } from "../../../engine/names.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { pileOf } from "../ending/coins.ts";
import { type Affect, afflict } from "../ground/things.ts";
import type { AnyPlay } from "../model/events.ts";
import { freeName } from "../model/naming.ts";
import { type Combatant, isOfParty, named, purseOf, type Skirmish, stands } from "../model/state.ts";

// What a GM can rule on the spot.

/** `/gm effect`. `canWake` says whether healing can reach somebody who is down. */
export function rule<P extends AnyPlay, C extends Combatant>(
  play: P,
  { targets: names, effects, lifted, note }: Order<"effect">,
  affect: Affect<P, C>,
  canWake: (target: C) => boolean = () => false,
): Objection {
  const targets = names.map((name) => named(play.state as Skirmish<C>, name));
  const heals = effects.some(({ kind }) => kind === "heal");
  const fallen = targets.find((target) => !stands(target) && !(heals && canWake(target)));
  const objection = fallen ? refuse("ruling-on-fallen", { name: fallen.name }) : checkLifted(targets, lifted);
  if (objection) return objection;
  play.emit({ type: "ruled", targets: targets.map(({ id }) => id), note });
  for (const target of targets) {
    for (const status of statusesAmong(lifted, target)) play.emit({ type: "lifted", who: target.id, ...status });
  }
  afflict(play, affect, RULING, effects, targets);
  return undefined;
}

/** `/gm give`. What somebody came with can be taken too. */
export function give(play: AnyPlay, { who, coins = 0, potions = 0 }: Order<"give">): Objection {
  const taker = named(play.state, who);
  const objection = checkGift(taker.name, { coins: purseOf(taker), potions: taker.potions }, { coins, potions });
  if (!objection) play.emit({ type: "given", who: taker.id, coins, potions });
  return objection;
}

/** `/gm rename`. */
export function rename(play: AnyPlay, { who, name = who, icon }: Order<"rename">): Objection {
  const renamed = named(play.state, who);
  const namesake = byName(name, play.state.combatants);
  if (namesake && namesake !== renamed && !namesake.hidden) return refuse("name-taken", { name });
  if (namesake !== renamed) freeName(play, name);
  play.emit({ type: "renamed", who: renamed.id, name, icon });
  return undefined;
}

/** `/gm remove`. Q1: a hero's player stays out. Q12: the coins of a fallen enemy stay, as do those of one who surrenders. */
export function remove(play: AnyPlay, { who, how }: Order<"remove">): Objection {
  const removed = named(play.state, who);
  const isEnemy = removed.side === "enemies";
  if (how && !isEnemy) return refuse("only-enemies-give-up", { name: removed.name });
  if (how && play.state.phase === "aftermath") return refuse("fight-decided");
  const leavesCoins = how ? how === "surrenders" : play.state.phase === "fight" && isEnemy && !stands(removed);
  play.emit({
    type: "departed",
    who: removed.id,
    why: how ?? "removed",
    pile: leavesCoins ? pileOf(removed) : undefined,
    barred: isOfParty(removed) ? { owner: removed.owner } : undefined,
  });
  return undefined;
}

/** `/away` and `/back`. */
export function setStandIn(play: AnyPlay, { targets, standIn }: Order<"away">): Objection {
  for (const name of targets) play.emit({ type: "stand-in-set", who: named(play.state, name).id, standIn });
  return undefined;
}
