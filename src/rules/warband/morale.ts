import { fold } from "../../engine/names.ts";
import type { Character } from "./state.ts";

export function countFactions(fielded: readonly Character[]): number {
  return new Set(fielded.map(({ block }) => fold(block.faction))).size;
}

/** W2: one faction gives each member 1 life, two change nothing, and each further one costs 1. */
export function moraleOf(fielded: readonly Character[]): number {
  return 2 - countFactions(fielded);
}

/** W2: nobody starts below 1 life. */
export function lifeWith(morale: number, member: Character): number {
  return Math.max(1, member.life + morale);
}
