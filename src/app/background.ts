import { randomUUID } from "node:crypto";
import { Context } from "../commands/core/context.ts";
import type { Reply, Result } from "../commands/core/reply.ts";
import { NO_REPLY } from "../commands/core/reply.ts";
import { say } from "../engine/phrase.ts";
import { type Caller, lineOf } from "../engine/request.ts";
import { UserError } from "../engine/user-error.ts";
import { grantBySilence } from "../fights/consent.ts";
import { Fight } from "../fights/fight.ts";
import { screenOf, screenWithoutOffer, statusFor } from "../fights/offers.ts";
import { OptionsNeeded } from "../fights/options.ts";
import type { Screen } from "../fights/outcomes.ts";
import { nudge } from "../fights/reminders.ts";
import type { FightKey, FightRow } from "../storage/fights.ts";
import { troubleOf } from "../storage/trouble.ts";
import type { Message } from "../views/message.ts";
import { screenMessages } from "../views/screen.ts";
import { trackerMessage } from "../views/tracker.ts";
import { wordingOf } from "../views/wording.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { replyTo } from "./invoke.ts";
import type { Notice } from "./notices.ts";
import { botIn } from "./notices.ts";

export interface TrackerView {
  /** A fight that cannot be read has none. */
  readonly message: Message | undefined;
  /** The id of the message that shows it, if there is one yet. */
  readonly messageId: string | null;
  readonly isOver: boolean;
}

interface Nudges {
  readonly notices: Notice[];
  readonly behind: Pick<Caller, "guild" | "channel">[];
}

const MOST_AT_ONCE = 50;
/** How long the nudges rest: all of them while the database is in trouble, and those of a fight that fails. */
const REST_MS = { trouble: 5000, failure: 3600_000 };
/** The commands whose trackers a crash may have left behind. */
const LAST = { commands: 200, ms: 10 * 60_000 };
/** Discord replays an interaction for minutes at most. */
const RECEIPT_LIFE_MS = 24 * 3600_000;

/** What the bot does between commands: trackers, reminders, and replies that went astray. */
export class Background {
  /** The receipts that their channels have heard, but that the database could not yet note as told. */
  private readonly unnoted = new Set<string>();
  private nudgesResumeAt = 0;
  /** The time of the last look. Before the first, the clock may have been anywhere. */
  private lookedAt = Number.POSITIVE_INFINITY;

  constructor(private readonly dispatcher: Dispatcher) {}

  tracker(key: FightKey, withDiagram: boolean): TrackerView | undefined {
    const { store } = this.dispatcher.services;
    const row = store.fights.get(key);
    if (!row) return undefined;
    const message = this.unlessBroken(row, () =>
      trackerMessage(
        statusFor(Fight.read(this.dispatcher.services, row, store.settings.of(key.guild)), null),
        withDiagram,
      ),
    );
    return message || row.over ? { message, messageId: row.tracker, isOver: row.over } : undefined;
  }

  /** The fights that changed last, if that was not long ago. */
  lastChanged(): Pick<FightRow, "id" | "guild" | "channel">[] {
    const { store, now } = this.dispatcher.services;
    const receipts = store.receipts.newest(LAST.commands).filter(({ at }) => at > now() - LAST.ms);
    return [...new Map(receipts.map(({ guild, channel }) => [channel, guild]))].flatMap(([channel, guild]) => {
      const id = store.fights.latest(guild, channel)?.id;
      return id === undefined ? [] : { id, guild, channel };
    });
  }

  /** The id of the message that had a channel's controls when the bot last ran. */
  lastScreen({ guild, channel }: Pick<Caller, "guild" | "channel">): string | undefined {
    return this.dispatcher.services.store.fights.latest(guild, channel)?.screen ?? undefined;
  }

  keepScreen(key: FightKey, screen: string): Promise<void> {
    const { store } = this.dispatcher.services;
    return store.commits.runSoon(() => store.fights.keepScreen(key, screen));
  }

  keepTracker(key: FightKey, tracker: string): Promise<void> {
    const { store } = this.dispatcher.services;
    return store.commits.run(() => store.fights.change(key, { tracker }));
  }

