import { breakWindUps } from "../../skirmish/actions/wind-ups.ts";
import { burstTheFallen } from "../../skirmish/combatants/champions.ts";
import { admitLatecomers } from "../../skirmish/combatants/latecomers.ts";
import { beginPhases } from "../../skirmish/combatants/phases.ts";
import { judge } from "../../skirmish/ending/victory.ts";
import { letThemFlee } from "../../skirmish/enemies/characters.ts";
import { keepIntents } from "../../skirmish/enemies/intents.ts";
import { stands } from "../../skirmish/model/state.ts";
import { revealTheLast } from "../../skirmish/model/unseen.ts";
import { endSealsOfTheFallen } from "../effects/active-seals.ts";
import type { SealsPlay } from "../model/events.ts";
import { fighterOf } from "../model/kits.ts";
import { activeOf, type Fighter, type FullKit, type Question, turnOf } from "../model/state.ts";
import { isAlert } from "../model/stats.ts";
import { walkOn } from "../movement/walking.ts";
import { canOnlyPass } from "./options.ts";
import { answer, isMoot, standingAnswer } from "./reactions.ts";
import { SENSES } from "./senses.ts";
import { admit } from "./setup.ts";
import { beginNextTurn, endTurn } from "./turns.ts";

/** The life that an explosive champion takes. */
const BURST = 3;

/** Whatever an order did, plays on until somebody has to decide something. */
export function settle(play: SealsPlay): void {
  const { state } = play;
  // After a whole round in which nobody could do a thing, the fight waits for a pass rather than spin for ever.
  const lastIdleRound = state.round + 1;
  while (state.phase === "fight") {
    breakWindUps(play);
    burstTheFallen(play, BURST);
    letThemFlee(play);
    admitLatecomers(play, (latecomer) => admit(play, latecomer));
    if (judge(play)) return;
    endSealsOfTheFallen(play);
    revealTheLast(play);
    beginPhases<FullKit, Fighter>(
      play,
      (kit, newcomer) => fighterOf(newcomer, kit, kit.bestiary),
      (helper) => admit(play, helper),
    );
    if (!advance(play, state.round <= lastIdleRound)) break;
  }
  if (state.phase === "fight") keepIntents(play, SENSES);
}

/** Does the next thing that needs no decision, if there is one. */
function advance(play: SealsPlay, mayIdle: boolean): boolean {
  const { state } = play;
  const active = activeOf(state);
  if (state.question) return settleQuestion(play, state.question);
  if (state.move) walkOn(play, state.move);
  else if (!active) beginNextTurn(play);
  else if (!isAlert(active)) endTurn(play, active, stands(active) ? "stun" : "falling");
  else if (turnOf(state).passesAt === active.at) endTurn(play, active, "exhaustion");
  // S5: a turn ends by itself when only passing is legal.
  else if (mayIdle && canOnlyPass(state, active)) endTurn(play, active, "exhaustion");
  else return false;
  return true;
}

function settleQuestion(play: SealsPlay, question: Question): boolean {
  const yes = standingAnswer(play.state, question);
  if (isMoot(play.state, question)) play.emit({ type: "question-closed" });
  else if (yes !== undefined) answer(play, question, yes);
  else return false;
  return true;
}
