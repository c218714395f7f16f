import type { Creature } from "../content.ts";
import type { Named } from "../names.ts";

/** A combatant's own copy of a stat block, whose icon is the one to show. */
export interface Face<Block extends Creature = Creature> {
  readonly block: Block;
  /** What the block had, if somebody chose another icon for this fight. */
  readonly usualIcon?: string;
}

export function faceOf<Block extends Creature>(block: Block, chosen: string | undefined): Face<Block> {
  return chosen ? { block: { ...block, icon: chosen }, usualIcon: block.icon } : { block };
}

/** A new name, and perhaps a new icon. */
export function applyRenaming(renamed: Face & Named, { name, icon }: { name: string; icon?: string }): void {
  Object.assign(renamed, { name }, icon && faceOf(usualBlockOf(renamed), icon));
}

/** The option that would give them the same icon again. Without it, they follow their stat block. */
export function chosenIconOf({ block, usualIcon }: Face): { icon?: string } {
  return usualIcon === undefined ? {} : { icon: block.icon };
}

export function usualBlockOf<Block extends Creature>({ block, usualIcon }: Face<Block>): Block {
  return { ...block, icon: usualIcon ?? block.icon };
}
