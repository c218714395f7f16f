import type { ActionVerb } from "../../../engine/game/orders.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { joined } from "../../../engine/lists.ts";
import { namesOf } from "../../../engine/names.ts";
import { allOf, listOf, type Phrase, say } from "../../../engine/phrase.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { type Aim, spreads } from "../../skirmish/actions/targets.ts";
import { hasLava, lavaWarnings } from "../../skirmish/model/lava.ts";
import { byId, named, onSide } from "../../skirmish/model/state.ts";
import { isUnseen } from "../../skirmish/model/unseen.ts";
import { approachOptions, errandOptions, goalsOf } from "../../skirmish/tactics/choices.ts";
import { barePlacesFor, SpreadOptions } from "../../skirmish/tactics/spread-options.ts";
import { searchOptions } from "../../skirmish/tactics/way-on.ts";
import { describeSpellEffects } from "../../skirmish/view/portraits.ts";
import { opportunityAttack } from "../combat/opportunity.ts";
import { reloadable } from "../combat/pistols.ts";
import { potionOptions } from "../combat/potions.ts";
import { chanceToHit } from "../combat/strike.ts";
import { aimOf, sealsOf } from "../effects/active-seals.ts";
import { checkCasting } from "../magic/casting.ts";
import { checkConcentrating } from "../magic/concentration.ts";
import { costAt } from "../magic/elements.ts";
import { checkAim, exposedTo, isUpOn, targetsOf } from "../magic/seal-targets.ts";
import { checkSummoning } from "../magic/summoning.ts";
import { arenaOf, isInRange, reaches } from "../model/arena.ts";
import { type Seal, shapesGround } from "../model/content.ts";
import type { Fighter, Question, Seals } from "../model/state.ts";
import { defaultWeapons, isMelee } from "../model/weapons.ts";
import { approach, canMove, pathOf, type Route, routesOf, stopOnWayTo, wadesOf } from "../movement/routes.ts";
import { attackOptions, canAttack } from "./attack-options.ts";
import { checkSearching } from "./searching.ts";
import { waitOptions } from "./waiting.ts";

/** The options of these verbs do not depend on where allies stand, and so tell nothing of an unseen one. */
const OWN_AFFAIRS: readonly ActionVerb[] = ["attack", "reload", "use", "concentrate", "search"];

const OPTION_LISTS = [attackOptions, casts, untargeted, moves, searches];

export function options(state: Seals, name: string): Option[] {
  const actor = named(state, name);
  if (state.phase !== "fight") return potionOptions(state, actor);
  if (state.question) return reactions(state, actor, state.question);
  // Where somebody can go and whom they can reach would show where they, or an unseen ally, stand.
  const hasUnseen = onSide(state, actor.side).some(isUnseen);
  const isSecret = ({ action }: Option) => isUnseen(actor) || !OWN_AFFAIRS.includes(action.verb);
  const all = joined(OPTION_LISTS.map((list) => list(state, actor)));
  const marked = hasUnseen ? all.map((option) => (isSecret(option) ? { ...option, secret: true } : option)) : all;
  return [...marked, { action: { verb: "pass", actor: name }, secret: actor.hidden }];
}

/** S5. This is asked after every order, so it stops at the first thing that can be done. */
export function canOnlyPass(state: Seals, actor: Fighter): boolean {
  if (canMove(state, actor) || canAttack(state, actor)) return false;
  const canCast = (seal: Seal) => casts(state, actor, [seal]).length > 0;
  return untargeted(state, actor).length === 0 && !actor.spells.some(canCast);
}

function reactions(state: Seals, asked: Fighter, question: Question): Option[] {
  const choice = (answer: "yes" | "no", label: Phrase): Option => {
    return { action: { verb: "react", actor: asked.name, choice: answer }, label, secret: isUnseen(asked) };
  };
  if (question.kind === "block") {
    return [choice("yes", say("seals-option-block")), choice("no", say("seals-option-take"))];
  }
  const chance = state.move ? chanceToHit(opportunityAttack(asked, byId(state, state.move.who))) : undefined;
  return [{ ...choice("yes", say("seals-option-strike")), chance }, choice("no", say("seals-option-let-go"))];
}

