import type { Creature } from "./content.ts";
import type { Described, Named } from "./names.ts";
import type { Phrase } from "./phrase.ts";
import type { Purse } from "./rulings.ts";
import type { Theme } from "./scene.ts";

/** An adventure as it stands. All of it is public. */
export interface Adventuring {
  readonly adventure: Described;
  readonly scene: string;
  /** Left out while the scene's fight is being fought. */
  readonly page?: Page;
  /** Who won its last fight. */
  readonly lastWinner: string | null | undefined;
}

/** A scene, as the party reads it. */
export interface Page {
  readonly title: Phrase;
  readonly text: readonly Phrase[];
  readonly icon: string | undefined;
  /** The look of the land that the party is in, for a front end that draws the scene. */
  readonly theme: Theme | undefined;
  /** The party is still gathering. */
  readonly isFirst: boolean;
  /** The scene gives, heals or sells something. */
  readonly concernsParty: boolean;
  readonly heroes: readonly (Named & Purse)[];
  readonly ways: readonly Way[];
  /** What each hero can afford, and has a use for. */
  readonly purchases: readonly Purchase[];
}

/** The names of the ways that no author writes. */
export const PLAIN_WAYS = ["begin", "roll", "fight", "leave", "continue"] as const;

/** A way on from a scene. `/adventure choose` takes its name. */
export interface Way extends Described {
  readonly label: Phrase;
}

export interface Purchase extends Described {
  readonly hero: string;

  readonly price: number;
  readonly note: Phrase;
}

/** Something bought that lasts: gear that adds to stats, or a spell. */
export interface Belonging extends Named {
  readonly gear?: Readonly<Record<string, number | undefined>>;
  readonly spell?: string;
}

export function hasBelonging(block: Creature, { name, spell }: Belonging): boolean {
  return (spell === undefined ? block.gear?.includes(name) : block.spells?.includes(spell)) ?? false;
}

/** A stat block that has gained something, or with -1 lost it again. It is the same if it had so already. */
export function withBelonging<Block extends Creature>(
  block: Block,
  { name, gear, spell }: Belonging,
  sign: 1 | -1 = 1,
): Block {
  const [list, entry] = spell === undefined ? (["gear", name] as const) : (["spells", spell] as const);
  const had = block[list] ?? [];
  if (hasBelonging(block, { name, spell }) === sign > 0) return block;
  const stats = Object.entries(gear ?? {}).map(([stat, by = 0]) => [
    stat,
    Number(Reflect.get(block, stat)) + sign * by,
  ]);
  return {
    ...block,
    ...Object.fromEntries(stats),
    [list]: sign > 0 ? [...had, entry] : had.filter((each) => each !== entry),
  };
}