  /** The reminders, passes and unanswered requests that are due, each stored already, and the channels whose autopilot is behind. */
  async nudges(): Promise<Nudges> {
    const nudges: Nudges = { notices: [], behind: [] };
    const { store, now } = this.dispatcher.services;
    if (now() < this.lookedAt) {
      this.nudgesResumeAt = 0;
      await store.commits.run(() => store.fights.nudgeOverlong(now()));
    }
    this.lookedAt = now();
    if (now() < this.nudgesResumeAt) return nudges;
    const due = store.fights.due(now(), MOST_AT_ONCE).map(async (key) => {
      const place = { id: randomUUID(), guild: key.guild, channel: store.fights.get(key)?.channel ?? "" };
      const { ok, messages, changed, awaitsAutopilot } = await this.dispatcher.transact(botIn(place), (context) =>
        this.tryNudge(context, key),
      );
      if (!ok) this.nudgesResumeAt = now() + REST_MS.trouble;
      else nudges.notices.push(...messages.map((message) => ({ ...place, message, changed })));
      if (awaitsAutopilot) nudges.behind.push(place);
    });
    await Promise.all(due);
    return nudges;
  }

  private tryNudge(context: Context, key: FightKey): Result {
    const { store, now } = context.services;
    // A request to reopen a fight lapses when its channel opens another.
    if (context.latest?.id !== key.id) {
      store.fights.change(key, { nudgeAt: null });
      return NO_REPLY;
    }
    const reply = this.unlessBroken({ ...context.caller, ...key }, () =>
      store.commits.atomically(
        () =>
          runUnopposed(context) ?? nudge(context) ?? { ...NO_REPLY, awaitsAutopilot: context.fight.awaitsAutopilot },
      ),
    );
    // Its next command sets the time again. Until then it must not stand first in line for ever.
    if (!reply) store.fights.change(key, { nudgeAt: now() + REST_MS.failure });
    return reply ?? NO_REPLY;
  }

  /** What was stored before a given time and has not reached its channel, with the choices as they are now. */
  untold(before: number, except: ReadonlySet<string>): Notice[] {
    const { services } = this.dispatcher;
    return services.store.receipts.untold(before, MOST_AT_ONCE).flatMap(({ untold, ...place }): Notice[] => {
      if (this.unnoted.has(place.id)) {
        void this.markTold(place).catch(() => undefined);
        return [];
      }
      if (except.has(place.id)) return [];
      const fight = services.store.fights.latest(place.guild, place.channel);
      const context = Context.of(services, botIn(place, fight?.language));
      const story = `${context.wording.markdown(say("reply-lost"))}\n${untold}`;
      const screen = fight && this.unlessBroken(fight, () => screenMessages(quickScreenOf(context.fight)).at(-1));
      const parts = screen?.screen;
      const message: Message =
        parts && !fight?.over
          ? { ...screen, text: `${story}\n\n${parts.foot}`, screen: { ...parts, story } }
          : { private: false, tone: "story", text: story };
      return [{ ...place, message, changed: fight?.id }];
    });
  }

  async markTold({ guild, id }: Pick<Caller, "guild" | "id">): Promise<void> {
    const { store } = this.dispatcher.services;
    this.unnoted.add(id);
    await store.commits.runSoon(() => store.receipts.markTold(guild, id));
    this.unnoted.delete(id);
  }

  /** A channel, or a whole server, is gone. Its fights are kept, but no longer counted or nudged. */
  abandon(guild: string, channel?: string): Promise<void> {
    const { store } = this.dispatcher.services;
    return store.commits.run(() => store.fights.abandon(guild, channel));
  }

  forgetOldReceipts(): Promise<void> {
    const { store, now } = this.dispatcher.services;
    return store.commits.run(() => store.receipts.forget(now() - RECEIPT_LIFE_MS));
  }

  /** One broken fight is logged, and holds up no other. */
  private unlessBroken<T>(
    { id, guild, channel }: Pick<FightRow, "id" | "guild" | "channel">,
    work: () => T,
  ): T | undefined {
    try {
      return work();
    } catch (error) {
      if (troubleOf(error) || error instanceof OptionsNeeded) throw error;
      this.dispatcher.services.report(error, { id: "background", guild, channel }, id);
      return undefined;
    }
  }
}

/** Runs the command to which silence has consented, if there is one. If it is refused by now, it just lapses. */
function runUnopposed(context: Context): Reply | undefined {
  const granted = grantBySilence(context);
  if (!granted) return undefined;
  try {
    const reply = context.store.commits.atomically(() => replyTo(context, granted));
    const told = say("consent-by-silence", { asker: { user: granted.asker.id }, command: lineOf(granted.call) });
    const notice: Message = { private: false, tone: "info", text: wordingOf(context.fight.locale).markdown(told) };
    return { ...reply, messages: [notice, ...reply.messages.filter((message) => !message.private)] };
  } catch (error) {
    if (error instanceof UserError) return NO_REPLY;
    throw error;
  }
}

/** Without the choices, where a worker would have to list them. `/combat status` has those. */
function quickScreenOf(fight: Fight): Screen {
  try {
    return screenOf(fight);
  } catch (error) {
    if (!(error instanceof OptionsNeeded)) throw error;
    return screenWithoutOffer(fight);
  }
}
