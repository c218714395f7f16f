import type { Place } from "../../../geometry/place.ts";
import { covers } from "../model/formation.ts";
import type { Character } from "../model/state.ts";
import { canCast, damagePerTurn, worthOfCharacter } from "./worth.ts";

/** Where a character stands, and what it is worth to have them at the front. */
interface Position {
  readonly at: Place;
  readonly atFront: number;
}

/** Fighters belong at the front, and casters and shooters behind somebody. */
export function positionOf(character: Character): Position {
  const melee = canCast(character) ? 0 : damagePerTurn(character, "melee");
  return { at: character.at, atFront: melee > 0 ? 2 * melee : -worthOfCharacter(character) / 5 };
}

export function isFighter(character: Character): boolean {
  return positionOf(character).atFront > 0;
}

export function worthOfLines(positions: readonly Position[]): number {
  let worth = 0;
  for (const { at, atFront } of positions) if (!positions.some((other) => covers(other.at, at))) worth += atFront;
  return worth;
}

/** With every fighter at the front and everybody else covered. */
export function worthOfBestLines(positions: readonly Position[]): number {
  return positions.reduce((sum, { atFront }) => sum + Math.max(0, atFront), 0);
}
