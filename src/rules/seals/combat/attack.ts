import type { Order } from "../../../engine/game/orders.ts";
import { namesOf } from "../../../engine/names.ts";
import { type Phrase, say, someOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { Place } from "../../../geometry/place.ts";
import { onlyTarget } from "../../skirmish/actions/targets.ts";
import { named, stands } from "../../skirmish/model/state.ts";
import { isEngaged, isSeenBy, knownTo, opponentsOf } from "../../skirmish/model/unseen.ts";
import { checkRange, isBeside, reaches } from "../model/arena.ts";
import type { Weapon } from "../model/content.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { checkActions } from "../model/stats.ts";
import { defaultWeapons, distinctWeapons, isMelee } from "../model/weapons.ts";
import { isAmbush } from "./facing.ts";
import { checkShot, fire } from "./pistols.ts";
import { type Strike, strike } from "./strike.ts";

/** S7: no ranged attack while next to an opponent. S21: a pistol then fires only at one of those. */
export function canAttackFrom(state: Seals, attacker: Fighter, weapon: Weapon, from: Place, to: Place): boolean {
  if (!reaches(state, weapon, from, to)) return false;
  return isMelee(weapon) || (weapon.kind === "pistol" && isBeside(from, to)) || !isEngaged(state, attacker, from);
}

/** S5, S8: an attack costs what its weapon says, and the aim on top. */
export function checkReady(attacker: Fighter, weapon: Weapon, aim: number): Objection {
  const objection = weapon.kind === "pistol" ? checkShot(attacker, weapon) : undefined;
  return objection ?? checkActions(attacker, weapon.cost + aim);
}

export function strikeOf(state: Seals, attacker: Fighter, target: Fighter, weapon: Weapon, aim: number): Strike {
  return { attacker, target, weapon, aim, manner: mannerOf(state, attacker, target) };
}

export function mannerOf(state: Seals, attacker: Fighter, target: Fighter): Strike["manner"] {
  return isAmbush(state, attacker, target) ? "ambush" : "plain";
}

/** The weapons of that name, which may be a pair. Without a name, it gives those that can be the default. */
function weaponsCalled({ weapons }: Fighter, name: string | undefined): readonly Weapon[] {
  return name === undefined ? defaultWeapons(weapons) : weapons.filter((weapon) => weapon.name === name);
}

/** S6: the first of the attacker's weapons that can legally attack that target. */
export function weaponFor(
  state: Seals,
  attacker: Fighter,
  target: Fighter,
  aim = 0,
  name?: string,
): Weapon | undefined {
  return weaponsCalled(attacker, name).find(
    (weapon) => canAttackFrom(state, attacker, weapon, attacker.at, target.at) && !checkReady(attacker, weapon, aim),
  );
}

export function attack(play: SealsPlay, order: Order<"attack">): Objection {
  const { state } = play;
  const attacker = named(state, order.actor);
  const { aim = 0 } = order;
  if (aim < 0) return refuse("seals-aim-negative");
  const wanted = order.weapon === undefined ? undefined : play.find(order.weapon, eachNameOnce(attacker), "weapon");
  if (wanted instanceof Refusal) return wanted;
  // The legal targets are listed only for a refusal, or for an order that names nobody.
  const targets = () =>
    opponentsOf(state, attacker).filter((foe) => weaponFor(state, attacker, foe, aim, wanted?.name));
  const target = chooseTarget(play, attacker, targets, order.target);
  if (target instanceof Refusal) return target;
  const weapon = weaponFor(state, attacker, target, aim, wanted?.name);
  if (!weapon)
    return whyNot(state, attacker, target, aim, wanted?.name).hint(hintFor(state, attacker, target, targets()));

  if (weapon.kind === "pistol") fire(play, attacker, weapon);
  strike(play, strikeOf(state, attacker, target, weapon, aim));
  return undefined;
}

function eachNameOnce({ weapons }: Fighter): Weapon[] {
  return weapons.filter((weapon) => weapons.find(({ name }) => name === weapon.name) === weapon);
}

function chooseTarget(play: SealsPlay, attacker: Fighter, targets: () => Fighter[], typed?: string): Fighter | Refusal {
  const { state } = play;
  if (typed === undefined) {
    const legal = targets();
    // With no legal target it picks somebody within reach, since the refusal for them says best what is wrong.
    const near =
      legal.length > 0 ? undefined : opponentsOf(state, attacker).find((foe) => isNear(state, attacker, foe));
    return near ?? onlyTarget(attacker, legal);
  }
  const target = play.find(typed, knownTo(state, attacker), "combatant");
  if (target instanceof Refusal) return target;
  const { name } = target;
  if (target.side === attacker.side) return refuse("target-is-ally", { name }).hint(tryAttacking(targets()));
  return checkTarget(attacker, target)?.hint(tryAttacking(targets())) ?? target;
}

/** S6: whoever is out is no target. S9: nor are the invisible, for their opponents. */
export function checkTarget(actor: Fighter, target: Fighter): Objection {
  if (!stands(target)) return refuse("seals-target-out", { name: target.name });
  return isSeenBy(actor, target) ? undefined : refuse("target-unseen", { name: target.name });
}

/** Speaks of the first weapon that reaches the target, or else of the longest. */
function whyNot(state: Seals, attacker: Fighter, target: Fighter, aim: number, name: string | undefined): Refusal {
  const weapons = weaponsCalled(attacker, name);
  const weapon =
    weapons.find((each) => reaches(state, each, attacker.at, target.at)) ??
    weapons.reduce((a, b) => (b.range > a.range ? b : a));
  const objection = checkRange(state, attacker.at, target, weapon.range) ?? checkReady(attacker, weapon, aim);
  if (objection) return objection;
  if (isMelee(weapon)) return refuse("seals-other-level", { name: target.name });
  return weapon.kind === "pistol"
    ? refuse("seals-pistol-engaged", { name: attacker.name })
    : refuse("seals-ranged-engaged", { name: attacker.name });
}

function hintFor(state: Seals, attacker: Fighter, target: Fighter, targets: readonly Fighter[]): Phrase | undefined {
  const weapons = distinctWeapons(attacker.weapons).filter(({ name }) => weaponFor(state, attacker, target, 0, name));
  if (weapons.length > 0) return say("seals-try-weapons", { weapons: someOf(namesOf(weapons)) });
  return (
    tryAttacking(targets) ?? (isNear(state, attacker, target) ? undefined : say("try-moving", { name: target.name }))
  );
}

function isNear(state: Seals, attacker: Fighter, target: Fighter): boolean {
  return attacker.weapons.some((weapon) => reaches(state, weapon, attacker.at, target.at));
}

function tryAttacking(targets: readonly Fighter[]): Phrase | undefined {
  return targets.length > 0 ? say("try-attacking", { names: someOf(namesOf(targets)) }) : undefined;
}
