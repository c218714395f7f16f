import { type Phrase, say } from "../../../engine/phrase.ts";
import type { Place } from "../../../geometry/place.ts";
import { type Field, layout } from "./field.ts";

// Every usual path goes round lava. These are the ways through it, for a place that has no other.

export interface Wade {
  /** The places that it enters. */
  readonly path: readonly Place[];
  readonly steps: number;
  /** How many of them are lava. */
  readonly burns: number;
}

/** How somebody gets about. */
interface Gait {
  exits(from: Place): readonly Place[];
  stepsToEnter?(place: Place): number;
  readonly steps: number;
}

export function hasLava(field: Field): boolean {
  return layout(field).hazards.length > 0;
}

export function isLava(field: Field, place: Place): boolean {
  return layout(field).hazards.includes(place);
}

/** For each place that takes lava to get to, the way through the least of it, and then the shortest. */
export function wadesFrom(field: Field, start: Place, { exits, stepsToEnter, steps: most }: Gait): Map<Place, Wade> {
  const staying: Wade = { path: [], steps: 0, burns: 0 };
  // A place keeps several ways, since the cooler may be too long to go on.
  const ways = new Map([[start, [staying]]]);
  const queue = hasLava(field) ? [staying] : [];
  for (const before of queue) {
    const { path } = before;
    for (const to of exits(path.at(-1) ?? start)) {
      const [steps, burns] = [before.steps + (stepsToEnter?.(to) ?? 1), before.burns + Number(isLava(field, to))];
      const known = ways.get(to) ?? [];
      if (steps > most || known.some((rival) => rival.steps <= steps && rival.burns <= burns)) continue;
      const wade = { path: [...path, to], steps, burns };
      ways.set(to, [...known, wade]);
      queue.push(wade);
    }
  }
  return new Map(
    [...ways].flatMap(([to, all]) => {
      const [best] = all.sort((a, b) => a.burns - b.burns || a.steps - b.steps);
      return best && best.burns > 0 ? [[to, best] as const] : [];
    }),
  );
}

export function lavaWarnings(field: Field, path: readonly Place[]): Phrase[] {
  const count = path.filter((place) => isLava(field, place)).length;
  return count > 0 ? [say("note-lava", { count })] : [];
}
