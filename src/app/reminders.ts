import type { Context } from "../commands/core/context.ts";
import { NO_REPLY, type Reply, type Result } from "../commands/core/reply.ts";
import { lineOf } from "../engine/game/request.ts";
import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import { nudge } from "../fights/changing/reminders.ts";
import { grantBySilence } from "../fights/consent.ts";
import type { FightKey } from "../storage/tables/fights.ts";
import type { Message } from "../views/message.ts";
import { wordingOf } from "../views/words/wording.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { replyTo } from "./input/invoke.ts";
import { botIn, unlessBroken } from "./own-work.ts";

const MOST_AT_ONCE = 50;
/** How long the reminders rest: all of them while the database is in trouble, and those of a fight that fails. */
const REST_MS = { trouble: 5000, failure: 3600_000 };

/** Looks at the fights whose time has come: to remind, to pass, to grant an unanswered request, or to wake the autopilot. */
export class Reminders {
  private resumesAt = 0;
  /** The time of the last look. Before the first, the clock may have been anywhere. */
  private lookedAt = Number.POSITIVE_INFINITY;

  constructor(private readonly dispatcher: Dispatcher) {}

  /** Stores, and so publishes, all that is due. */
  async sendDue(): Promise<void> {
    const { store, now } = this.dispatcher.services;
    if (now() < this.lookedAt) {
      this.resumesAt = 0;
      await store.commits.run(() => store.fights.nudgeOverlong(now()));
    }
    this.lookedAt = now();
    if (now() < this.resumesAt) return;
    for (const key of store.fights.due(now(), MOST_AT_ONCE)) {
      const row = store.fights.get(key);
      const reply = row && (await this.dispatcher.transact(botIn(row), (context) => lookAt(context, key)));
      if (reply?.ok === false) {
        this.resumesAt = now() + REST_MS.trouble;
        return;
      }
    }
  }
}

function lookAt(context: Context, key: FightKey): Result {
  const { services, store, caller } = context;
  // A request to reopen a fight lapses when its channel opens another.
  if (context.latest?.id !== key.id) {
    store.fights.change(key, { nudgeAt: null });
    return NO_REPLY;
  }
  const result = unlessBroken(services, { ...caller, ...key }, () =>
    store.commits.atomically(
      () => runUnopposed(context) ?? nudge(context) ?? { ...NO_REPLY, awaitsAutopilot: context.fight.awaitsAutopilot },
    ),
  );
  // Its next command sets the time again. Until then it must not stand first in line for ever.
  if (!result) store.fights.change(key, { nudgeAt: services.now() + REST_MS.failure });
  return result ?? NO_REPLY;
}

/** Runs the command to which silence has consented, if there is one. If it is refused by now, it just lapses. */
function runUnopposed(context: Context): Reply | undefined {
  const granted = grantBySilence(context);
  if (!granted) return undefined;
  try {
    const reply = context.store.commits.atomically(() => replyTo(context, granted));
    const told = say("consent-by-silence", { asker: { user: granted.asker.id }, command: lineOf(granted.call) });
    const notice: Message = { private: false, tone: "info", text: wordingOf(context.fight.locale).lines([told]) };
    return { ...reply, messages: [notice, ...reply.messages.filter((message) => !message.private)] };
  } catch (error) {
    if (error instanceof UserError) return NO_REPLY;
    throw error;
  }
}
