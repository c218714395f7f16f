import { harms, isHarmful } from "../../../engine/effects.ts";
import { byName, someNames } from "../../../engine/names.ts";
import { say } from "../../../engine/phrase.ts";
import type { Option } from "../../../engine/rule-set.ts";
import { reachedBy } from "../magic/effects.ts";
import { type Character, named, type Warband } from "../model/state.ts";

/** Says whom each aim of a spell that spreads reaches, the most first. Of the aims that reach the same, one is listed. */
export function withReach(state: Warband, options: readonly Option[]): Option[] {
  const aims = options.map((option) => ({ option, spread: spreadOf(state, option) }));
  const spreading = aims
    .flatMap(({ option, spread }) => (spread ? { option, ...spread } : []))
    .sort((a, b) => b.reached.length - a.reached.length);
  const listed = new Set<string>();
  const labelled = spreading.map(({ option, spell, reached }): Option => {
    const key = JSON.stringify([spell, reached.map(({ id }) => id)]);
    const unlisted = listed.has(key);
    listed.add(key);
    return { ...option, unlisted, label: say("label-on", { label: spell, target: someNames(reached) }) };
  });
  return aims.map(({ option, spread }) => (spread && labelled.shift()) ?? option);
}

function spreadOf(state: Warband, { action }: Option): { spell: string; reached: Character[] } | undefined {
  if (action.verb !== "cast") return undefined;
  const caster = named(state, action.actor);
  const spell = byName(action.spell, caster.spells);
  if (!spell?.effects.some(({ area }) => area)) return undefined;
  const target = named(state, action.target ?? action.actor);
  const meant = spell.effects.filter((effect) => isHarmful(effect) === harms(spell));
  const reached = new Set(meant.flatMap((effect) => reachedBy(state, caster, spell, effect, target)));
  return { spell: spell.name, reached: state.characters.filter((each) => reached.has(each)) };
}
