import { lifeLostTo, type TurnMoment, woundsAt } from "../../../engine/effects/conditions.ts";
import { conditionsOn } from "../../../engine/effects/marks.ts";
import type { Play } from "../../../engine/game/rule-set.ts";
import type { AnyPlay, SkirmishEvent } from "../model/events.ts";
import { type Combatant, type Skirmish, stands } from "../model/state.ts";
import { wound } from "./life.ts";

/** `By` is the game's own reasons for which a turn ends. */
export type TurnEvent<By> = { type: "turn-began"; who: number } | { type: "turn-ended"; who: number; by: By };

type TurnPlay<By> = Play<Skirmish, SkirmishEvent<never> | TurnEvent<By>>;

export function beginTurn(play: TurnPlay<never>, combatant: Combatant): void {
  play.emit({ type: "turn-began", who: combatant.id });
  sufferConditions(play, combatant, "start");
}

/** The conditions act first, since the turn's end counts against their time. */
export function finishTurn<By>(play: TurnPlay<By>, combatant: Combatant, by: NoInfer<By>): void {
  sufferConditions(play, combatant, "end");
  play.emit({ type: "turn-ended", who: combatant.id, by });
}

function sufferConditions(play: AnyPlay, bearer: Combatant, moment: TurnMoment): void {
  for (const condition of conditionsOn(bearer)) {
    if (!woundsAt(moment, condition) || !stands(bearer)) continue;
    play.emit({ type: "suffered", who: bearer.id, condition });
    wound(play, bearer, lifeLostTo(condition));
  }
}
