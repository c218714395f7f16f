import type { Order } from "../../../engine/game/orders.ts";
import { groupsOf, oneOf, type Phrase, say } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { placeName } from "../../../geometry/place.ts";
import type { AnyPlay } from "../model/events.ts";
import { readFloor } from "../model/field.ts";
import { type Combatant, onSide, partyOf, type Skirmish, stands } from "../model/state.ts";

export const GOAL_OPTIONS = ["defeat", "reach", "hold", "protect"] as const;

export function setGoal(play: AnyPlay, { defeat, reach, hold, protect }: Order<"goal">): Objection {
  const { state } = play;
  if (state.phase !== "setup") return refuse("already-started");
  // The goal is public, so it cannot be about somebody hidden. It may announce somebody who is to arrive later.
  const foes = onSide(state, "enemies").filter(({ hidden, due }) => !hidden || due);
  const foe = defeat === undefined ? undefined : play.find(defeat, foes, "enemy");
  if (foe instanceof Refusal) return foe;
  const ward =
    protect === undefined
      ? undefined
      : play.find(
          protect,
          state.combatants.filter(({ ally }) => ally),
          "combatant",
        );
  if (ward instanceof Refusal) return ward;
  const place = reach === undefined ? undefined : readFloor(state.field, reach);
  if (place instanceof Refusal) return place;
  play.emit({ type: "goal-set", goal: { defeat: foe?.id, reach: place, hold, protect: ward?.id } });
  return undefined;
}

/** Whom a goal is about, unless they have left the fight. They may have yet to arrive. */
export function subjectOf<C extends Combatant>(state: Skirmish<C>, part: "defeat" | "protect"): C | undefined {
  const id = state.goal?.[part];
  const isSubject = (each: C) => each.id === id;
  return id === undefined ? undefined : (state.combatants.find(isSubject) ?? state.late?.find(isSubject));
}

export function isGoalMet(state: Skirmish): boolean {
  if (!state.goal) return false;
  const { defeat, reach, hold } = state.goal;
  return (
    (defeat !== undefined && (subjectOf(state, "defeat")?.life ?? 0) === 0) ||
    (reach !== undefined && partyOf(state).some((hero) => hero.at === reach && stands(hero))) ||
    (hold !== undefined && state.round > hold)
  );
}

export function isGoalLost(state: Skirmish): boolean {
  return subjectOf(state, "protect")?.life === 0;
}

/** The rounds that are left to hold out, with the one under way. */
export function roundsToHold({ goal, round }: Skirmish): number | undefined {
  return goal?.hold === undefined ? undefined : goal.hold + 1 - Math.max(1, round);
}

export function describeGoal(state: Skirmish): Phrase | undefined {
  const { goal, phase } = state;
  if (!goal || phase === "aftermath" || phase === "over") return undefined;
  const [foe, ward, rounds] = [subjectOf(state, "defeat"), subjectOf(state, "protect"), roundsToHold(state)];
  const ways = [
    ...(foe ? [say("goal-defeat", { name: foe.name })] : []),
    ...(goal.reach === undefined ? [] : [say("goal-reach", { place: placeName(goal.reach) })]),
    ...(rounds === undefined ? [] : [say("goal-hold", { rounds })]),
  ];
  const winning = ways.length > 0 ? oneOf(ways) : say("goal-defeat-all");
  return say("goal", { goal: groupsOf([winning, ...(ward ? [say("goal-protect", { name: ward.name })] : [])]) });
}

export function goalBadgesOf({ goal, phase }: Skirmish, { id }: Combatant): string[] {
  if (phase === "aftermath" || phase === "over") return [];
  return [...(goal?.defeat === id ? ["🎯"] : []), ...(goal?.protect === id ? ["💛"] : [])];
}

/** The goal as a pack holds it. */
export function writtenGoalOf(state: Skirmish): Omit<Order<"goal">, "verb"> | undefined {
  if (!state.goal) return undefined;
  const { reach, hold } = state.goal;
  const [defeat, protect] = [subjectOf(state, "defeat")?.name, subjectOf(state, "protect")?.name];
  return {
    ...(defeat && { defeat }),
    ...(reach !== undefined && { reach: placeName(reach) }),
    ...(hold && { hold }),
    ...(protect && { protect }),
  };
}
