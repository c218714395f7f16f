import { losesTurn } from "../../../engine/effects/marks.ts";
import { beginTurn, finishTurn } from "../../skirmish/actions/turns.ts";
import { breakWindUps } from "../../skirmish/actions/wind-ups.ts";
import { burstTheFallen } from "../../skirmish/combatants/champions.ts";
import { admitLatecomers } from "../../skirmish/combatants/latecomers.ts";
import { beginPhases } from "../../skirmish/combatants/phases.ts";
import { judge } from "../../skirmish/ending/victory.ts";
import { letThemFlee } from "../../skirmish/enemies/characters.ts";
import { keepIntents, reconsider } from "../../skirmish/enemies/intents.ts";
import { scorch } from "../../skirmish/ground/things.ts";
import { stands } from "../../skirmish/model/state.ts";
import { revealTheLast } from "../../skirmish/model/unseen.ts";
import { afflictOne } from "../actions/affect.ts";
import { rescueTheParty } from "../actions/khumaar.ts";
import { strikeIfWoundUp } from "../actions/spells.ts";
import type { QuestPlay } from "../model/events.ts";
import type { Fighter, Kit } from "../model/state.ts";
import { activeOf, beginNextPhase, nextToBegin } from "../model/turns.ts";
import { settleAftermath } from "./aftermath.ts";
import { SENSES } from "./senses.ts";
import { fighterOf } from "./setup.ts";

/** The life that an explosive champion takes. */
const BURST = 1;

/** Whatever an order did, plays on until somebody has a choice. Every condition runs out. */
export function settle(play: QuestPlay): void {
  const { state } = play;
  while (state.phase === "fight") {
    breakWindUps(play);
    burstTheFallen(play, BURST);
    letThemFlee(play);
    admitLatecomers(play);
    if (judge(play, rescueTheParty)) continue;
    revealTheLast(play);
    beginPhases<Kit, Fighter>(play, (helper, newcomer) => fighterOf(state, helper, newcomer));
    const [beginning, active] = [nextToBegin(state), activeOf(state)];
    if (beginning) {
      beginTurn(play, beginning);
      strikeIfWoundUp(play, beginning);
      scorch(play, beginning, afflictOne);
    } else if (!active) {
      beginNextPhase(play);
      for (const enemy of state.side === "heroes" ? state.combatants : []) reconsider(play, SENSES, enemy);
    } else if (!stands(active)) finishTurn(play, active, "fainting");
    else if (losesTurn(active)) finishTurn(play, active, "stun");
    else break;
  }
  if (state.phase === "fight") keepIntents(play, SENSES);
  if (state.phase === "aftermath") settleAftermath(play);
}
