import { harms, isHarmful } from "../../../engine/effects/effects.ts";
import { byReach } from "../../../engine/game/reach.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { byName } from "../../../engine/names.ts";
import { reachedBy } from "../magic/effects.ts";
import { type Character, named, type Warband } from "../model/state.ts";

/** Adds to the options of each area spell whom it would reach. The autopilot does not need that. */
export function withReach(state: Warband, options: readonly Option[]): Option[] {
  const aims = options.map((option) => ({ option, ...spreadOf(state, option) }));
  return aims.flatMap(({ option, spell }) => {
    if (spell === undefined) return option;
    const all = aims.flatMap((aim) => (aim.spell === spell && aim.reached ? { ...aim, reached: aim.reached } : []));
    return option === all[0]?.option ? byReach(spell, all) : [];
  });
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
