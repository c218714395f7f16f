import type { Action } from "../../../engine/game/orders.ts";
import { byName } from "../../../engine/names.ts";
import { parsePlace } from "../../../geometry/place.ts";
import { isInDanger } from "../../skirmish/actions/wind-ups.ts";
import { isDoor, thingAt } from "../../skirmish/model/field.ts";
import { isLava } from "../../skirmish/model/lava.ts";
import { isOfParty, named } from "../../skirmish/model/state.ts";
import { opponentsOf } from "../../skirmish/model/unseen.ts";
import { canAttackFrom, checkReady, weaponFor } from "../combat/attack.ts";
import { reloadable, reloadCostOf } from "../combat/pistols.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { CONCENTRATING, concentrationLeft, isConcentrating } from "../magic/concentration.ts";
import { costAt } from "../magic/elements.ts";
import { isInRange } from "../model/arena.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { obviousSeals, obviousWeapons } from "./novice.ts";

// S5 ends a turn only when nothing is legal. A button also ends it when nothing of obvious use would be left.

/** What somebody would have left after an action, whatever the dice say. */
interface Rest {
  readonly fighter: Fighter;
  /** What is left for new seals. It is `undefined` until they have concentrated. */
  readonly concentration?: number;
}

/** The action with a pass after it, if it is the last useful one of the turn. Otherwise it is the very same object. */
export function passingIfLast(state: Seals, action: Action): Action {
  const rest = restAfter(state, named(state, action.actor), action);
  return rest && !hasMoreToDo(state, rest, action) ? ({ ...action, pass: true } as Action) : action;
}

function restAfter(state: Seals, fighter: Fighter, action: Action): Rest | undefined {
  if (state.question) return undefined;
  const concentration = isConcentrating(state) ? concentrationLeft(state, fighter) : undefined;
  const spending = (actions: number, shots = 0): Fighter => {
    const { spent } = fighter;
    return { ...fighter, spent: { ...spent, actions: spent.actions + actions, shots: spent.shots + shots } };
  };
  switch (action.verb) {
    case "attack": {
      const weapon = weaponFor(state, fighter, named(state, action.target ?? ""), 0, action.weapon);
      if (weapon?.kind !== "pistol") return weapon && { fighter: spending(weapon.cost), concentration };
      const emptied = { slot: fighter.weapons.indexOf(weapon), owed: reloadCostOf(fighter) };
      return { fighter: { ...spending(0, 1), unloaded: [...fighter.unloaded, emptied] }, concentration };
    }
    case "reload": {
      const owed = reloadable(fighter)[0]?.owed ?? 0;
      const pistol = fighter.unloaded.find((each) => each.owed === owed && owed <= actionsLeft(fighter));
      const unloaded = fighter.unloaded.filter((each) => each !== pistol);
      return { fighter: { ...spending(owed), unloaded }, concentration };
    }
    case "cast":
    case "concentrate": {
      const seal = action.verb === "cast" ? byName(action.spell, fighter.spells) : undefined;
      const cost = seal ? costAt(state.field, fighter.at, seal) : 0;
      const left = concentrationLeft(state, fighter) - cost;
      return { fighter: spending(isConcentrating(state) ? 0 : CONCENTRATING), concentration: left };
    }
    case "move": {
      const at = parsePlace(action.to, state.field);
      // Nobody knows what is behind a door, and the flag ends the fight.
      if (at === undefined || isDoor(thingAt(state.field, at)) || at === state.goal?.reach) return undefined;
      return { fighter: { ...fighter, at }, concentration };
    }
    default:
      return undefined;
  }
}

function hasMoreToDo(state: Seals, { fighter, concentration }: Rest, { verb }: Action): boolean {
  if (isInDanger(state, fighter) && stepsLeft(fighter) > 0) return true;
  if (verb !== "move" && isLava(state.field, fighter.at) && stepsLeft(fighter) > 0) return true;
  const mayConcentrate = concentration === undefined && actionsLeft(fighter) > 0;
  // S18: a pass would end the seals that have not been kept up.
  if (reloadable(fighter).length > 0 || (mayConcentrate && sealsOf(state, fighter).length > 0)) return true;

  const left = concentration ?? (mayConcentrate ? concentrationLeft(state, fighter) : -1);
  const seals = obviousSeals(state, fighter).filter((seal) => costAt(state.field, fighter.at, seal) <= left);
  const weapons = obviousWeapons(fighter).filter((weapon) => !checkReady(fighter, weapon, 0));
  const foes = opponentsOf(state, fighter);
  const isInReach = ({ at }: Fighter) =>
    weapons.some((weapon) => canAttackFrom(state, fighter, weapon, fighter.at, at)) ||
    seals.some((seal) => isInRange(state, fighter.at, at, seal.range));
  if (foes.some(isInReach)) return true;

  if (verb === "move" || stepsLeft(fighter) === 0) return false;
  const hasErrand = isOfParty(fighter) && (state.goal?.reach !== undefined || foes.length === 0);
  // Whoever casts a seal at an opponent has no need to walk up to them.
  const isAtOpponent =
    verb === "cast" &&
    foes.some(({ at }) => obviousSeals(state, fighter).some(({ range }) => isInRange(state, fighter.at, at, range)));
  return hasErrand || (weapons.length > 0 && !isAtOpponent);
}
