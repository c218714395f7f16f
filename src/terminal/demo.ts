import { setTimeout as sleep } from "node:timers/promises";
import { standardFights } from "../app/standard-fights.ts";
import { Fault } from "../engine/fault.ts";
import { type Call, callFor } from "../engine/game/request.ts";
import { LIMITS } from "../engine/limits.ts";
import { framed, paintFor } from "./printing.ts";
import type { Session } from "./session.ts";

const MS_PER_CHARACTER = 22;
const LONGEST_PAUSE_MS = 5000;

/** `khumaar demo`: a starter fight in which the autopilot types every user's commands. */
export async function demo(session: Session, game: string, atReadingPace: boolean): Promise<void> {
  const paint = paintFor(process.stdout);
  const show = async (user: string, call: Call) => {
    const { ok, messages } = await session.run(user, call);
    const text = messages
      .map((message) => framed({ ...message, controls: undefined, ping: undefined }, paint))
      .join("\n");
    if (!ok) throw new Error(`The demo was refused: ${text}`);
    console.log(`${text}\n`);
    if (atReadingPace) await sleep(Math.min(LONGEST_PAUSE_MS, text.length * MS_PER_CHARACTER));
  };
  const byGm = (name: string) => show("gm", { name, options: {} });

  const [standard] = standardFights(game);
  if (!standard) throw new Fault(`The starter pack of ${game} has no fight to show.`);
  for (const { user, call } of standard.setup) await show(user, call);
  await byGm("combat start");
  let mapped = 0;
  for (let fight = session.fight; fight?.standing.phase === "fight"; fight = session.fight) {
    const { round } = fight.standing;
    if (round > LIMITS.autopilotRounds) break;
    if (round !== mapped) await byGm("combat status");
    mapped = round;
    const action = fight.rules.choose(fight.state);
    await show(fight.userOf(fight.seat(action.actor, "gm")), callFor(action));
  }
  if (session.fight?.row.over === false) await byGm("combat end");
}
