import { type APIInteraction, InteractionType } from "discord-api-types/v10";
import type { Logger } from "pino";
import type { Background } from "../app/background.ts";
import type { Dispatcher } from "../app/dispatcher.ts";
import type { Notice } from "../app/notices.ts";
import { stopwatch } from "../app/stopwatch.ts";
import type { Reply } from "../commands/core/reply.ts";
import { say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Caller } from "../engine/request.ts";
import { type Api, isTokenDead } from "./api.ts";
import type { Channels } from "./channels.ts";
import { Delivery } from "./delivery.ts";
import { download } from "./download.ts";
import { callerOf, requestOf, typingOf } from "./incoming.ts";
import { payloadOf } from "./payload.ts";
import type { Pictures } from "./pictures.ts";
import { Responder } from "./responder.ts";
import type { Screens } from "./screens.ts";
import type { Throttle } from "./throttle.ts";
import type { TrackerQueue } from "./tracker-queue.ts";

/** What the metrics are made of. */
export interface Answered {
  readonly command: string;
  readonly ok: boolean;
  readonly seconds: number;
}

export interface Parts {
  readonly dispatcher: Dispatcher;
  readonly background: Background;
  readonly api: Api;
  readonly apiUrl: string;
  readonly channels: Channels;
  readonly trackers: TrackerQueue;
  readonly screens: Screens;
  readonly pictures: Pictures;
  readonly throttle: Throttle | undefined;
  readonly log: Logger;
  onAnswered(answered: Answered): void;
}

type Asked = NonNullable<ReturnType<typeof requestOf>>;

/** Takes one interaction from the gateway to its last reply. */
export async function handleInteraction(parts: Parts, interaction: APIInteraction): Promise<void> {
  const { dispatcher, throttle, log } = parts;
  const began = performance.now();
  const caller = callerOf(interaction, parts.channels.visit(interaction), parts.pictures.isBusy);
  if (!caller) return;
  const { guild, channel, id, lacks } = caller;
  const responder = new Responder(parts.api.interactions, interaction);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    if (throttle?.waitFor(caller, "typing")) return responder.suggest([]);
    const { call, focused } = typingOf(interaction);
    const elapsed = stopwatch();
    const suggestions = await dispatcher.suggest(caller, call, focused);
    throttle?.bill(caller, elapsed());
    return responder.suggest(suggestions);
  }
  const asked = requestOf(interaction);
  if (!asked || !dispatcher.isNew(caller)) return;

  const seconds = Math.ceil((throttle?.waitFor(caller, "command") ?? 0) / 1000);
  const reply =
    seconds > 0
      ? dispatcher.refusal(caller, say("too-fast", { seconds }))
      : await answer(parts, caller, asked, responder);
  throttle?.bill(caller, reply.workMs ?? 0);
  const delivery = new Delivery(parts, caller, interaction, responder);
  const isDelivered = await delivery.deliver(reply).then(
    () => true,
    (error) => makeUpFor(error, parts, caller, reply, responder),
  );
  if (reply.changed !== undefined) parts.trackers.markOld({ guild, channel, id: reply.changed, lacks });

  const { request } = asked;
  const command =
    request.kind === "command" && dispatcher.services.commands.has(request.name) ? request.name : request.kind;
  const { ok, fight } = reply;
  parts.onAnswered({ command, ok, seconds: (performance.now() - began) / 1000 });
  log.info({ guild, channel, fight, interaction: id, command, ok }, "answered");
  if (isDelivered && reply.awaitsTelling) await parts.background.markTold(caller);
  if (reply.awaitsAutopilot) await followUp(parts, caller, delivery);
  else if (isDelivered && reply.changed !== undefined) await delivery.addForecast(reply.changed);
}

/** The autopilot's slow answer follows the reply, which works even where the bot may not post. */
async function followUp(parts: Parts, caller: Caller, delivery: Delivery): Promise<void> {
  const { guild, channel, lacks } = caller;
  for await (const notice of parts.dispatcher.autopilot.answers(caller)) {
    await delivery.send(notice.message, notice.changed).then(
      () => parts.background.markTold(notice),
      () => tell(parts, notice),
    );
    if (notice.changed !== undefined) parts.trackers.markOld({ guild, channel, id: notice.changed, lacks });
  }
}

async function answer(
  { dispatcher, apiUrl }: Parts,
  caller: Caller,
  { request, upload }: Asked,
  responder: Responder,
): Promise<Reply> {
  if (request.kind !== "command" || !upload) return dispatcher.answer(caller, request);
  const admission = await dispatcher.admit(caller, request.name);
  if (!admission.ok) return admission;
  await responder.defer();
  const file = await download(upload.attachment, apiUrl);
  if (file instanceof Refusal) return dispatcher.refusal(caller, ...file.phrases);
  return dispatcher.answer(caller, { ...request, options: { ...request.options, [upload.option]: file } });
}

/** After a reply has failed, the channel still hears what was stored, and the user is not left waiting. */
async function makeUpFor(
  error: unknown,
  parts: Parts,
  caller: Caller,
  { messages, fight, awaitsTelling }: Reply,
  responder: Responder,
): Promise<false> {
  const { guild, channel, id } = caller;
  const { dispatcher, log } = parts;
  const warn = (err: unknown) => log.warn({ guild, channel, fight, interaction: id, err }, "could not reply");
  warn(error);
  if (responder.isOwed && !isTokenDead(error)) {
    const isStored = awaitsTelling !== undefined;
    const [word] = dispatcher.refusal(caller, isStored ? say("done") : say("apology", { reference: id })).messages;
    if (word) await responder.send(payloadOf(isStored ? { ...word, tone: "info" } : word), true).catch(warn);
  }
  const owed = awaitsTelling ? messages.filter((each) => !each.private) : [];
  for (const message of owed) await tell(parts, { id, guild, channel, message, changed: fight }).catch(warn);
  return false;
}

/** Posts to a channel by the bot's own right. */
export async function tell({ channels, screens }: Pick<Parts, "channels" | "screens">, notice: Notice): Promise<void> {
  const written = { id: await channels.tell(notice) };
  screens.replace(notice, notice.changed, written, notice.message, false);
  screens.addPicture(notice, written, notice.message);
}
