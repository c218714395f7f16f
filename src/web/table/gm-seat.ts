import type { Dispatcher } from "../../app/dispatcher.ts";
import { hasGmScreen } from "../../app/gm-screen/ids.ts";
import { linkMayTap } from "../../app/input/link-rights.ts";
import { Context } from "../../commands/core/context.ts";
import { NO_REPLY, type Reply } from "../../commands/core/reply.ts";
import type { Caller } from "../../engine/game/request.ts";
import type { Seat } from "../../engine/game/rule-set.ts";
import { byName } from "../../engine/names.ts";
import { readControlId } from "../../views/control-id.ts";
import type { Choice, Message } from "../../views/message.ts";
import { enemiesFor, nextStepOf, pickable, pickId, wholeTurnId } from "./gm.ts";

/**
 * The most commands that one tap plays. No starter enemy needs half as many, and a longer turn goes on with another
 * tap.
 */
const MOST_STEPS = 16;

/** The taps of one page that are no single command: picking who acts next, and playing an enemy's whole turn. */
export class GmSeat {
  private name: string | undefined;

  /** @param callerNow Gives a new request's caller each time, for as long as the link holds. */
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly callerNow: () => Caller | undefined,
  ) {}

  /** Whoever has been picked, until they have acted. */
  picked(context: Context): Seat | undefined {
    const seat = this.name && context.fightIfAny ? byName(this.name, pickable(context)) : undefined;
    this.name = seat?.name;
    return seat;
  }

  enemies(): Choice[] {
    const context = this.context();
    return context ? enemiesFor(context) : [];
  }

  /** Gives no reply to a tap that is not one of these. */
  async take(id: string): Promise<Reply | undefined> {
    const { kind, detail } = readControlId(id) ?? {};
    const context = kind === "actor" || detail === "turn" ? this.context() : undefined;
    if (!context) return undefined;
    if (id === wholeTurnId(context)) return this.playTurn(context);
    const seat = pickable(context).find(({ name }) => pickId(context, name) === id);
    if (seat) this.name = seat.name;
    return seat && NO_REPLY;
  }

  /** Each step is a command of its own in the record, as if the main button had been tapped for it. */
  private async playTurn(first: Context): Promise<Reply | undefined> {
    const turn = nextStepOf(first)?.turn;
    const secrets: Message[] = [];
    let reply: Reply | undefined;
    for (let steps = 0; steps < MOST_STEPS && reply?.ok !== false; steps += 1) {
      const context = this.context();
      const next = context && nextStepOf(context);
      if (!context || !next || next.turn !== turn) break;
      reply = await this.dispatcher.answer(context.caller, { kind: "command", ...next.call });
      secrets.push(...reply.messages.filter((message) => message.private));
    }
    return reply && { ...reply, messages: secrets };
  }

  /** Gives nothing unless the page's link is the GM's own. */
  private context(): Context | undefined {
    const caller = this.callerNow();
    const context = caller && linkMayTap(caller, "rule") ? Context.of(this.dispatcher.services, caller) : undefined;
    return context && hasGmScreen(context) ? context : undefined;
  }
}
