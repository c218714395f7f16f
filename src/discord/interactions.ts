import { type APIInteraction, InteractionType } from "discord.js";
import type { Logger } from "pino";
import type { Caller, Reply } from "../commands/core/request.ts";
import type { Desk } from "../commands/desk.ts";
import type { Upkeep } from "../commands/upkeep.ts";
import { say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Api } from "./api.ts";
import type { Channels } from "./channels.ts";
import { download } from "./download.ts";
import { callerOf, requestOf, typingOf } from "./incoming.ts";
import { Responder } from "./responder.ts";
import type { Throttle } from "./throttle.ts";
import type { TrackerQueue } from "./tracker-queue.ts";

/** What the metrics are made of. */
export interface Answered {
  readonly command: string;
  readonly ok: boolean;
  readonly seconds: number;
}

export interface Parts {
  readonly desk: Desk;
  readonly upkeep: Upkeep;
  readonly api: Api;
  readonly apiUrl: string;
  readonly channels: Channels;
  readonly trackers: TrackerQueue;
  readonly throttle: Throttle | undefined;
  readonly log: Logger;
  onAnswered(answered: Answered): void;
}

type Asked = NonNullable<ReturnType<typeof requestOf>>;

/** Takes one interaction from the gateway to its last reply. */
export async function handleInteraction(parts: Parts, interaction: APIInteraction): Promise<void> {
  const { desk, throttle, log } = parts;
  const began = performance.now();
  const caller = callerOf(interaction, parts.channels.deniedIn(interaction.channel?.id ?? ""));
  if (!caller) return;
  const responder = new Responder(parts.api.interactions, interaction, !caller.readsTextMaps);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const { call, focused } = typingOf(interaction);
    return responder.suggest(throttle?.allows(caller, "typing") === false ? [] : desk.suggest(caller, call, focused));
  }
  const asked = requestOf(interaction);
  if (!asked || !desk.isNew(caller)) return;

  const isTooFast = throttle?.allows(caller, "command") === false;
  const reply = isTooFast ? desk.refusal(caller, say("too-fast")) : await answer(parts, caller, asked, responder);
  await deliver(parts, caller, reply, responder);
  const { guild, channel, id, lacks } = caller;
  if (reply.changed !== undefined) parts.trackers.markOld({ guild, channel, id: reply.changed, lacks });

  const { request } = asked;
  const command = request.kind === "command" && desk.services.commands.has(request.name) ? request.name : request.kind;
  const { ok, fight } = reply;
  parts.onAnswered({ command, ok, seconds: (performance.now() - began) / 1000 });
  log.info({ guild, channel, fight, interaction: id, command, ok }, "answered");
}

async function answer(
  { desk, apiUrl }: Parts,
  caller: Caller,
  { request, upload }: Asked,
  responder: Responder,
): Promise<Reply> {
  if (!upload || request.kind !== "command") return desk.answer(caller, request);
  const admission = await desk.admit(caller, request.name);
  if (!admission.ok) return admission;
  await responder.defer();
  const file = await download(upload.attachment, apiUrl);
  if (file instanceof Refusal) return desk.refusal(caller, ...file.phrases);
  return desk.answer(caller, { ...request, options: { ...request.options, [upload.option]: file } });
}

async function deliver(
  { upkeep, channels, log }: Parts,
  caller: Caller,
  reply: Reply,
  responder: Responder,
): Promise<void> {
  if (reply.form) return responder.showForm(reply.form);
  if (reply.later) {
    await responder.defer();
    return responder.send(await reply.later());
  }
  const { guild, channel, id } = caller;
  const warn = (err: unknown, message: string) =>
    log.warn({ guild, channel, fight: reply.fight, interaction: id, err }, message);
  try {
    for (const card of reply.cards) await responder.send(card);
    if (reply.awaitsTelling) upkeep.markTold(caller).catch((error) => warn(error, "could not note a reply"));
  } catch (error) {
    warn(error, "could not reply");
    const card = reply.cards.find((each) => !each.private);
    if (card && reply.awaitsTelling) await channels.tell({ id, guild, channel, card });
  }
}
