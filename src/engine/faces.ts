import type { Creature } from "./content.ts";

/** A combatant's own copy of a stat block, whose icon is the one to show. */
export interface Face<Block extends Creature = Creature> {
  readonly block: Block;
  /** What the block had, if somebody chose another icon for this fight. */
  readonly usualIcon?: string;
}

export function faceOf<Block extends Creature>(block: Block, chosen: string | undefined): Face<Block> {
  return chosen ? { block: { ...block, icon: chosen }, usualIcon: block.icon } : { block };
}

/** The option that would give them the same icon again. Without it, they follow their stat block. */
export function chosenIconOf({ block, usualIcon }: Face): { icon?: string } {
  return usualIcon === undefined ? {} : { icon: block.icon };
}

export function usualBlockOf<Block extends Creature>({ block, usualIcon }: Face<Block>): Block {
  return { ...block, icon: usualIcon ?? block.icon };
}