function casts(state: Seals, caster: Fighter, seals: readonly Seal[] = caster.spells): Option[] {
  const castable = seals.filter((seal) => !checkCasting(state, caster, seal));
  const mayAimAtHexes = castable.some((seal) => spreads(seal) || shapesGround(seal));
  const hexes = mayAimAtHexes ? barePlacesFor(state, caster, arenaOf(state).layout.floor) : [];
  const spread = new SpreadOptions(caster, (centre, to, area) => isInRange(state, centre, to, area));
  const lists = castable.map((seal) => {
    const cost = costAt(state.field, caster.at, seal);
    const note = say("seals-note-cast", { cost, effects: describeSpellEffects(seal, caster.block.power) });
    const optionAt = ({ name: target }: Aim): Option => ({
      action: { verb: "cast", actor: caster.name, spell: seal.name, target },
      note,
    });
    const targets = targetsOf(state, caster, seal);
    if (!spreads(seal) && !shapesGround(seal)) return targets.map(optionAt);
    const inRange = hexes.filter(({ at }) => isInRange(state, caster.at, at, seal.range));
    if (shapesGround(seal))
      return [...targets, ...inRange.filter((aim) => !checkAim(state, caster, seal, aim))].map(optionAt);
    const aims = [...targets, ...inRange.filter((aim) => !isUpOn(state, caster, seal, aim))];
    return spread.of(seal, note, exposedTo(state, caster, seal), aims);
  });
  return joined(lists);
}

/** The actions that take no target. */
function untargeted(state: Seals, fighter: Fighter): Option[] {
  const actor = fighter.name;
  const listed: Option[] = [];
  if (!checkConcentrating(state, fighter))
    listed.push({ action: { verb: "concentrate", actor }, rare: sealsOf(state, fighter).length === 0 });
  for (const active of sealsOf(state, fighter)) {
    listed.push({
      action: { verb: "release", actor, spell: active.seal.name, target: aimOf(state, active).name },
      rare: true,
    });
  }
  for (const { name: weapon, owed } of reloadable(fighter)) {
    listed.push({ action: { verb: "reload", actor, weapon }, note: say("seals-note-actions", { actions: owed }) });
  }
  listed.push(...potionOptions(state, fighter));
  if (!checkSummoning(state, fighter)) listed.push({ action: { verb: "summon", actor } });
  return [...listed, ...waitOptions(state, fighter)];
}

function searches(state: Seals, hero: Fighter): Option[] {
  return checkSearching(state, hero) ? [] : searchOptions(state, hero);
}

function moves(state: Seals, mover: Fighter): Option[] {
  const routes = routesOf(state, mover);
  const moveTo = (to: string, notes: Phrase[]): Option => {
    const note = notes.length > 0 ? say("plain", { text: listOf(notes) }) : undefined;
    return { action: { verb: "move", actor: mover.name, to }, note };
  };
  const walk = (to: string, route: Route) =>
    moveTo(to, [say("note-stops-at", { place: placeName(route.to) }), ...warnings(route)]);
  const [weapon] = defaultWeapons(mover.weapons);
  const approaches = goalsOf(state, mover).flatMap((goal): Option[] => {
    const route = approach(state, mover, routes, goal.at);
    if (!route) return [];
    if (!weapon || isMelee(weapon)) return approachOptions(state, mover, goal, walk(goal.name, route));
    const hasShot = (from: Place) => reaches(state, weapon, from, goal.at);
    const post = hasShot(mover.at) ? undefined : (routes.find(({ to }) => hasShot(to)) ?? route);
    return approachOptions(state, mover, goal, walk(goal.name, route), {
      inRange: post && walk(placeName(post.to), post),
    });
  });
  const steps = [...routes, ...wadesOf(state, mover)]
    .sort((a, b) => a.to - b.to)
    .map((route) => {
      const burns = hasLava(state.field) ? lavaWarnings(state.field, pathOf(route)) : [];
      return moveTo(placeName(route.to), [...burns, ...warnings(route)]);
    });
  return [...approaches, ...errandOptions(state, mover, (goal) => stopOnWayTo(state, mover, goal, routes)), ...steps];
}

function warnings({ actions, provoked }: Route): Phrase[] {
  return [
    ...(actions > 0 ? [say("seals-note-climb", { actions })] : []),
    ...(provoked.length > 0 ? [say("seals-note-provokes", { names: allOf(namesOf(provoked)) })] : []),
  ];
}
