// The proof that any party can reach an ending, whatever it has done so far.

import type { Content } from "../../engine/content.ts";
import { D6 } from "../../engine/dice/dice.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, fold } from "../../engine/names.ts";
import { allOf, type Phrase, say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { doorFaultsOf, locksOf } from "../skirmish/content/doors.ts";
import type { Battle } from "../skirmish/content/encounters.ts";
import { type Field, fits } from "../skirmish/model/field.ts";
import { type Adventure, type AdventureScene, type ChoiceWay, exitsOf } from "./format.ts";
import type { Game } from "./journey.ts";
import { dependsOnParty, type Memory, memoryAfter, namesIn, waysAllowed } from "./memory.ts";
import { battleOf, stageFor } from "./staging.ts";

/** A scene, and what the party remembers there. Only the flags and things that some way or lock asks about count. */
interface Situation {
  readonly scene: AdventureScene;
  readonly memory: Memory;
  /** Each is the possible outcomes of one way on. An ending can be reached if, for some way, it can from every outcome. */
  readonly escapes: Situation[][];
  readonly comesFrom: Situation[];
}

/** The ways, rolls and doors that a party could not get past. Only a new pack is checked, so that a stored one still opens. */
export function deadEndsOf(
  game: Game,
  { name, scenes }: Adventure,
  content: Content,
): { path: string[]; phrase: Phrase }[] {
  const stages = new Map(scenes.map((scene) => [scene, battlefieldOf(game, scene, content)]));
  const locks = [...stages.values()].flatMap((stage) => (stage ? locksOf(stage.field) : []));
  const things = scenes.flatMap(({ gift }) => gift?.things ?? []);
  const keys = things.filter((thing) => locks.some(({ key }) => fits(thing, key))).map(fold);
  const situations = situationsOf(scenes, keys);
  if (!situations) return [{ path: [name], phrase: say("adventure-too-tangled", { most: LIMITS.situations }) }];
  const safe = leadingToEnding(situations);
  return scenes.flatMap((scene) => {
    const here = situations.filter((situation) => situation.scene === scene);
    const stuck = here.find((situation) => !safe.has(situation));
    const phrases = [
      ...doorFaultsIn(stages.get(scene), here, keys),
      ...(stuck ? whyStuck(stuck, scenes) : []),
      ...neverOpen(scene, here).map(({ label }) => say("adventure-way-never-open", { way: label })),
    ];
    return phrases.map((phrase) => ({ path: [name, scene.name], phrase }));
  });
}

interface Battlefield {
  readonly field: Field;
  readonly battle: Battle;
}

function battlefieldOf(game: Game, { fight }: AdventureScene, content: Content): Battlefield | undefined {
  const battle = fight && battleOf(fight, content);
  if (!battle || battle instanceof Refusal) return undefined;
  const stage = stageFor(game, { content, houseRules: [] }, battle);
  return stage instanceof Refusal ? undefined : { field: stage.state.field, battle };
}

/** A fight has to be winnable with each bunch of keys that a party can come with. */
function doorFaultsIn(stage: Battlefield | undefined, here: readonly Situation[], keys: readonly string[]): Phrase[] {
  if (!stage) return [];
  const carried = here.map(({ memory }) => memory.filter((name) => keys.includes(name)));
  const bunches = new Map((here.length > 0 ? carried : [keys]).map((bunch) => [bunch.join("\n"), bunch]));
  const faults = [...bunches.values()].map((bunch) => doorFaultsOf(stage.field, stage.battle, bunch));
  return faults.find((each) => each.length > 0) ?? [];
}

/** Every situation that some party can get into, or nothing if there are too many. */
function situationsOf(scenes: readonly AdventureScene[], keys: readonly string[]): Situation[] | undefined {
  const needed = scenes.flatMap(({ choice = [] }) => choice.flatMap(({ needs }) => namesIn(needs).map(fold)));
  const asked = new Set([...needed, ...keys]);
  const known = new Map<string, Situation>();
  const targets = new Map(scenes.flatMap(exitsOf).map(({ to }) => [to, byName(to, scenes)]));
  const enter = (scene: AdventureScene, from?: Situation): Situation => {
    const memory = memoryAfter(scene, from?.memory ?? []).filter((name) => asked.has(name));
    const key = [scene.name, ...memory].join("\n");
    const situation = known.get(key) ?? { scene, memory, escapes: [], comesFrom: [] };
    known.set(key, situation);
    if (from) situation.comesFrom.push(from);
    return situation;
  };
  for (const first of scenes.slice(0, 1)) enter(first);
  for (const situation of known.values()) {
    if (known.size > LIMITS.situations) return undefined;
    const { possible, escapes } = exitsFrom(situation);
    const next = new Map(possible.map((to) => [to, enter(targets.get(to) ?? situation.scene, situation)]));
    situation.escapes.push(...escapes.map((names) => names.map((to) => next.get(to) ?? situation)));
  }
  return [...known.values()];
}

/** The scenes that some party can go on to, and those that the proof may count on. Heroes can leave and coins be spent at any time. */
function exitsFrom({ scene, memory }: Situation): { possible: string[]; escapes: string[][] } {
  const anyOf = (possible: string[]) => ({ possible, escapes: possible.map((to) => [to]) });
  if (scene.choice) {
    const ways = waysAllowed(scene.choice, memory);
    const escapes = ways.flatMap((way) => (dependsOnParty(way) ? [] : [[way.next]]));
    return { possible: ways.map(({ next }) => next), escapes };
  }
  if (!scene.roll) return anyOf(exitsOf(scene).map(({ to }) => to));
  const { dice, need, add, won, lost } = scene.roll;
  const [canWin, canLose] = [need <= dice * D6, need > dice];
  if (!add) return anyOf([...(canWin ? [won] : []), ...(canLose ? [lost] : [])]);
  // With enough of the stat a party always wins, and with none it may be unable to.
  return { possible: canLose ? [won, lost] : [won], escapes: [canWin ? [won] : [won, lost]] };
}

function leadingToEnding(situations: readonly Situation[]): Set<Situation> {
  const safe = new Set(situations.filter(({ scene }) => scene.ending));
  for (const { comesFrom } of safe) {
    for (const earlier of comesFrom) {
      if (earlier.escapes.some((all) => all.every((each) => safe.has(each)))) safe.add(earlier);
    }
  }
  return safe;
}

/** A scene that only leads on to a dead end is not to blame for it. */
function whyStuck({ scene: { roll, choice = [] }, memory }: Situation, scenes: readonly AdventureScene[]): Phrase[] {
  if (roll) {
    const { need, dice, add } = roll;
    if (add) return [say("adventure-roll-stat-certain")];
    const isCertain = need <= dice || need > dice * D6;
    return isCertain ? [say("adventure-roll-certain", { need, least: dice, most: dice * D6 })] : [];
  }
  if (choice.every(({ needs }) => !needs)) return [];
  const written = scenes.flatMap(({ sets = [], gift }) => [...sets, ...(gift?.things ?? [])]);
  const names = memory.map((name) => written.find((each) => fold(each) === name) ?? name);
  return [names.length > 0 ? say("adventure-stuck-with", { names: allOf(names) }) : say("adventure-stuck")];
}

function neverOpen({ choice = [] }: AdventureScene, situations: readonly Situation[]): ChoiceWay[] {
  const open = new Set(situations.flatMap(({ memory }) => waysAllowed(choice, memory)));
  return situations.length > 0 ? choice.filter((way) => !open.has(way)) : [];
}
