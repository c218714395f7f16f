import { LIMITS } from "../engine/limits.ts";
import { say } from "../engine/phrase.ts";
import { MOST_ACTIONS } from "../engine/simulation.ts";
import type { Change } from "./change.ts";
import type { Fight } from "./fight.ts";

/** Plays the GM's combatants for as long as they are awaited. It stops wherever a player has to decide. */
export function runAutopilot(change: Change): void {
  const { fight } = change;
  const { details } = fight;
  const firstRound = fight.standing.round;
  for (let actions = 0; actions < MOST_ACTIONS && details.autopilot.mode !== "off"; actions += 1) {
    const { phase, round, active, waitingFor } = fight.standing;
    const { mode, lastRound } = details.autopilot;
    if (phase !== "fight") return;
    if (round > lastRound) {
      details.autopilot = { mode: "off" };
      change.story.push(say("auto-hands-back", { rounds: LIMITS.autopilotRounds }));
      return;
    }
    const isOwnTurn = fight.rosterFor(fight.row.gm).some(({ name, owner }) => name === active && owner === null);
    // With no player in the order at all, a phase is a round.
    const hasRunOn = round > firstRound + (hasPlayers(fight) ? 1 : 0);
    if (mode === "finishing" && (!isOwnTurn || (hasRunOn && waitingFor === null))) {
      details.autopilot = { mode: "off" };
      return;
    }
    if (fight.awaited[0]?.owner !== null) return;
    if (mode === "once" && isOwnTurn) details.autopilot = { mode: "finishing", lastRound };
    change.order(fight.rules.choose(fight.state));
  }
}

function hasPlayers(fight: Fight): boolean {
  return fight.rosterFor(null).some(({ owner }) => owner !== null);
}
