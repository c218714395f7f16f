import { type MessageComponentInteraction, MessageFlags } from "discord.js";
import type { Reply } from "../../commands/core/reply.ts";
import type { Message } from "../../views/message.ts";
import { continued } from "../../views/screens/screen.ts";
import { readMarkup } from "../../views/words/text.ts";
import { overwriting, type Payload, payloadOf } from "./payload.ts";
import type { Responder } from "./responder.ts";
import type { Occasion, Screens } from "./screens.ts";

type Tap = MessageComponentInteraction;

const PUT_AWAY: Payload = overwriting({
  body: { content: "✓", embeds: [], allowed_mentions: { parse: [] } },
  files: [],
});

/** Puts the messages of one reply where they belong: in the message that was tapped, in the channel's screen, or anew. */
export class Delivery {
  constructor(
    private readonly screens: Screens,
    private readonly occasion: Occasion,
    private readonly responder: Responder,
  ) {}

  async deliver(reply: Reply, tap?: Tap): Promise<void> {
    if (reply.form) return this.responder.showForm(reply.form);
    if (reply.later) {
      await this.responder.defer();
      return this.send([await reply.later()]);
    }
    if (!tap) return this.send(reply.messages);
    if (tap.message.flags.has(MessageFlags.Ephemeral)) return this.answerMenu(tap, reply);
    return this.answerPublicTap(tap, reply);
  }

  /** Each as a message of its own. */
  private async send(messages: readonly Message[]): Promise<void> {
    for (const message of messages) {
      await this.screens.send(this.occasion, message, (payload) => this.responder.send(payload, message.private));
    }
  }

  private answerIn(tap: Tap, message: Message): Promise<void> {
    const { screens, occasion, responder } = this;
    return screens.answerIn(occasion, tap.message.id, message, (payload) => responder.rewrite(tap, payload));
  }

  /** A private menu shows the private answer in its own place. If there is none, it is put away. */
  private async answerMenu(tap: Tap, { messages }: Reply): Promise<void> {
    const { screens, occasion, responder } = this;
    const [first, ...others] = messages;
    if (!first?.private) await responder.rewrite(tap, PUT_AWAY);
    else if (first.tone === "refusal") await responder.amend(refusalIn(tap, first));
    else await this.answerIn(tap, first);

    const news = first?.private ? others : messages;
    if (!(await screens.continueWith(occasion, news))) await this.send(news);
    if (!first?.private) screens.editSoon(tap.message.id, () => responder.token.deleteOriginal());
  }

  private async answerPublicTap(tap: Tap, { messages, isStored }: Reply): Promise<void> {
    const { screens, occasion } = this;
    const { id, embeds } = tap.message;
    const shown = screens.shownIn(occasion.channel);
    const news = messages.find((message) => !message.private);
    const old = shown?.message ?? { text: readMarkup(embeds[0]?.description ?? "") };
    const whole = news && (!shown || shown.id === id) && continued(old, news);
    if (whole) {
      await this.answerIn(tap, whole);
      return this.send(messages.filter((message) => message.private));
    }

    await this.send(messages);
    if (isStored && news && shown?.id !== id) {
      // Such as a request for consent that is now answered, or an ending from before a restart.
      const kept = embeds.map((embed) => embed.toJSON());
      screens.tidy(occasion, id, kept);
    } else if (!isStored && tap.isStringSelectMenu()) {
      screens.resetMenus(occasion, id, controlsOf(tap));
    }
  }
}

/** A refusal leaves the menu and its map where they are, so that another entry can be picked. */
function refusalIn(tap: Tap, refusal: Message): Payload {
  const { body, files } = payloadOf(refusal);
  return { body: { ...body, components: body.components?.length ? body.components : controlsOf(tap) }, files };
}

function controlsOf({ message }: Tap): Payload["body"]["components"] {
  return message.components.map((row) => row.toJSON());
}
