import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { MOST_ACTIONS } from "../../engine/simulation.ts";
import type { Step } from "./step.ts";

/** Plays the GM's combatants for as long as they are awaited. It stops wherever a player has to decide. */
export function flyAutopilot(step: Step): void {
  const { table } = step;
  const { ledger } = table;
  const firstRound = table.standing.round;
  for (let actions = 0; actions < MOST_ACTIONS && ledger.pilot.mode !== "off"; actions += 1) {
    const { phase, round, active, waitingFor } = table.standing;
    const { mode, lastRound } = ledger.pilot;
    if (phase !== "fight") return;
    if (round > lastRound) {
      ledger.pilot = { mode: "off" };
      step.story.push(say("auto-hands-back", { rounds: LIMITS.autopilotRounds }));
      return;
    }
    const isOwnTurn = table.rosterFor(table.row.gm).some(({ name, owner }) => name === active && owner === null);
    // With no player in the order at all, a phase is a round.
    const hasRunOn = round > firstRound + (isAnyPlayerUp(step) ? 1 : 0);
    if (mode === "finishing" && (!isOwnTurn || (hasRunOn && waitingFor === null))) {
      ledger.pilot = { mode: "off" };
      return;
    }
    if (table.awaited[0]?.owner !== null) return;
    if (mode === "once" && isOwnTurn) ledger.pilot = { mode: "finishing", lastRound };
    step.order(table.rules.choose(table.state));
  }
}

function isAnyPlayerUp({ table }: Step): boolean {
  return table.rosterFor(null).some(({ owner }) => owner !== null);
}
