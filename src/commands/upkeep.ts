import { randomUUID } from "node:crypto";
import { say } from "../engine/phrase.ts";
import type { FightKey } from "../storage/fights.ts";
import type { Card } from "../views/card.ts";
import { Context } from "./core/context.ts";
import type { Caller, Reply } from "./core/request.ts";
import type { Desk } from "./desk.ts";
import { controlsFor, pingOf } from "./fight/controls.ts";
import { nudge } from "./fight/nudging.ts";
import { statusCard } from "./fight/status.ts";
import { Table } from "./fight/table.ts";

/** Something that a channel is to hear without having asked. `id` is its receipt's. */
export interface Notice extends Pick<Caller, "id" | "guild" | "channel"> {
  readonly card: Card;
  readonly changed?: number;
}

export interface TrackerView {
  readonly card: Card;
  /** The id of the message that shows it, if there is one yet. */
  readonly message: string | null;
  readonly isOver: boolean;
}

const MOST_AT_ONCE = 50;
/** Discord replays an interaction for minutes at most. */
const RECEIPT_LIFE_MS = 24 * 3600_000;

/** What the bot does between commands: trackers, reminders, and replies that went astray. */
export class Upkeep {
  constructor(private readonly desk: Desk) {}

  tracker(key: FightKey, withDiagram: boolean): TrackerView | undefined {
    const { store } = this.desk.services;
    const row = store.fights.get(key);
    if (!row) return undefined;
    const card = statusCard(Table.read(row, store.settings.of(key.guild)), null, withDiagram);
    return { card, message: row.tracker, isOver: row.over };
  }

  keepTracker(key: FightKey, tracker: string): Promise<void> {
    const { store } = this.desk.services;
    return store.commits.run(() => store.fights.change(key, { tracker }));
  }

  /** The reminders and passes that are due. Each is stored before it is handed out. */
  async nudges(): Promise<Notice[]> {
    const { store, now } = this.desk.services;
    const notices = store.fights.due(now(), MOST_AT_ONCE).map(async (key): Promise<Notice[]> => {
      const caller = botIn(key.guild, store.fights.get(key)?.channel ?? "", randomUUID());
      const { ok, cards, changed }: Reply = await this.desk.transact(caller, nudge);
      if (ok) return cards.map((card) => ({ ...caller, card, changed }));
      // Its next command sets the time again. Until then it must not stand first in line for ever.
      await store.commits.run(() => store.fights.change(key, { nudgeAt: now() + RECEIPT_LIFE_MS / 24 }));
      return [];
    });
    return (await Promise.all(notices)).flat();
  }

  /** What was stored before a given time and has not reached its channel, with the choices as they are now. */
  untold(before: number, except: ReadonlySet<string>): Notice[] {
    const receipts = this.desk.services.store.receipts.untold(before, MOST_AT_ONCE);
    return receipts
      .filter(({ id }) => !except.has(id))
      .map(({ id, guild, channel, untold }) => {
        const context = new Context(this.desk.services, botIn(guild, channel, id));
        const text = `${context.wording.markdown(say("reply-lost"))}\n${untold}`;
        return {
          id,
          guild,
          channel,
          card: { private: false, tone: "story", text, ...this.turnOf(context) },
          changed: context.fight?.id,
        };
      });
  }

  private turnOf(context: Context): Pick<Card, "ping" | "rows"> {
    try {
      return context.fight ? { ping: pingOf(context.table), rows: controlsFor(context, context.table, null) } : {};
    } catch (error) {
      this.desk.services.report(error, context.caller, context.fight?.id);
      return {};
    }
  }

  markTold({ guild, id }: Pick<Caller, "guild" | "id">): Promise<void> {
    const { store } = this.desk.services;
    return store.commits.runSoon(() => store.receipts.markTold(guild, id));
  }

  /** A channel, or a whole server, is gone. Its fights are kept, but no longer counted or nudged. */
  abandon(guild: string, channel?: string): Promise<void> {
    const { store } = this.desk.services;
    return store.commits.run(() => store.fights.abandon(guild, channel));
  }

  forgetOldReceipts(): Promise<void> {
    const { store, now } = this.desk.services;
    return store.commits.run(() => store.receipts.forget(now() - RECEIPT_LIFE_MS));
  }
}

function botIn(guild: string, channel: string, id: string): Caller {
  const user = { id: "", name: "" };
  return { id, guild, channel, user, roles: [], managesServer: false, language: "en", lacks: [], readsTextMaps: false };
}
