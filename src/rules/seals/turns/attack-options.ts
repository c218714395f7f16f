import type { Order } from "../../../engine/game/orders.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { namesOf } from "../../../engine/names.ts";
import { say } from "../../../engine/phrase.ts";
import { opponentsOf } from "../../skirmish/model/unseen.ts";
import { canAttackFrom, checkReady, mannerOf, weaponFor } from "../combat/attack.ts";
import { chanceToHit, type Strike, weaponDamage } from "../combat/strike.ts";
import { lifeLost } from "../effects/damage.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft } from "../model/stats.ts";
import { distinctWeapons } from "../model/weapons.ts";

/** The GM can hand out hundreds of actions. A longer aim than this can still be typed. */
const LONGEST_AIM_LISTED = 9;

/** Every target, with every weapon, at every aim that the actions allow. */
export function attackOptions(state: Seals, attacker: Fighter): Option[] {
  const listed: Option[] = [];
  const names = namesOf(distinctWeapons(attacker.weapons));
  for (const target of opponentsOf(state, attacker)) {
    const inReach = attacker.weapons.filter((weapon) => canAttackFrom(state, attacker, weapon, attacker.at, target.at));
    const manner = mannerOf(state, attacker, target);
    for (const name of names) {
      for (let aim = 0; aim <= LONGEST_AIM_LISTED; aim += 1) {
        const weapon = inReach.find((each) => each.name === name && !checkReady(attacker, each, aim));
        if (!weapon) break;
        listed.push(optionOf(state, { attacker, target, weapon, aim, manner }));
      }
    }
  }
  return listed;
}

export function canAttack(state: Seals, attacker: Fighter): boolean {
  const actions = actionsLeft(attacker);
  const ready = attacker.weapons.filter((weapon) => weapon.cost <= actions && !checkReady(attacker, weapon, 0));
  if (ready.length === 0) return false;
  return opponentsOf(state, attacker).some(({ at }) =>
    ready.some((weapon) => canAttackFrom(state, attacker, weapon, attacker.at, at)),
  );
}

/** A plain attack, with the default weapon and no aim, names only its target. */
export function attackAction(state: Seals, { attacker, target, weapon, aim }: Strike): Order<"attack"> {
  const actor = attacker.name;
  if (aim > 0) return { verb: "attack", actor, target: target.name, weapon: weapon.name, aim };
  if (weaponFor(state, attacker, target)?.name === weapon.name) return { verb: "attack", actor, target: target.name };
  return { verb: "attack", actor, target: target.name, weapon: weapon.name };
}

function optionOf(state: Seals, strike: Strike): Option {
  const { attacker, target, weapon, aim, manner } = strike;
  const action = attackAction(state, strike);
  const damage = lifeLost(weaponDamage(attacker, weapon, target, manner === "ambush"));
  const args = { weapon: weapon.name, damage, actions: weapon.cost + aim };
  const note = manner === "ambush" ? say("seals-note-ambush", args) : say("seals-note-attack", args);
  const chance = chanceToHit(strike);
  return action.weapon === undefined ? { action, chance, note } : { action, chance, note, variant: "special" };
}
