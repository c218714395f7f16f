import { setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../commands/core/request.ts";
import { standardFights } from "../commands/standard-fights.ts";
import { Fault } from "../engine/fault.ts";
import { LIMITS } from "../engine/limits.ts";
import { framed, paintFor } from "./printing.ts";
import type { Session } from "./session.ts";

const MS_PER_CHARACTER = 22;
const LONGEST_PAUSE_MS = 5000;

/** `khumaar demo`: a starter fight in which the autopilot types every user's commands. */
export async function demo(session: Session, game: string, atReadingPace: boolean): Promise<void> {
  const paint = paintFor(process.stdout);
  const show = async (user: string, call: Call) => {
    const { ok, cards } = await session.run(user, call);
    const text = cards.map((card) => framed({ ...card, rows: undefined, ping: undefined }, paint)).join("\n");
    if (!ok) throw new Error(`The demo was refused: ${text}`);
    console.log(`${text}\n`);
    if (atReadingPace) await sleep(Math.min(LONGEST_PAUSE_MS, text.length * MS_PER_CHARACTER));
  };
  const byGm = (name: string) => show("gm", { name, options: {} });

  const [fight] = standardFights(game);
  if (!fight) throw new Fault(`The starter pack of ${game} has no fight to show.`);
  for (const { user, call } of fight.setup) await show(user, call);
  await byGm("combat start");
  let mapped = 0;
  for (let table = session.table; table?.standing.phase === "fight"; table = session.table) {
    const { round } = table.standing;
    if (round > LIMITS.autopilotRounds) break;
    if (round !== mapped) await byGm("combat status");
    mapped = round;
    const { verb, actor, ...values } = table.rules.choose(table.state);
    await show(table.userOf(table.seat(actor, "gm")), { name: verb, options: { ...values, as: actor } });
  }
  if (session.table?.row.over === false) await byGm("combat end");
}
