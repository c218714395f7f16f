import { immunityAgainst } from "../../../engine/effects/apply-effect.ts";
import type { Effect } from "../../../engine/effects/effects.ts";
import type { Action } from "../../../engine/game/orders.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { POTION } from "../../skirmish/actions/life.ts";
import { aimAt, spreads } from "../../skirmish/actions/targets.ts";
import { distance, layout } from "../../skirmish/model/field.ts";
import { onSide, stands } from "../../skirmish/model/state.ts";
import { isSeenBy } from "../../skirmish/model/unseen.ts";
import { chanceToHit, targetsOf } from "../actions/attack.ts";
import { canBeHealed, patientsOf } from "../actions/healing.ts";
import { approach, reachOf } from "../actions/movement.ts";
import { affectedBy, castableBy, checkAim, givesLife, isHealing } from "../actions/spells.ts";
import { isInRange } from "../actions/targets.ts";
import type { Spell } from "../model/content.ts";
import type { Fighter, Quest } from "../model/state.ts";
import { closeIn } from "./positioning.ts";

/** The first button does the first of these that it can: heal at the last life, cast, attack, or walk at the nearest. */
export function chooseAsNovice(state: Quest, actor: Fighter, meant: readonly Fighter[]): Action {
  const apart = ({ at }: Fighter) => distance(state.field, actor.at, at);
  const foes = meant.toSorted((a, b) => apart(a) - apart(b));
  // Heroes go for the likeliest hit, and then for the weakest. As enemies, novices hunt nobody.
  const isBetter = (a: Fighter, b: Fighter) => chanceToHit(actor, b) - chanceToHit(actor, a) || a.life - b.life;
  const needy = onSide(state, actor.side).filter((ally) => ally.life <= 1 && canBeHealed(state, ally));
  const planned = healingOf(state, actor, needy) ?? damaging(state, actor, foes);
  if (planned) return planned;
  const targets = foes.filter(({ at }) => isInRange(state, actor.at, at, actor.block.range));
  const [target] = actor.side === "heroes" ? targets.sort(isBetter) : targets;
  if (target) return { verb: "attack", actor: actor.name, target: target.name };
  const to = stepTowards(state, actor, foes);
  return to === undefined
    ? { verb: "pass", actor: actor.name }
    : { verb: "move", actor: actor.name, to: placeName(to) };
}

/** The nearest foe is measured on foot. As the crow flies, a walker would turn back and forth at a river. */
function stepTowards(state: Quest, walker: Fighter, foes: readonly Fighter[]): Place | undefined {
  const stepsTo = ({ at }: Fighter) => layout(state.field).steps(walker.at, at);
  const [nearest] = foes.toSorted((a, b) => stepsTo(a) - stepsTo(b));
  if (!nearest) return undefined;
  const [reach, { range }] = [reachOf(state, walker), walker.block];
  // The reach is listed nearest first, so a shooter goes no closer than they must.
  const post = range > 1 ? reach.find((from) => isInRange(state, from, nearest.at, range)) : undefined;
  const to = post ?? approach(state, walker, reach, nearest.at);
  if (to !== undefined) return to;
  // Enemies queue behind an ally who is fighting, since that fight will end. Behind the fainted they would wait for ever.
  const isFighting = (ally: Fighter) => stands(ally) && targetsOf(state, ally).length > 0;
  const queues = walker.side === "enemies" && onSide(state, walker.side).some(isFighting);
  return queues ? undefined : closeIn(state, walker, foes);
}

/** A potion or a spell for the first of the needy whom either reaches. The healer drinks first. */
export function healingOf(state: Quest, healer: Fighter, needy: readonly Fighter[]): Action | undefined {
  if (needy.length === 0) return undefined;
  const near = patientsOf(state, healer);
  const potion = ({ name }: Fighter): Action => ({ verb: "use", actor: healer.name, what: POTION, target: name });
  if (needy.includes(healer) && near.includes(healer)) return potion(healer);
  const spells = castableBy(state, healer).filter(isHealing);
  for (const patient of needy) {
    const spell = spells.find((each) => reachedBy(state, healer, each, patient, givesLife).includes(patient));
    if (spell) return castAt(healer, spell, patient);
    if (near.includes(patient)) return potion(patient);
  }
  return undefined;
}

/**
 * A spell never misses, so it comes before an attack, and a hero aims it at the weakest. One with an area is kept until it
 * hits two, or the last opponent.
 */
function damaging(state: Quest, caster: Fighter, foes: readonly Fighter[]): Action | undefined {
  const wounds = ({ kind }: Effect) => kind === "damage";
  for (const spell of castableBy(state, caster)) {
    if (!spell.effects.some(wounds)) continue;
    const least = spreads(spell) ? Math.min(2, foes.length) : 1;
    const hitsEnough = (foe: Fighter) => reachedBy(state, caster, spell, foe, wounds).length >= least;
    const aims = caster.side === "heroes" && !spreads(spell) ? foes.toSorted((a, b) => a.life - b.life) : foes;
    const target = (spell.range === 0 ? foes.slice(0, 1) : aims).find(hitsEnough);
    if (target) return castAt(caster, spell, target);
  }
  return undefined;
}

/** The obvious aim only: at the target, or for a spell without range at its caster. */
function aimOf(caster: Fighter, spell: Spell, target: Fighter): Fighter {
  return spell.range === 0 ? caster : target;
}

function castAt(caster: Fighter, spell: Spell, target: Fighter): Action {
  return { verb: "cast", actor: caster.name, spell: spell.name, target: aimOf(caster, spell, target).name };
}

/** Whom the caster would see a spell's wanted effect reach. That is nobody if it cannot be cast at the target. */
function reachedBy(
  state: Quest,
  caster: Fighter,
  spell: Spell,
  target: Fighter,
  isWanted: (effect: Effect) => boolean,
): Fighter[] {
  const [aim, effect] = [aimAt(aimOf(caster, spell, target)), spell.effects.find(isWanted)];
  if (!effect || (state.phase === "fight" && distance(state.field, caster.at, aim.at) > spell.range)) return [];
  const reached = affectedBy(state, caster, spell, effect, aim).filter(
    (each) => isSeenBy(caster, each) && !immunityAgainst(effect, each),
  );
  return reached.length > 0 && checkAim(state, caster, spell, aim) ? [] : reached;
}
