import { amountOf } from "../../../engine/effects/amounts.ts";
import { immunityAgainst, isImmuneTo } from "../../../engine/effects/apply-effect.ts";
import { harms, hasEffect } from "../../../engine/effects/effects.ts";
import type { Action } from "../../../engine/game/orders.ts";
import { hexes } from "../../../geometry/hexes.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { POTION } from "../../skirmish/actions/life.ts";
import { aimAt } from "../../skirmish/actions/targets.ts";
import { onSide, stands } from "../../skirmish/model/state.ts";
import { strikeOf, weaponFor } from "../combat/attack.ts";
import { reloadable } from "../combat/pistols.ts";
import { checkPotion } from "../combat/potions.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { checkCasting } from "../magic/casting.ts";
import { checkConcentrating } from "../magic/concentration.ts";
import { checkElement, costAt } from "../magic/elements.ts";
import { checkAim, fixToGround } from "../magic/seal-targets.ts";
import { checkSummoning } from "../magic/summoning.ts";
import { isInRange, reaches } from "../model/arena.ts";
import type { Seal, Weapon } from "../model/content.ts";
import { type Fighter, hasTriedFree, type Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { defaultWeapons, isMelee } from "../model/weapons.ts";
import { approach, routesOf, stepsBetween } from "../movement/routes.ts";
import { attackAction } from "../turns/attack-options.ts";
import { awaitedOf } from "../turns/turns.ts";

/** The share of full life at which a newcomer takes fright. */
const NEARLY_OUT = 1 / 3;

/** Does what the first button does: the first obvious thing, with no aiming, no cover and no search. */
export function chooseAsNovice(state: Seals, meant: readonly Fighter[]): Action {
  const fighter = awaitedOf(state);
  if (!fighter) throw new Error("Nobody is awaited");
  const actor = fighter.name;
  if (state.question) return { verb: "react", actor, choice: "yes" };
  if (isNearlyOut(fighter) && !checkPotion(fighter)) return { verb: "use", actor, what: POTION };
  const away = ({ at }: Fighter) => hexes.distance(fighter.at, at);
  // Of those who are as near, heroes go for the weakest. As enemies, novices hunt nobody.
  const weakness = ({ life }: Fighter) => (fighter.side === "heroes" ? life : 0);
  const foes = meant.toSorted((a, b) => away(a) - away(b) || weakness(a) - weakness(b));
  const seals = obviousSeals(state, fighter).filter((seal) => !foes[0] || canHurt(seal, foes[0]));
  // Whoever does more with a seal than with a weapon casts first, and keeps their distance.
  const isCaster = seals.some((seal) => fighter.weapons.every(({ damage }) => damage < damageOf(fighter, seal)));
  return (
    heal(state, fighter) ??
    summon(state, fighter) ??
    (isCaster ? harm(state, fighter, seals, foes) : undefined) ??
    hit(state, fighter, foes) ??
    walk(state, fighter, isCaster ? seals : [], foes) ??
    (isCaster ? undefined : harm(state, fighter, seals, foes)) ??
    reload(fighter) ?? { verb: "pass", actor }
  );
}

/** The seals that do damage, and whose element is in the arena. */
export function obviousSeals(state: Seals, { spells }: Fighter): Seal[] {
  return spells.filter((seal) => hasEffect(seal, "damage") && !checkElement(state.field, seal));
}

/** S7: an archer with nothing else would stand helpless beside an opponent, and so uses the fists. */
export function obviousWeapons({ weapons }: Fighter): readonly Weapon[] {
  const usual = defaultWeapons(weapons);
  return usual.every(({ kind }) => kind === "ranged") ? weapons : usual;
}

function damageOf({ block }: Fighter, { effects }: Seal): number {
  return effects.reduce((sum, effect) => sum + (effect.kind === "damage" ? amountOf(effect, block.power) : 0), 0);
}

/** Even a newcomer gives up on fire against a salamander. */
function canHurt({ element, effects }: Seal, foe: Fighter): boolean {
  return (
    !isImmuneTo(element, foe) && effects.some((effect) => effect.kind === "damage" && !immunityAgainst(effect, foe))
  );
}

function isNearlyOut(fighter: Fighter): boolean {
  return stands(fighter) && fighter.life <= fighter.block.life * NEARLY_OUT;
}

/** The first of some seals that can be cast on the target. One with no range spreads from its caster. */
function castOn(state: Seals, caster: Fighter, seals: readonly Seal[], target: Fighter): Action | undefined {
  for (const seal of seals) {
    const aim = aimAt(seal.range === 0 && harms(seal) ? caster : target);
    if (!isInRange(state, caster.at, aim.at, seal.range) || checkCasting(state, caster, seal)) continue;
    if (checkAim(state, caster, seal, aim) || hasTriedFree(state, seal.name, fixToGround(seal, aim).fighter)) continue;
    return { verb: "cast", actor: caster.name, spell: seal.name, target: aim.name };
  }
  return undefined;
}

function heal(state: Seals, healer: Fighter): Action | undefined {
  const seals = healer.spells.filter((seal) => hasEffect(seal, "heal") && !harms(seal));
  for (const patient of seals.length > 0 ? onSide(state, healer.side).filter(isNearlyOut) : []) {
    const cast = castOn(state, healer, seals, patient);
    if (cast) return cast;
  }
  return undefined;
}

function summon(state: Seals, summoner: Fighter): Action | undefined {
  return summoner.deck.length > 0 && !checkSummoning(state, summoner)
    ? { verb: "summon", actor: summoner.name }
    : undefined;
}

function hit(state: Seals, attacker: Fighter, foes: readonly Fighter[]): Action | undefined {
  const melee = obviousWeapons(attacker).find(isMelee)?.name;
  for (const foe of foes) {
    const weapon = weaponFor(state, attacker, foe) ?? (melee && weaponFor(state, attacker, foe, 0, melee));
    if (!weapon || (weapon.kind !== "pistol" && hasTriedFree(state, weapon.name, foe))) continue;
    return attackAction(state, strikeOf(state, attacker, foe, weapon, 0));
  }
  return undefined;
}

/** A new seal at the nearest opponent, or else those that are up again (S18). */
function harm(
  state: Seals,
  caster: Fighter,
  seals: readonly Seal[],
  [nearest]: readonly Fighter[],
): Action | undefined {
  if (!nearest || seals.length === 0) return undefined;
  const cast = castOn(state, caster, seals, nearest);
  const isHurting = sealsOf(state, caster).some(({ seal }) => hasEffect(seal, "damage"));
  if (cast || !isHurting || checkConcentrating(state, caster)) return cast;
  return { verb: "concentrate", actor: caster.name };
}

/** Towards whoever is nearest on foot, until somebody is in range. */
function walk(state: Seals, mover: Fighter, seals: readonly Seal[], foes: readonly Fighter[]): Action | undefined {
  const [first] = foes;
  if (!first || stepsLeft(mover) === 0) return undefined;
  const weapons = defaultWeapons(mover.weapons);
  const isCastable = (seal: Seal, from: Place) => costAt(state.field, from, seal) <= mover.block.concentration;
  const isInReach = (from: Place, { at }: Fighter) =>
    weapons.some((weapon) => reaches(state, weapon, from, at)) ||
    seals.some((seal) => isInRange(state, from, at, seal.range) && isCastable(seal, from));
  if (foes.some((foe) => isInReach(mover.at, foe))) return undefined;

  const away = ({ at }: Fighter) => stepsBetween(state, mover.at, at);
  const goal = foes.reduce((a, b) => (away(b) < away(a) ? b : a), first);
  const routes = routesOf(state, mover);
  const posts = routes.filter(({ to, actions }) => actions < actionsLeft(mover) && isInReach(to, goal));
  const route = posts.sort((a, b) => a.steps - b.steps)[0] ?? approach(state, mover, routes, goal.at);
  return route && { verb: "move", actor: mover.name, to: placeName(route.to) };
}

function reload(gunner: Fighter): Action | undefined {
  const [pistol] = reloadable(gunner);
  return pistol && { verb: "reload", actor: gunner.name, weapon: pistol.name };
}
