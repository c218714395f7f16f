import { harms, hasEffect } from "../../../../engine/effects/effects.ts";
import type { Action, Order } from "../../../../engine/game/orders.ts";
import { type Phrase, say } from "../../../../engine/phrase.ts";
import { hexes } from "../../../../geometry/hexes.ts";
import { type Place, parsePlace } from "../../../../geometry/place.ts";
import { named } from "../../../skirmish/model/state.ts";
import { isSeenBy, isUnseen, knownTo, opponentsOf } from "../../../skirmish/model/unseen.ts";
import { strikeOf, weaponFor } from "../../combat/attack.ts";
import { weaponDamage } from "../../combat/strike.ts";
import { makesInvisible } from "../../effects/affect.ts";
import { effectDamage, lifeLost } from "../../effects/damage.ts";
import { surchargeAt } from "../../magic/elements.ts";
import { reachedBy } from "../../magic/seal-effects.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { actionsLeft } from "../../model/stats.ts";
import { type Route, routesOf, stepsBetween } from "../../movement/routes.ts";
import { attackPlanner } from "./attacks.ts";
import { blocksOf } from "./blocks.ts";
import { underFire } from "./shooting.ts";

import { stanceOf } from "./stance.ts";

/** Why the skilled autopilot's choice is good, from what the actor's side sees. Ask before the action is carried out. */
export function reasonFor(state: Seals, action: Action): Phrase {
  const actor = named(state, action.actor);
  switch (action.verb) {
    case "react":
      if (state.question?.kind === "opportunity") return say("seals-why-free-strike");
      return action.choice === "yes" ? say("seals-why-block") : say("seals-why-save-block");
    case "attack":
      return reasonToAttack(state, actor, action);
    case "cast":
      return reasonToCast(state, actor, action);
    case "move":
      return reasonToMove(state, actor, action);
    case "use":
      return say("seals-why-potion");
    case "summon":
      return say("seals-why-summon");
    case "reload":
      return say("seals-why-reload");
    case "release":
      return say("seals-why-release");
    case "concentrate":
      return say("seals-why-keep-up");
    default:
      return say("seals-why-pass");
  }
}

function reasonToAttack(state: Seals, attacker: Fighter, order: Order<"attack">): Phrase {
  const { aim = 0 } = order;
  const target = opponentsOf(state, attacker).find(({ name }) => name === order.target);
  const weapon = target && weaponFor(state, attacker, target, aim, order.weapon);
  if (!target || !weapon) return say("seals-why-best-attack");
  const { name } = target;
  const isAmbush = strikeOf(state, attacker, target, weapon, aim).manner === "ambush";
  const canBlock = blocksOf(target) > 0;
  const isEnough = lifeLost(weaponDamage(attacker, weapon, target, isAmbush)) >= target.life;
  if (isEnough && !canBlock) return say("seals-why-finish", { name });
  if (isAmbush) return say("seals-why-ambush");
  if (aim > 0) return say("seals-why-aim");
  if (canBlock) return say("seals-why-wear-down", { name });
  return target.block.blocks > 0 ? say("seals-why-no-blocks", { name }) : say("seals-why-best-attack");
}

function reasonToCast(state: Seals, caster: Fighter, order: Order<"cast">): Phrase {
  const seal = caster.spells.find(({ name }) => name === order.spell);
  if (!seal) return say("seals-why-unblockable");

  if (hasEffect(seal, "wall")) return say("seals-why-wall");
  if (hasEffect(seal, "slow")) return say("seals-why-slow");
  const seen = knownTo(state, caster).filter((other) => isSeenBy(caster, other));
  const { target: aimed = caster.name } = order;
  const at = seen.find(({ name }) => name === aimed)?.at ?? parsePlace(aimed, state.field) ?? caster.at;
  const reached = reachedBy(state, caster, seal, { name: aimed, at }).filter(
    ({ target }) => seen.includes(target) && (target.side !== caster.side) === harms(seal),
  );
  const [weakest = caster] = reached.map(({ target }) => target).sort((a, b) => a.life - b.life);
  const { name } = weakest;
  if (!harms(seal)) {
    if (seal.effects.some(makesInvisible)) return say("seals-why-vanish");
    return hasEffect(seal, "heal") ? say("seals-why-heal", { name }) : say("seals-why-help", { name });
  }
  if (reached.length > 1) return say("seals-why-many");
  const lost = lifeLost(effectDamage(reached[0]?.effects ?? [], caster.block.power, weakest));
  if (lost >= weakest.life) return say("seals-why-finish", { name });
  return lost > 0 ? say("seals-why-unblockable") : say("seals-why-hinder", { name });
}

function reasonToMove(state: Seals, mover: Fighter, order: Order<"move">): Phrase {
  const foes = opponentsOf(state, mover);
  if (foes.length === 0) return say("seals-why-search");
  const routes = routesOf(state, mover);
  const route = routes.find(({ to }) => to === parsePlace(order.to, state.field));
  if (!route) return say("seals-why-closer");
  const { to } = route;
  const { strike } = attackPlanner(state, mover, foes)(route, actionsLeft(mover) - route.actions);
  if (strike?.manner === "ambush" && !isUnseen(mover)) return say("seals-why-behind");
  if (strike) return say("seals-why-attack-from", { name: strike.target.name });
  const { field } = state;
  const isCheaper = mover.spells.some(
    (seal) => harms(seal) && surchargeAt(field, to, seal) < surchargeAt(field, mover.at, seal),
  );
  const { aim } = stanceOf(state, mover, foes, routes);
  if (aim === "cover") return underFire(state, foes)(to) ? say("seals-why-to-cover") : say("seals-why-cover");
  if (aim === "close") return reasonToClose(state, mover, foes, route);
  if (isCheaper) return say("seals-why-element");
  const nearest = (place: Place) => Math.min(...foes.map(({ at }) => hexes.distance(place, at)));
  return nearest(to) > nearest(mover.at) ? say("seals-why-distance") : say("seals-why-in-range");
}

function reasonToClose(state: Seals, mover: Fighter, foes: readonly Fighter[], { to, actions }: Route): Phrase {
  if (actions > 0) return say("seals-why-climb");
  const isCloser = foes.some(({ at }) => stepsBetween(state, to, at) < stepsBetween(state, mover.at, at));
  return isCloser ? say("seals-why-closer") : say("seals-why-round");
}
