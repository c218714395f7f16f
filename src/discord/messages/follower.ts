import { LRUCache } from "lru-cache";
import type { StoredChange } from "../../app/changes.ts";
import type { Outbox } from "../../app/outbox.ts";
import type { Tasks } from "../../app/tasks.ts";
import type { Caller } from "../../engine/game/request.ts";
import { type Message, withoutPingOf } from "../../views/message.ts";
import { withLine } from "../../views/screens/screen.ts";
import { Lanes } from "../../workers/lanes.ts";
import type { Channels } from "./channels.ts";
import type { InteractionToken } from "./responder.ts";
import type { Occasion, Screens } from "./screens.ts";
import type { Trackers } from "./trackers.ts";

/** An interaction of Discord's own. */
interface Origin {
  readonly caller: Caller;
  readonly token: InteractionToken;
  /** Resolves to whether its reply has arrived. */
  readonly isAnswered: Promise<boolean>;
}

interface Parts {
  readonly outbox: Outbox;
  readonly channels: Channels;
  readonly screens: Screens;
  readonly trackers: Trackers;
  readonly tasks: Tasks;
}

/** Sees to it that each stored change reaches its channel and its tracker, wherever it came from. */
export class Follower {
  /** A channel hears of changes in their order. */
  private readonly channels = new Lanes();
  /** The latest interactions, by id. */
  private readonly origins = new LRUCache<string, Origin>({ max: 5000 });
  /** The ids of the changes that are on their way. */
  private readonly underWay = new Set<string>();

  constructor(private readonly parts: Parts) {}

  /** The reply to an interaction shows what that has stored, so the change is posted only if the reply fails. */
  expect(origin: Origin): void {
    this.origins.set(origin.caller.id, origin);
  }

  follow(change: StoredChange): void {
    this.track(change, this.origins.get(change.id)?.isAnswered);
  }

  /** Posts what a crash or an outage has kept from its channel. */
  async redeliver(): Promise<void> {
    for (const change of this.parts.outbox.undelivered((id) => this.underWay.has(id))) this.track(change);
  }

  private track(change: StoredChange, isAnswered?: Promise<boolean>): void {
    const { id, guild, channel, fight } = change;
    this.underWay.add(id);
    const delivery = this.deliver(change, isAnswered).finally(() => this.underWay.delete(id));
    this.parts.tasks.track(delivery, { guild, channel, fight, interaction: id });
  }

  private async deliver(change: StoredChange, isAnswered?: Promise<boolean>): Promise<void> {
    const { outbox, trackers } = this.parts;
    const { id, guild, channel, fight } = change;
    const origin = this.origins.get(change.answers ?? id);
    const occasion: Occasion = { id, guild, channel, fight, at: performance.now(), lacks: origin?.caller.lacks };
    const showing = this.channels.add(channel, async () => (await isAnswered) || this.show(occasion, change, origin));
    // A reply that has arrived need not wait for the posts before it, which Discord may be holding back.
    const isDelivered = (await isAnswered) || (await showing);
    if (change.isVisible && fight !== undefined) trackers.update({ ...occasion, id: fight });
    if (isDelivered && change.messages.length > 0) await outbox.markDelivered(change);
  }

  /** Says whether the change is done with. It stays undelivered only if trying again could help. */
  private async show(occasion: Occasion, change: StoredChange, origin: Origin | undefined): Promise<boolean> {
    const { screens, channels } = this.parts;
    const { messages, forecast, answers } = change;
    try {
      const shown = screens.shownIn(occasion.channel);
      if (forecast && shown && shown.request === answers) {
        await screens.rewrite(occasion, shown, withLine(shown.message, forecast));
      }
      // A reply that failed may have been meant for the screen, whose story would then be told twice.
      const isFailedReply = origin && !answers;
      if (!isFailedReply && (await screens.continueWith(occasion, messages))) return true;
      for (const message of messages) await this.post(occasion, message, answers ? origin : undefined);
      return true;
    } catch (error) {
      return channels.giveUp(occasion, error, occasion.fight);
    }
  }

  /** A late answer to an interaction follows its reply, which works even where the bot may not post. */
  private post(occasion: Occasion, message: Message, origin: Origin | undefined): Promise<void> {
    const { screens, channels } = this.parts;
    // One change may have a long story, and the screen after it.
    const key = message.screen ? occasion.id : `${occasion.id} story`;
    const post = () => screens.send(occasion, message, (payload) => channels.post(occasion, payload, key));
    if (!origin?.token.isAlive) return post();
    const { caller, token } = origin;
    return screens
      .send(occasion, withoutPingOf(caller.user.id, message), (payload) => token.followUp(payload))
      .catch(post);
  }
}
