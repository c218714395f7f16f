import { suffers } from "../../engine/marks.ts";
import { isBehind } from "./facing.ts";
import { type Fighter, type Seals, turnOf } from "./state.ts";

/** S9 */
export const AMBUSH = { dice: 1, damage: 2 } as const;

/** S9: the turn's first attack from behind or from invisibility. */
export function isAmbush(
  state: Seals,
  attacker: Fighter,
  target: Fighter,
  isFromBehind: boolean = isBehind(attacker.at, target),
): boolean {
  return !turnOf(state).ambushed && (suffers(attacker, "invisible") || isFromBehind);
}
