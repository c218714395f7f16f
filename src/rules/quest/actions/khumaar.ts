import { type Objection, refuse } from "../../../engine/refusal.ts";
import { closeAsLost, isBeaten } from "../../skirmish/ending/victory.ts";
import { stepAside } from "../../skirmish/ground/placing.ts";
import { isHurt, onSide, partyOf, stands } from "../../skirmish/model/state.ts";
import type { QuestEvent, QuestPlay } from "../model/events.ts";
import type { Fighter, Quest } from "../model/state.ts";
import { beginRound, rollAllInitiative } from "../model/turns.ts";
import { isHealing, usesLeft } from "./spells.ts";

type Reason = Extract<QuestEvent, { type: "khumaar-came" }>["why"];

function restore(play: QuestPlay, why: Reason, heroes: readonly Fighter[]): void {
  play.emit({ type: "khumaar-came", why, heroes: heroes.filter(isHurt).map(({ id }) => id) });
}

export function faintedHeroes(state: Quest): Fighter[] {
  return partyOf(state).filter((hero) => !stands(hero));
}

/** Q13: Khumaar restores the fainted, and only them. */
export function reviveTheFainted(play: QuestPlay): void {
  const fainted = faintedHeroes(play.state);
  if (fainted.length > 0) restore(play, "fainted", fainted);
}

/** Q13: he comes once no standing hero has a potion or a healing spell left. */
export function canFriendsHeal(state: Quest): boolean {
  const canHeal = (hero: Fighter) =>
    hero.potions > 0 || hero.spells.some((spell) => isHealing(spell) && usesLeft(hero, spell) > 0);
  return partyOf(state).some((hero) => stands(hero) && canHeal(hero));
}

/** Q14, Q15, Q16: the last hero has fallen or left, or the goal can no longer be met. */
export function rescueTheParty(play: QuestPlay): void {
  const { state } = play;
  if (partyOf(state).length === 0) {
    closeAsLost(play);
    return;
  }
  if (isBeaten(state)) play.emit({ type: "party-fell" });
  restore(play, state.rematch ? "watching" : "fallen", onSide(state, "heroes"));
  if (state.rematch) return;

  const leaving = onSide(state, "enemies").filter((enemy) => !(enemy.essential && stands(enemy)));
  for (const { id } of leaving) play.emit({ type: "departed", who: id, why: "gone" });
  if (onSide(state, "enemies").length > 0) beginRematch(play);
  else closeAsLost(play);
}

/** Q15 */
function beginRematch(play: QuestPlay): void {
  play.emit({ type: "rematch-began" });
  // A latecomer may have started where somebody else did, and the GM may have built a wall since.
  for (const fighter of play.state.combatants.toReversed()) stepAside(play, fighter);
  rollAllInitiative(play);
  beginRound(play, 1);
}

/** Q16: `/gm khumaar`. */
export function callKhumaar(play: QuestPlay): Objection {
  const heroes = onSide(play.state, "heroes");
  if (heroes.length === 0) return refuse("start-needs-hero");
  restore(play, "called", heroes);
  return undefined;
}
