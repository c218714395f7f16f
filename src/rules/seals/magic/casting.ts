import { harms } from "../../../engine/effects/effects.ts";
import { describeElement } from "../../../engine/effects/immunity.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { say } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { type Aim, aimAt, onlyTarget, readTarget, tryTargets } from "../../skirmish/actions/targets.ts";
import { windUp, windUpOf } from "../../skirmish/actions/wind-ups.ts";
import { named } from "../../skirmish/model/state.ts";
import { activate } from "../effects/active-seals.ts";
import { giveAway } from "../effects/affect.ts";
import { isInRange } from "../model/arena.ts";
import { type Seal, shapesGround } from "../model/content.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter, Seals } from "../model/state.ts";
import {
  beginConcentrating,
  checkConcentrating,
  concentrationLeft,
  isConcentrating,
  upkeepOf,
} from "./concentration.ts";
import { checkElement, surchargeAt } from "./elements.ts";
import { applySeal } from "./seal-effects.ts";
import { checkAim, fixToGround, targetsOf } from "./seal-targets.ts";

/** S14, S16: whether the seal can be cast now, at whatever target. */
export function checkCasting(state: Seals, caster: Fighter, seal: Seal): Objection {
  const objection = isConcentrating(state) ? undefined : checkConcentrating(state, caster);
  if (seal.windUp && windUpOf(state, caster)) return refuse("wind-up-one-at-a-time", { name: caster.name });
  return objection ?? checkElement(state.field, seal) ?? checkCost(state, caster, seal);
}

function checkCost(state: Seals, caster: Fighter, seal: Seal): Objection {
  const surcharge = surchargeAt(state.field, caster.at, seal);
  const [cost, left] = [seal.cost + surcharge, concentrationLeft(state, caster)];
  if (cost <= left) return undefined;
  const couldRelease = !isConcentrating(state) && upkeepOf(state, caster) > 0;
  return refuse("seals-too-little-concentration", { spell: seal.name, cost, name: caster.name, left })
    .hint(surcharge > 0 ? say("seals-try-element", { element: describeElement(seal.element), surcharge }) : undefined)
    .hint(couldRelease ? say("seals-try-releasing") : undefined);
}

/** S14: concentrates first if the caster has not yet, and the whole command is legal. */
export function cast(play: SealsPlay, order: Order<"cast">): Objection {
  const { state } = play;
  const caster = named(state, order.actor);
  if (caster.spells.length === 0) return refuse("no-spells", { name: caster.name });
  const seal = play.find(order.spell, caster.spells, "seal");
  if (seal instanceof Refusal) return seal;
  const aim = checkCasting(state, caster, seal) ?? readAim(play, caster, seal, order.target);
  if (aim instanceof Refusal) return aim;
  const objection = checkAim(state, caster, seal, aim);
  if (objection) return objection.hint(tryTargets(targetsOf(state, caster, seal)));

  if (!isConcentrating(state)) beginConcentrating(play, caster);
  // A seal that was kept up may have felled the target or pushed them away. Then nothing is cast, and nothing paid.
  const aimNow = aim.fighter ? aimAt(aim.fighter) : aim;
  if (!checkAim(state, caster, seal, aimNow)) castAt(play, caster, seal, fixToGround(seal, aimNow));
  return undefined;
}

function castAt(play: SealsPlay, caster: Fighter, seal: Seal, aim: Aim<Fighter>): void {
  const surcharge = surchargeAt(play.state.field, caster.at, seal);
  // The marked places would show where the caster is.
  if (seal.windUp) giveAway(play, caster);
  const where = { target: aim.fighter?.id ?? null, at: aim.at };
  play.emit({ type: "cast", who: caster.id, spell: seal.name, ...where, cost: seal.cost + surcharge, surcharge });
  if (seal.windUp) windUp(play, caster, seal, aim.at, (...area) => isInRange(play.state, ...area));
  else applySeal(play, caster, seal, aim, seal.sustained ? activate(play, caster, seal, aim) : undefined);
}

function readAim(play: SealsPlay, caster: Fighter, seal: Seal, typed: string | undefined): Aim<Fighter> | Refusal {
  if (typed !== undefined) return readTarget(play, caster, typed);
  if (seal.range === 0) return aimAt(caster);
  if (!harms(seal)) return shapesGround(seal) ? refuse("seals-choose-hex", { spell: seal.name }) : aimAt(caster);
  const targets = targetsOf(play.state, caster, seal).filter(({ fighter }) => fighter?.side !== caster.side);
  return onlyTarget(caster, targets);
}
