import type { AutocompleteInteraction, Interaction, RepliableInteraction } from "discord.js";
import type { Logger } from "pino";
import type { Dispatcher } from "../app/dispatcher.ts";
import type { Throttle } from "../app/throttle.ts";
import type { Reply } from "../commands/core/reply.ts";
import type { Caller } from "../engine/game/request.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import { withoutPingOf } from "../views/message.ts";
import type { Text } from "../views/words/text.ts";
import { isTokenDead } from "./connection/api.ts";
import { download } from "./download.ts";
import { type Asked, askedIn, callerOf, callOf } from "./incoming.ts";
import type { Channels } from "./messages/channels.ts";
import { Delivery } from "./messages/delivery.ts";
import type { Follower } from "./messages/follower.ts";
import { payloadOf, suggestionOf } from "./messages/payload.ts";
import { Responder } from "./messages/responder.ts";
import type { Screens } from "./messages/screens.ts";
import type { Trackers } from "./messages/trackers.ts";

/** What the metrics are made of. */
export interface Answered {
  readonly command: string;
  readonly ok: boolean;
  readonly seconds: number;
}

interface Parts {
  readonly dispatcher: Dispatcher;
  readonly apiUrl: string;
  readonly channels: Channels;
  readonly screens: Screens;
  readonly trackers: Trackers;
  readonly follower: Follower;
  readonly throttle: Throttle | undefined;
  readonly log: Logger;
  onAnswered(answered: Answered): void;
}

/** Takes each interaction to the dispatcher, and its reply back. */
export class Interactions {
  constructor(private readonly parts: Parts) {}

  async handle(interaction: Interaction): Promise<void> {
    const { dispatcher, channels, follower } = this.parts;
    const caller = callerOf(interaction, channels.visit(interaction));
    if (!caller) return;
    if (interaction.isAutocomplete()) return this.suggest(caller, interaction);
    const asked = askedIn(interaction);
    if (!asked || !dispatcher.isNew(caller)) return;

    const responder = new Responder(interaction);
    const answering = this.answer(caller, asked, interaction, responder);
    follower.expect({ caller, token: responder.token, isAnswered: answering.catch(() => false) });
    await answering;
  }

  private async suggest(caller: Caller, interaction: AutocompleteInteraction): Promise<void> {
    const { dispatcher, throttle } = this.parts;
    if (throttle?.waitFor(caller, "typing")) return interaction.respond([]);
    const suggestions = await dispatcher.suggest(
      caller,
      callOf(interaction),
      interaction.options.getFocused(true).name,
    );
    return interaction.respond(suggestions.map(suggestionOf));
  }

  /** Says whether the reply has arrived. */
  private async answer(
    caller: Caller,
    asked: Asked,
    interaction: RepliableInteraction,
    responder: Responder,
  ): Promise<boolean> {
    const { dispatcher, screens, trackers, log, onAnswered } = this.parts;
    const began = performance.now();
    const reply = await this.replyTo(caller, asked, responder);
    const { id, guild, channel, lacks, user } = caller;
    const { ok, fight, changed } = reply;
    const noFile = () => this.word(caller, say("file-not-attached"));
    const occasion = { id, guild, channel, lacks, fight, at: performance.now(), noFile };
    const delivery = new Delivery(screens, occasion, responder);
    const messages = reply.messages.map((message) => withoutPingOf(user.id, message));
    const hasArrived = await delivery
      .deliver({ ...reply, messages }, interaction.isMessageComponent() ? interaction : undefined)
      .then(
        () => true,
        (error) => this.apologise(error, caller, reply, responder).then(() => false),
      );
    // Asking for the status stores nothing, but brings back a tracker that is lost.
    if (changed !== undefined && !reply.isStored) trackers.update({ id: changed, guild, channel, lacks });

    const { request } = asked;
    const command =
      request.kind === "command" && dispatcher.services.commands.has(request.name) ? request.name : request.kind;
    onAnswered({ command, ok, seconds: (performance.now() - began) / 1000 });
    log.info({ guild, channel, fight, interaction: id, command, ok }, "answered");
    return hasArrived;
  }

  private async replyTo(caller: Caller, { request, upload }: Asked, responder: Responder): Promise<Reply> {
    const { dispatcher, throttle, apiUrl } = this.parts;
    const seconds = Math.ceil((throttle?.waitFor(caller, "command") ?? 0) / 1000);
    if (seconds > 0) return dispatcher.refusal(caller, say("too-fast", { seconds }));
    if (request.kind !== "command" || !upload) return dispatcher.answer(caller, request);

    const admission = await dispatcher.admit(caller, request.name);
    if (!admission.ok) return admission;
    await responder.defer();
    const file = await download(upload.attachment, apiUrl);
    if (file instanceof Refusal) return dispatcher.refusal(caller, ...file.phrases);
    return dispatcher.answer(caller, { ...request, options: { ...request.options, [upload.option]: file } });
  }

  /** After a reply has failed, the user is not left waiting. The channel hears from the `Follower`. */
  private async apologise(error: unknown, caller: Caller, reply: Reply, responder: Responder): Promise<void> {
    const { guild, channel, id } = caller;
    const warn = (err: unknown) =>
      this.parts.log.warn({ guild, channel, fight: reply.fight, interaction: id, err }, "could not reply");
    warn(error);
    if (!responder.isOwed || isTokenDead(error)) return;
    const text = this.word(caller, reply.isStored ? say("done") : say("apology", { reference: id }));
    await responder
      .send(payloadOf({ private: true, tone: reply.isStored ? "info" : "refusal", text }), true)
      .catch(warn);
  }

  private word(caller: Caller, phrase: Phrase): Text {
    return this.parts.dispatcher.refusal(caller, phrase).messages[0]?.text ?? [];
  }
}
