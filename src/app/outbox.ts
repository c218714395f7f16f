import { Context, type Services } from "../commands/core/context.ts";
import { say } from "../engine/phrase.ts";
import { viewOf } from "../fights/viewing/view.ts";
import type { Receipt } from "../storage/tables/receipts.ts";
import type { Message } from "../views/message.ts";
import { screenMessages } from "../views/screens/screen.ts";
import { paragraphs, readMarkup, type Text } from "../views/words/text.ts";
import type { StoredChange } from "./changes.ts";
import { botIn, unlessBroken } from "./own-work.ts";

const MOST_AT_ONCE = 200;

/** What channels are still to hear, even after a crash. It is for a front end that posts messages. */
export class Outbox {
  /** The changes that have been delivered, but that the database could not yet note as such. */
  private readonly unnoted = new Set<string>();

  constructor(private readonly services: Services) {}

  /** The oldest changes that have not reached their channels, but for those that `isUnderWay` names. */
  undelivered(isUnderWay: (id: string) => boolean): StoredChange[] {
    const receipts = this.services.store.receipts.undelivered(MOST_AT_ONCE).filter(({ id }) => !isUnderWay(id));
    for (const receipt of receipts.filter(({ id }) => this.unnoted.has(id))) {
      // If the database is still in trouble, the next look tries again.
      this.markDelivered(receipt).catch(() => undefined);
    }
    return receipts.filter(({ id }) => !this.unnoted.has(id)).map((receipt) => this.retell(receipt));
  }

  async markDelivered({ guild, id }: Pick<StoredChange, "guild" | "id">): Promise<void> {
    const { store } = this.services;
    this.unnoted.add(id);
    await store.commits.note(() => store.receipts.markDelivered(guild, id));
    this.unnoted.delete(id);
  }

  /** The story as it was stored, with the choices as they are now. */
  private retell({ id, guild, channel, untold }: Receipt): StoredChange {
    const { services } = this;
    const row = services.store.fights.latest(guild, channel);
    const context = Context.of(services, botIn({ guild, channel }, row?.language));
    // Older releases stored one string of markup here, and a restore still does.
    const stored: Text | string = JSON.parse(untold ?? "[]");
    const story = [
      ...context.wording.lines([say("reply-lost")]),
      ...(typeof stored === "string" ? readMarkup(stored) : stored),
    ];
    const now =
      row?.over === false
        ? unlessBroken(services, row, () => screenMessages(viewOf(context.fight, null)).at(-1))
        : undefined;
    const message: Message = now?.screen
      ? { ...now, text: paragraphs(story, now.screen.foot), screen: { ...now.screen, story } }
      : { private: false, tone: "story", text: story };
    return { id, guild, channel, fight: row?.id, isVisible: true, messages: [message] };
  }
}
