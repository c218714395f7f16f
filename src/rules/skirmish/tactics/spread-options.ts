import type { Reaching } from "../../../engine/game/reach.ts";
import { byReach } from "../../../engine/game/reach.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import type { Named } from "../../../engine/names.ts";
import { someNames } from "../../../engine/names.ts";
import type { Place } from "../../../geometry/place.ts";
import { PLACES, parsePlace, placeName } from "../../../geometry/place.ts";
import type { Aim } from "../actions/targets.ts";
import type { Combatant, Skirmish } from "../model/state.ts";
import { takesUpRoom } from "../model/state.ts";
import { isSeenBy, knownTo } from "../model/unseen.ts";

/** Somebody whom a spell reaches if it is aimed within so many steps of them. */
export interface Exposed {
  readonly target: Combatant;
  readonly area: number;
}

type Reach = Required<Omit<Reaching, "option">>;

/** Lists the options of one caster's spells that spread. Spells with the same area share the work of finding whom each place reaches. */
export class SpreadOptions {
  private readonly reaches = new Map<string, (Reach | undefined)[]>();

  constructor(private readonly isInArea: (centre: Place, to: Place, area: number) => boolean) {}

  /** An aim that reaches nobody is left out. Of the aims that reach the same combatants, one at a combatant is listed before one at a place. */
  of(spell: Named, exposed: readonly Exposed[], aims: readonly Aim[], optionAt: (aim: Aim) => Option): Option[] {
    const key = exposed.map(({ target, area }) => `${target.id}:${area}`).join();
    const byPlace = this.reaches.get(key) ?? new Array(PLACES);
    this.reaches.set(key, byPlace);
    const [direct, others]: [Reaching[], Reaching[]] = [[], []];
    for (const aim of aims) {
      byPlace[aim.at] ??= this.reachFrom(aim.at, exposed);
      const { reached, names }: Reach = byPlace[aim.at];
      if (reached.length === 0) continue;
      (aim.fighter && reached.includes(aim.fighter) ? direct : others).push({ option: optionAt(aim), reached, names });
    }
    return byReach(spell.name, [...direct, ...others]);
  }

  private reachFrom(at: Place, exposed: readonly Exposed[]): Reach {
    const reached: Combatant[] = [];
    for (const { target, area } of exposed) if (this.isInArea(at, target.at, area)) reached.push(target);
    return { reached, names: someNames(reached) };
  }
}

/** The floor where a caster sees nobody. A place that is spelt like somebody's name is left out, since as a target the name wins. */
export function barePlacesFor(state: Skirmish, caster: Combatant, floor: readonly Place[]): Aim<never>[] {
  const taken = new Set(
    knownTo(state, caster).flatMap((other) => [
      takesUpRoom(other) && isSeenBy(caster, other) ? other.at : undefined,
      parsePlace(other.name, state.field),
    ]),
  );
  return floor.filter((at) => !taken.has(at)).map((at) => ({ name: placeName(at), at }));
}
