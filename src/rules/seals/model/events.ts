import type { Roll } from "../../../engine/dice/dice.ts";
import type { Play } from "../../../engine/game/rule-set.ts";
import type { Place } from "../../../geometry/place.ts";
import type { TurnEvent } from "../../skirmish/actions/turns.ts";
import type { SkirmishEvent } from "../../skirmish/model/events.ts";
import type { ActiveSeal, Answers, Damage, Fighter, Question, Seals } from "./state.ts";

export type TurnEnding = "passing" | "searching" | "exhaustion" | "stun" | "falling";

type RoundEvent =
  | { type: "started"; surprise?: boolean }
  | { type: "initiative"; who: number; value: number; by: "die" | "wildness" | "gm" | "summoner"; roll?: Roll }
  | { type: "round-began"; round: number; pending: readonly number[] }
  | { type: "order-changed"; pending: readonly number[] }
  | { type: "pass-noted"; at: Place }
  | { type: "waited"; who: number }
  | { type: "actions-set"; who: number; actions: number; spent: number }
  | { type: "potion-drunk"; who: number; actions: number }
  | { type: "summoned"; who: number; actions: number; card: number; monster: string; roll: Roll };

type MoveEvent =
  | { type: "move-began"; who: number; path: readonly Place[] }
  | { type: "moved"; who: number; to: Place; hexes: number; steps: number; actions: number }
  | { type: "move-ended" }
  | { type: "faced"; who: number; facing: number }
  | { type: "turned"; who: number; facing: number; towards: Place };

export interface Attacked {
  type: "attacked";
  who: number;
  target: number;
  weapon: string;
  actions: number;
  aim: number;
  manner: "plain" | "ambush" | "opportunity";
  roll: Roll;
  defence: number;
  hit: boolean;
}

type CombatEvent =
  | Attacked
  | { type: "fired"; who: number; slot: number; owed: number }
  | { type: "reloaded"; who: number; slot: number; actions: number; owed: number }
  | { type: "damaged"; who: number; source: string; damage: Damage }
  | { type: "asked"; question: Question }
  | { type: "question-closed" }
  | { type: "blocked"; who: number }
  | { type: "opportunity-declined"; who: number }
  | { type: "answers-set"; who: number; answers: Partial<Answers> };

export type MagicEvent =
  | { type: "concentrated"; who: number; actions: number; concentration: number }
  | { type: "cast"; who: number; spell: string; target: number | null; at: Place; cost: number; surcharge: number }
  | { type: "resist-rolled"; who: number; spell: string; roll: Roll; react: number; resist: number; resisted: boolean }
  | { type: "seal-raised"; active: ActiveSeal }
  | { type: "seal-kept"; who: number; id: number; spell: string; cost: number }
  | { type: "seal-bound"; id: number; bearers: readonly number[] }
  | { type: "seal-ended"; who: number; id: number; spell: string; why: "released" | "lapsed" | "broken" }
  | { type: "seal-cut-off"; who: number; target: number; spell: string }
  | { type: "reappeared"; who: number }
  /** S9: a seal has stopped making them invisible. If they then attack or harm in that turn, they are `unveiled`. */
  | { type: "uncovered"; who: number }
  | { type: "unveiled"; who: number };

export type SealsEvent =
  SkirmishEvent<Fighter> | TurnEvent<TurnEnding> | RoundEvent | MoveEvent | CombatEvent | MagicEvent;

export type SealsPlay = Play<Seals, SealsEvent>;
