import type { WarbandPlay } from "../model/events.ts";
import { type Character, stands, teamNamed, type Warband } from "../model/state.ts";

/** W10: a wound, which is at least 1 life lost, cancels an incantation. One that nobody deals is the host's ruling. */
export function wound(play: WarbandPlay, by: Character | undefined, target: Character, lost: number): void {
  if (!stands(target)) return;
  if (lost === 0) {
    play.emit({ type: "unharmed", who: target.id });
    return;
  }
  play.emit({ type: "life-changed", who: target.id, life: Math.max(0, target.life - lost), by: by ? "wound" : "gm" });
  if (target.incantation) play.emit({ type: "incantation-ended", who: target.id, how: "broken" });
  if (target.life === 0) kill(play, by, target);
}

/** W17: the killer's team gains the victim's value in gold, unless it was one of their own. */
function kill(play: WarbandPlay, killer: Character | undefined, victim: Character): void {
  play.emit({ type: "died", who: victim.id });
  if (!killer || isOwn(play.state, killer, victim) || victim.block.value === 0) return;
  const gold = teamNamed(play.state, killer.team).gold + victim.block.value;
  play.emit({ type: "gold-changed", team: killer.team, gold, by: "bounty" });
}

/** W17: the victim's team is the killer's, or was founded by the killer's player or their team's founder. */
function isOwn(state: Warband, killer: Character, victim: Character): boolean {
  const founder = teamNamed(state, victim.team).owner;
  const gainers = [killer.owner, teamNamed(state, killer.team).owner];
  return killer.team === victim.team || (founder !== null && gainers.includes(founder));
}

/** W2: healing stops at the maximum, so the life that morale gave cannot be healed back. */
export function healable(target: Character, amount: number): number {
  return Math.max(0, Math.min(amount, target.block.life - target.life));
}

export function heal(play: WarbandPlay, target: Character, amount: number, by: "healing" | "gm" = "healing"): void {
  const gained = healable(target, amount);
  if (gained > 0) play.emit({ type: "life-changed", who: target.id, life: target.life + gained, by });
}
