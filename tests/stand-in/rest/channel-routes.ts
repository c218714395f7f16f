import { ChannelType, MessageFlags } from "discord.js";
import { invalidBody, refuse } from "../errors.ts";
import type { Draft } from "../payloads.ts";
import type { Channel } from "../world/channel.ts";
import { Message } from "../world/message.ts";
import type { Permission } from "../world/permissions.ts";
import { type Call, draftOf, route } from "./route.ts";

const MESSAGE = "/channels/{channel_id}/messages/{message_id}";
const PIN = "/channels/{channel_id}/messages/pins/{message_id}";
const MAX_PINS = 250;

export const channelRoutes = [
  route("GET", "/channels/{channel_id}", channelOf),
  route("PATCH", "/channels/{channel_id}", reopenThread),
  route("POST", "/channels/{channel_id}/messages", post),
  route("GET", MESSAGE, read),
  route("PATCH", MESSAGE, edit),
  route("DELETE", MESSAGE, (call) => changeableMessageOf(call).delete()),
  route("PUT", PIN, (call) => setPinned(call, true)),
  route("DELETE", PIN, (call) => setPinned(call, false)),
];

function post(call: Call): Message {
  const channel = channelOf(call);
  const draft = draftOf(call);
  if (channel.type === ChannelType.GuildForum) refuse(50008);
  if (channel.locked) refuse(160005);
  demand(channel, channel.parent ? "SendMessagesInThreads" : "SendMessages");
  demandForContents(channel, draft);
  const { flags, nonce, enforce_nonce } = draft.body;
  if ((flags ?? 0) & MessageFlags.Ephemeral) throw invalidBody(["flags"], "only a reply can be ephemeral");

  const earlier = enforce_nonce && nonce !== undefined && channel.messages.find((message) => message.nonce === nonce);
  if (earlier) return earlier;
  const message = new Message(channel).post(draft);
  channel.reopen();
  return message;
}

function read(call: Call): Message {
  if (!channelOf(call).botMay("ReadMessageHistory")) refuse(50001);
  return messageOf(call);
}

function edit(call: Call): Message {
  const message = changeableMessageOf(call);
  const draft = draftOf(call);
  demandForContents(message.channel, draft);
  return message.edit(draft);
}

function setPinned(call: Call, pinned: boolean): void {
  const message = changeableMessageOf(call);
  // Which code Discord gives here is not confirmed.
  if (message.channel.type === ChannelType.GuildVoice) refuse(50024);
  demand(message.channel, "PinMessages");
  if (pinned && !message.pinned && message.channel.pins.length >= MAX_PINS) refuse(30003);
  message.pinned = pinned;
}

/** The one change to a channel that needs no right to manage it. */
function reopenThread(call: Call): Channel {
  const channel = channelOf(call);
  const { archived } = call.body as { archived?: boolean };
  if (!channel.parent || archived !== false) refuse(50013);
  if (channel.locked) refuse(160005);
  demand(channel, "SendMessagesInThreads");
  channel.reopen();
  return channel;
}

function channelOf({ world, params: { channel_id = "" } }: Call): Channel {
  const channel = world.channels.get(channel_id) ?? refuse(10003);
  return channel.admitsBot ? channel : refuse(50001);
}

function messageOf(call: Call): Message {
  const { history } = channelOf(call);
  const message = history.find(call.params.message_id ?? "");
  if (!message || message.ephemeral) refuse(10008);
  history.touch(message);
  return message;
}

function changeableMessageOf(call: Call): Message {
  const message = messageOf(call);
  return message.channel.archived ? refuse(50083) : message;
}

function demandForContents(channel: Channel, { body, files }: Draft): void {
  if (body.embeds?.length) demand(channel, "EmbedLinks");
  if (files.length > 0) demand(channel, "AttachFiles");
}

function demand(channel: Channel, permission: Permission): void {
  if (!channel.botMay(permission)) refuse(50013);
}
