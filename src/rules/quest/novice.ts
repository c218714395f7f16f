import type { Action } from "../../engine/orders.ts";
import { type Place, placeName } from "../../geometry/place.ts";
import { distance, layout } from "../skirmish/field.ts";
import { POTION } from "../skirmish/life.ts";
import { onSide, stands } from "../skirmish/state.ts";
import { aimAt } from "../skirmish/targets.ts";
import { opponentsOf } from "../skirmish/unseen.ts";
import { targetsOf } from "./attack.ts";
import type { Spell } from "./content.ts";
import { canBeHealed, patientsOf } from "./healing.ts";
import { approach, reachOf } from "./movement.ts";
import { closeIn } from "./positioning.ts";
import { affectedBy, castableBy, checkAim, givesLife, isHealing } from "./spells.ts";
import type { Fighter, Quest } from "./state.ts";
import { isInRange } from "./targets.ts";

/** A newcomer does the first of these that they can: heal at the last life, cast, attack, or walk at the nearest. */
export function chooseAsNovice(state: Quest, actor: Fighter): Action {
  const apart = ({ at }: Fighter) => distance(state.field, actor.at, at);
  const foes = opponentsOf(state, actor).sort((a, b) => apart(a) - apart(b));
  const [nearest] = foes;
  const planned = healing(state, actor) ?? (nearest && damaging(state, actor, nearest));
  if (planned) return planned;
  const target = foes.find(({ at }) => isInRange(state, actor.at, at, actor.block.range));
  if (target) return { verb: "attack", actor: actor.name, target: target.name };
  const to = stepTowards(state, actor, foes);
  return to === undefined
    ? { verb: "pass", actor: actor.name }
    : { verb: "move", actor: actor.name, to: placeName(to) };
}

/** The nearest is the one with the shortest way, or a walker would turn back and forth at a river. */
function stepTowards(state: Quest, walker: Fighter, foes: readonly Fighter[]): Place | undefined {
  const stepsTo = ({ at }: Fighter) => layout(state.field).steps(walker.at, at);
  const [nearest] = foes.toSorted((a, b) => stepsTo(a) - stepsTo(b));
  const to = nearest && approach(state, walker, reachOf(state, walker), nearest.at);
  if (to !== undefined || !nearest) return to;
  // Queueing behind an ally ends by itself, but waiting behind the fainted would not.
  const isFighting = (ally: Fighter) => stands(ally) && targetsOf(state, ally).length > 0;
  return onSide(state, walker.side).some(isFighting) ? undefined : closeIn(state, walker, foes);
}

function healing(state: Quest, healer: Fighter): Action | undefined {
  const needy = onSide(state, healer.side).filter((ally) => ally.life <= 1 && canBeHealed(state, ally));
  if (needy.length === 0) return undefined;
  const near = patientsOf(state, healer);
  const potion = ({ name }: Fighter): Action => ({ verb: "use", actor: healer.name, what: POTION, target: name });
  if (needy.includes(healer) && near.includes(healer)) return potion(healer);
  const spells = castableBy(state, healer).filter(isHealing);
  for (const patient of needy) {
    const cast = castReaching(state, healer, spells, patient, givesLife);
    if (cast ?? near.includes(patient)) return cast ?? potion(patient);
  }
  return undefined;
}

function damaging(state: Quest, caster: Fighter, target: Fighter): Action | undefined {
  return castReaching(state, caster, castableBy(state, caster), target, ({ kind }) => kind === "damage");
}

/** The obvious aim only: at the target, or for a spell without range at its caster. */
function castReaching(
  state: Quest,
  caster: Fighter,
  spells: readonly Spell[],
  target: Fighter,
  isWanted: (effect: Spell["effects"][number]) => boolean,
): Action | undefined {
  for (const spell of spells) {
    const aim = aimAt(spell.range === 0 ? caster : target);
    if (distance(state.field, caster.at, aim.at) > spell.range) continue;
    const reaches = spell.effects.some(
      (effect) => isWanted(effect) && affectedBy(state, caster, spell, effect, aim).includes(target),
    );
    if (reaches && !checkAim(state, caster, spell, aim)) {
      return { verb: "cast", actor: caster.name, spell: spell.name, target: aim.name };
    }
  }
  return undefined;
}
