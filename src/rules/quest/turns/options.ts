import { describeEffects } from "../../../engine/effects/effects.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { joined } from "../../../engine/lists.ts";
import { say } from "../../../engine/phrase.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { POTION } from "../../skirmish/actions/life.ts";
import { type Aim, aimAt, spreads } from "../../skirmish/actions/targets.ts";
import { layout } from "../../skirmish/model/field.ts";
import { lavaWarnings } from "../../skirmish/model/lava.ts";
import { named, onSide, stands } from "../../skirmish/model/state.ts";
import { isUnseen } from "../../skirmish/model/unseen.ts";
import { approachOptions, errandOptions, goalsOf } from "../../skirmish/tactics/choices.ts";
import { barePlacesFor, SpreadOptions } from "../../skirmish/tactics/spread-options.ts";
import { searchOptions } from "../../skirmish/tactics/way-on.ts";
import { describeSpellEffects } from "../../skirmish/view/portraits.ts";
import { chanceToHit, targetsOf } from "../actions/attack.ts";
import { POTION_LIVES, patientsOf } from "../actions/healing.ts";
import { approach, reachOf, stopOnWayTo, wadesOf } from "../actions/movement.ts";
import { castableBy, exposedTo, spellTargetsOf } from "../actions/spells.ts";
import { isInArea, isInRange } from "../actions/targets.ts";
import type { Fighter, Quest } from "../model/state.ts";

/** Q4: all that one turn can be. */
export function options(state: Quest, name: string): Option[] {
  const actor = named(state, name);
  const abilities = [...potions(state, actor), ...casts(state, actor)];
  if (state.phase !== "fight") return abilities;
  // Whom somebody can help, and where they cannot go, would show where an unseen ally stands.
  const hasUnseenAlly = onSide(state, actor.side).some((ally) => stands(ally) && isUnseen(ally));
  return [
    ...secretIf(isUnseen(actor), attacks(state, actor)),
    ...secretIf(hasUnseenAlly, [...abilities, ...moves(state, actor)]),
    ...searchOptions(state, actor),
    ...secretIf(actor.hidden, [{ action: { verb: "pass", actor: name } }]),
  ];
}

function secretIf(secret: boolean, listed: Option[]): Option[] {
  return secret ? listed.map((option) => ({ ...option, secret })) : listed;
}

function attacks(state: Quest, attacker: Fighter): Option[] {
  return targetsOf(state, attacker).map((target) => ({
    action: { verb: "attack", actor: attacker.name, target: target.name },
    chance: chanceToHit(attacker, target),
  }));
}

function potions(state: Quest, giver: Fighter): Option[] {
  return patientsOf(state, giver).map((patient) => ({
    action: { verb: "use", actor: giver.name, what: POTION, target: patient.name },
    label: say("option-potion", { name: patient.name }),
    note: describeEffects([{ kind: "heal", amount: POTION_LIVES }]),
  }));
}

function casts(state: Quest, caster: Fighter): Option[] {
  const spells = castableBy(state, caster);
  const mayAimAtPlaces = state.phase === "fight" && spells.some(spreads);
  const places = mayAimAtPlaces ? barePlacesFor(state, caster, layout(state.field).floor) : [];
  const spread = new SpreadOptions(caster, (centre, to, area) => isInArea(state, centre, to, area));
  const lists = spells.map((spell) => {
    const note = describeSpellEffects(spell);
    const optionAt = ({ name: target }: Aim): Option => ({
      action: { verb: "cast", actor: caster.name, spell: spell.name, target },
      note,
    });
    const targets = spellTargetsOf(state, caster, spell).map(aimAt);
    if (!spreads(spell)) return targets.map(optionAt);
    const inRange = places.filter(({ at }) => isInRange(state, caster.at, at, spell.range));
    return spread.of(spell, note, exposedTo(state, caster, spell), [...targets, ...inRange]);
  });
  return joined(lists);
}

function moves(state: Quest, mover: Fighter): Option[] {
  const reach = reachOf(state, mover);
  const { range } = mover.block;
  const moveTo = (to: string, stop: Place): Option => ({
    action: { verb: "move", actor: mover.name, to },
    note: say("note-stops-at", { place: placeName(stop) }),
  });
  const approaches = goalsOf(state, mover).flatMap((goal): Option[] => {
    const stop = approach(state, mover, reach, goal.at);
    if (stop === undefined) return [];
    const hasShot = (from: Place) => isInRange(state, from, goal.at, range);
    // The reach is listed nearest first, so a shooter goes no closer than they must.
    const post = range === 1 || hasShot(mover.at) ? undefined : (reach.find(hasShot) ?? stop);
    const shooter = range > 1 ? { inRange: post === undefined ? undefined : moveTo(placeName(post), post) } : undefined;
    return approachOptions(state, mover, goal, moveTo(goal.name, stop), shooter);
  });
  const wades = wadesOf(state, mover);
  const steps = [...reach, ...wades.keys()]
    .sort((a, b) => a - b)
    .map((place): Option => {
      const [note] = lavaWarnings(state.field, wades.get(place) ?? []);
      return { action: { verb: "move", actor: mover.name, to: placeName(place) }, ...(note && { note }) };
    });
  return [...approaches, ...errandOptions(state, mover, (goal) => stopOnWayTo(state, mover, goal, reach)), ...steps];
}
