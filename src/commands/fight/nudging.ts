import { say } from "../../engine/phrase.ts";
import type { Context } from "../core/context.ts";
import type { Reply } from "../core/request.ts";
import { commit } from "./commit.ts";
import { controlsFor, pingOf } from "./controls.ts";
import { Step } from "./step.ts";

/** Reminds whoever is awaited, or passes for them, if the server has asked for that and the time has come. */
export function nudge(context: Context): Reply {
  const { table, settings } = context;
  const dueAt = table.nudgeAt();
  if (dueAt === null || dueAt > context.services.now()) {
    table.save(context.services);
    return { ok: true, cards: [] };
  }
  if (settings.remindAfter !== null && !table.ledger.reminded) {
    table.ledger.reminded = true;
    // After the bot was down, the player still gets the whole time between the reminder and the pass.
    table.ledger.waitingSince = context.services.now() - settings.remindAfter;
    table.save(context.services);
    const text = table.wording.lines(table.rules.cue(table.state, table.channel));
    const rows = controlsFor(context, table, null);
    return { ok: true, cards: [{ private: false, tone: "info", text, ping: pingOf(table, "ping-reminder"), rows }] };
  }
  context.call = { name: "gm skip", options: {} };
  const step = new Step(context);
  step.story.push(say("time-is-up"));
  // All who could have acted have had their time, or an absent GM would be waited for once for every goblin.
  const overdue = new Set(table.awaited.map(({ name }) => name));
  while (table.standing.phase === "fight" && overdue.delete(table.awaited[0]?.name ?? "")) step.order({ verb: "skip" });
  const reply = commit(step, "action");
  return { ...reply, cards: reply.cards.filter((card) => !card.private) };
}
