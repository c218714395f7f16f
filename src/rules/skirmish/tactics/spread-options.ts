import { labellerOf, outdoneTest } from "../../../engine/game/reach.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { type Named, someNames } from "../../../engine/names.ts";
import type { Phrase, Series } from "../../../engine/phrase.ts";
import { PLACES, type Place, parsePlace, placeName } from "../../../geometry/place.ts";
import type { Aim } from "../actions/targets.ts";
import { type Combatant, type Skirmish, takesUpRoom } from "../model/state.ts";
import { isSeenBy, knownTo } from "../model/unseen.ts";

/** Somebody whom a spell reaches if it is aimed within so many steps of them. */
export interface Exposed {
  readonly target: Combatant;
  readonly area: number;
}

/** Those whom a spell reaches from one place, and their names for its label. */
interface Reach {
  readonly reached: readonly Combatant[];
  readonly names: Series;
}

/** Lists the options of one caster's spells that spread. Spells with the same area share the work of finding whom each place reaches. */
export class SpreadOptions {
  private readonly reaches = new Map<string, (Reach | undefined)[]>();

  constructor(
    private readonly caster: Named,
    private readonly isInArea: (centre: Place, to: Place, area: number) => boolean,
  ) {}

  /** The aims that reach the most come first, and among them those at somebody who is reached. Those that reach nobody are left out. */
  of({ name: spell }: Named, note: Phrase, exposed: readonly Exposed[], aims: readonly Aim[]): Option[] {
    const key = exposed.map(({ target, area }) => `${target.id}:${area}`).join();
    const byPlace: (Reach | undefined)[] = this.reaches.get(key) ?? new Array(PLACES);
    this.reaches.set(key, byPlace);
    const ranked: { target: string; reach: Reach; rank: number }[] = [];
    for (const { name: target, at, fighter } of aims) {
      const reach = byPlace[at] ?? this.reachFrom(at, exposed);
      byPlace[at] = reach;
      const rank = 2 * reach.reached.length + Number(fighter !== undefined && reach.reached.includes(fighter));
      if (rank > 0) ranked.push({ target, reach, rank });
    }
    const [isOutdone, labelOf] = [outdoneTest(), labellerOf(spell)];
    return ranked
      .sort((a, b) => b.rank - a.rank)
      .map(({ target, reach }) => ({
        action: { verb: "cast", actor: this.caster.name, spell, target },
        note,
        unlisted: isOutdone(reach.reached),
        label: labelOf(reach.names),
      }));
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
