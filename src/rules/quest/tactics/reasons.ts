import { harms } from "../../../engine/effects/effects.ts";
import type { Action, Order } from "../../../engine/game/orders.ts";
import { byName } from "../../../engine/names.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { parsePlace } from "../../../geometry/place.ts";
import { aimAt } from "../../skirmish/actions/targets.ts";
import { named } from "../../skirmish/model/state.ts";
import { opponentsOf } from "../../skirmish/model/unseen.ts";
import { targetsOf } from "../actions/attack.ts";
import { affectedBy, isHealing } from "../actions/spells.ts";
import { isInRange } from "../actions/targets.ts";
import type { Fighter, Quest } from "../model/state.ts";

/** Why the skilled autopilot would do this, from what the actor's side can see. */
export function reasonFor(state: Quest, action: Action): Phrase {
  const actor = named(state, action.actor);
  const target = ("target" in action && byName(action.target ?? "", state.combatants)) || actor;
  const { name } = target;
  switch (action.verb) {
    case "attack":
      return say(target.life === 1 ? "quest-why-finish" : "quest-why-attack", { name });
    case "use":
      return say("quest-why-heal", { name });
    case "cast":
      return whyCast(state, actor, action, target);
    case "move":
      return whyMove(state, actor, action);
    default:
      return say(state.round === 1 && opponentsOf(state, actor).length > 0 ? "why-let-them-come" : "quest-why-pass");
  }
}

function whyCast(state: Quest, caster: Fighter, action: Order<"cast">, target: Fighter): Phrase {
  const { name } = target;
  const spell = byName(action.spell, caster.spells);
  if (!spell || !harms(spell))
    return spell && isHealing(spell) ? say("quest-why-heal", { name }) : say("quest-why-help");
  const damage = spell.effects.find(({ kind }) => kind === "damage");
  if (!damage) return say("quest-why-hinder", { name });
  const seen = opponentsOf(state, caster);
  const hit = affectedBy(state, caster, spell, damage, aimAt(target)).filter((foe) => seen.includes(foe));
  return say("quest-why-damage", { count: hit.length });
}

function whyMove(state: Quest, mover: Fighter, { to }: Order<"move">): Phrase {
  if (targetsOf(state, mover).length > 0) return say("quest-why-retreat");
  const place = parsePlace(to, state.field) ?? mover.at;
  const foe = opponentsOf(state, mover).find(({ at }) => isInRange(state, place, at, mover.block.range));
  return foe ? say("quest-why-reach", { name: foe.name }) : say("quest-why-closer");
}
