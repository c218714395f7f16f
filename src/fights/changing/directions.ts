import { lastRoundFrom } from "../../engine/autopilot/simulation.ts";
import { type Content, NO_CONTENT } from "../../engine/content.ts";
import { quickDice } from "../../engine/dice/dice.ts";
import { decide, notInGame, playOn } from "../../engine/game/decide.ts";
import type { Order } from "../../engine/game/orders.ts";
import type { Level } from "../../engine/levels.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { Change } from "../change.ts";
import { askConsent, consentersOf, isStalled } from "../consent.ts";
import type { Fight, FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { noteDirection } from "../setup.ts";
import { commit } from "./commit.ts";

/** Carries out an order that needs no turn, or asks for it where others must agree first. */
export function direct(context: FightContext, order: Order, library: Content = NO_CONTENT): Outcome {
  const { fight } = context;
  // Nobody is asked to agree to what the rules would refuse.
  if (consentersOf(context, order).length > 0) checkOrder(fight, order, library);
  const asked = askConsent(context, order);
  if (asked) return asked;

  const change = new Change(context, fight);
  const [skipped] = order.verb === "skip" ? fight.awaited : [];
  if (skipped && isStalled(fight)) change.story.push(say("time-is-up"));
  else if (skipped) change.announceProxy(skipped);
  noteDirection(fight, order);
  change.isConcealed = fight.details.telling.livesInWords && givesLife(order);
  return commit(change.orderAsTyped(order, library), "order");
}

function givesLife(order: Order): boolean {
  return order.verb === "set" ? order.values.life !== undefined : order.verb === "spawn" && order.oneOff !== undefined;
}

/** Throws the refusal that an order would get, and otherwise changes nothing. */
export function checkOrder({ rules, state, find }: Fight, order: Order, library: Content = NO_CONTENT): void {
  const play = playOn(rules, structuredClone(state), quickDice(0), undefined, find);
  orThrow(decide(rules, play, order, library));
}

export function setAutopilot(context: FightContext, mode: "on" | "off" | "once", level?: Level): Outcome {
  const fight = runningFight(context);
  if (mode !== "on" && fight.isReadByBlindGm) throw new UserError(say("secrets-stay-with-bot"));
  if (mode === "off" && level) throw new UserError(say("level-needs-autopilot"));
  const asked = askConsent(context, { verb: "auto" });
  if (asked) return asked;

  const change = new Change(context, fight);
  fight.details.autopilot = mode === "off" ? { mode } : { mode, lastRound: lastRoundFrom(fight.standing.round), level };
  change.story.push(
    say(`auto-${mode}`),
    ...(level ? [say("aside", { text: say("auto-level", { level: say(`level-${level}`) }) })] : []),
  );
  return commit(change, "order");
}

export function setLivesTold(context: FightContext, mode: "words" | "numbers"): Outcome {
  if (!context.fight.rules.secrets.lives) orThrow(notInGame(context.fight.rules, "lives"));
  const fight = runningFight(context);
  const change = new Change(context, fight);
  fight.details.telling.livesInWords = mode === "words";
  change.story.push(say(`lives-in-${mode}`));
  return commit(change, "control");
}

export function handOver(context: FightContext, gm: string): Outcome {
  const fight = runningFight(context);
  const [old, user] = [fight.row.gm, context.caller.user.id];
  if (gm === old) throw new UserError(say("already-gm", { gm: { user: gm } }));
  // Manage Server takes a fight over. Giving it to a third is the GM's own right.
  if (user !== old && gm !== user) throw new UserError(say("needs-gm", { gm: { user: old } }));
  const asked = askConsent(context, { verb: "handover" });
  if (asked) return asked;

  const change = new Change(context, fight);
  fight.row.gm = gm;
  fight.details.isGmKeeper = false;
  context.services.store.fights.change(fight.row, { gm });
  change.story.push(say("handed-over", { gm: { user: gm }, old: { user: old } }));
  if (fight.keepsSecretsFrom(gm)) change.story.push(say("aside", { text: say("secrets-stay-with-bot") }));
  // No undo takes this back, or a new GM's first undo would return the fight to one who has gone.
  return commit(change, "control");
}

export function runningFight({ fight }: FightContext): Fight {
  if (fight.row.over) throw new UserError(say("fight-over"));
  return fight;
}
