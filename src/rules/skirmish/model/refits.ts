import { type FieldLabels, labelOfField } from "../../../engine/combatants/stat-block.ts";
import { withoutNumber } from "../../../engine/names.ts";
import { firstOf, listOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Combatant, StatBlock } from "./state.ts";

// What a fitting has changed, as the start of the fight tells it.

/** What became of the enemies of one name. */
export interface Refit {
  readonly kind: string;
  /** The id of the first of them, by which an erasure tells whose name it is. */
  readonly who: number;
  readonly written: number;
  readonly count: number;
  readonly stats: readonly Stat[];
  readonly hasLessArmour: boolean;
  readonly hasLessMagic: boolean;
}

interface Stat {
  readonly field: string;
  readonly least: number;
  readonly most: number;
  readonly isRaised: boolean;
}

/** An enemy who takes the field, and the stat block and magic that they are to have. */
interface Fielded {
  readonly enemy: Combatant;
  readonly block: StatBlock;
  readonly magic?: object;
}

const MOST_KINDS = 8;

export function unnumbered({ name }: Combatant): string {
  return withoutNumber(name);
}

/** The hidden are left out, whatever became of them. */
export function refitsOf(written: readonly Combatant[], fielded: readonly Fielded[]): Refit[] {
  const inSight = written.filter(({ hidden }) => !hidden).map((enemy) => ({ name: unnumbered(enemy), who: enemy.id }));
  return inSight
    .filter((each) => each === inSight.find(({ name }) => name === each.name))
    .map(({ name: kind, who }): Refit => {
      const own = fielded.filter(({ enemy }) => !enemy.hidden && unnumbered(enemy) === kind);
      return {
        kind,
        who,
        written: inSight.filter(({ name }) => name === kind).length,
        count: own.length,
        stats: changedStats(own),
        hasLessArmour: own.some(
          ({ enemy, block }) => Reflect.get(block, "armour") !== Reflect.get(enemy.block, "armour"),
        ),
        hasLessMagic: own.some(({ magic }) => magic),
      };
    })
    .filter(
      (refit) => refit.count !== refit.written || refit.stats.length > 0 || refit.hasLessArmour || refit.hasLessMagic,
    );
}

function changedStats(alike: readonly Fielded[]): Stat[] {
  return Object.entries(alike[0]?.block ?? {}).flatMap(([field, value]): Stat[] => {
    if (typeof value !== "number") return [];
    const values = alike.map(({ block }): number => Reflect.get(block, field));
    const gains = alike.map(({ enemy, block }) => Reflect.get(block, field) - Reflect.get(enemy.block, field));
    if (gains.every((gain) => gain === 0)) return [];
    return [{ field, least: Math.min(...values), most: Math.max(...values), isRaised: gains.some((gain) => gain > 0) }];
  });
}

export function describeRefits(refits: readonly Refit[], viewer: Viewer, labels: FieldLabels | undefined): Phrase[] {
  const describeStat = ({ field, least, most, isRaised }: Stat) => {
    if (field === "life" && viewer.livesInWords) return isRaised ? say("refit-more-life") : say("refit-less-life");
    const value = least === most ? least : say("refit-span", { least, most });
    return say("stat", { field: labelOfField(field, labels), value });
  };
  const [present, absent] = [refits.filter(({ count }) => count > 0), refits.filter(({ count }) => count === 0)];
  const kinds = present.map(({ kind, written, count, stats, hasLessArmour, hasLessMagic }) => {
    const changes = [
      ...(count === written ? [] : [say("refit-count", { count, written })]),
      ...stats.map(describeStat),
      ...(hasLessArmour ? [say("refit-less-armour")] : []),
      ...(hasLessMagic ? [say("refit-less-magic")] : []),
    ];
    return say("refit", { name: kind, changes: listOf(changes) });
  });
  const names = listOf(
    firstOf(
      absent.map(({ kind }) => kind),
      MOST_KINDS,
    ),
  );
  return [
    ...(refits.length === 0 ? [say("refits-none")] : []),
    ...(kinds.length > 0 ? [say("refits", { refits: listOf(firstOf(kinds, MOST_KINDS)) })] : []),
    ...(absent.length > 0 ? [say("refits-absent", { names })] : []),
  ];
}
