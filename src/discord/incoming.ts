import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  PermissionFlagsBits as Bits,
  ChannelType,
  InteractionType,
} from "discord-api-types/v10";
import { languageOf } from "../engine/language.ts";
import { checkName, cut } from "../engine/names.ts";
import type { Call, Caller, Permission, Request } from "../engine/request.ts";

const NEEDED = {
  view: Bits.ViewChannel,
  send: Bits.SendMessages,
  "send-in-threads": Bits.SendMessagesInThreads,
  embed: Bits.EmbedLinks,
  attach: Bits.AttachFiles,
  pin: Bits.PinMessages,
} satisfies Partial<Record<Permission, bigint>>;

/** What the invite link asks for. */
export const PERMISSIONS: bigint = Object.values(NEEDED).reduce((all, bit) => all | bit, Bits.ReadMessageHistory);

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

/** The chat of a voice channel has none. */
export function hasPins(type: ChannelType): boolean {
  return !VOICE.includes(type);
}

export function lacksFiles(lacks: readonly Permission[] = []): boolean {
  return lacks.includes("attach") || lacks.includes("uploads");
}

function lacksIn(type: ChannelType, granted: string, denied: readonly Permission[]): Permission[] {
  const withheld = (Object.keys(NEEDED) as (keyof typeof NEEDED)[]).filter((each) => !has(granted, NEEDED[each]));
  // A private thread is closed to the bot until somebody adds it, though it has the permissions of its parent.
  const refused = denied.map((each) => (each === "view" && type === ChannelType.PrivateThread ? "membership" : each));
  const irrelevant = [THREADS.includes(type) ? "send" : "send-in-threads", ...(hasPins(type) ? [] : ["pin"])];
  return [...new Set([...withheld, ...refused])].filter((each) => !irrelevant.includes(each));
}

function has(permissions: string, bit: bigint): boolean {
  return (BigInt(permissions) & (bit | Bits.Administrator)) !== 0n;
}

/** Who is asking, if it is a member in a server. `denied` is what Discord has refused there, whatever it says now. */
export function callerOf(
  interaction: APIInteraction,
  denied: readonly Permission[],
  isBusy: boolean,
): Caller | undefined {
  if (interaction.type === InteractionType.Ping) return undefined;
  const { id, guild_id: guild, channel, member, app_permissions: granted, locale } = interaction;
  if (!guild || !channel || !member) return undefined;
  const lacks = lacksIn(channel.type, granted, denied);
  const { user, nick, roles, permissions } = member;
  const name = [nick, user.global_name].find((each) => each && !checkName(cut(each, 32))) ?? user.username;
  return {
    id,
    guild,
    channel: channel.id,
    user: { id: user.id, name: cut(name, 32) },
    roles,
    managesServer: has(permissions, Bits.ManageGuild),
    language: languageOf(locale ?? ""),
    lacks,
    readsTextMaps: isBusy || lacksFiles(lacks),
  };
}

type Given = APIApplicationCommandInteractionDataOption;

function flatten(name: string, options: readonly Given[] = []): { name: string; given: readonly Given[] } {
  const [first] = options;
  return first?.type === ApplicationCommandOptionType.Subcommand
    ? { name: `${name} ${first.name}`, given: first.options ?? [] }
    : { name, given: options };
}

function callOf(name: string, given: readonly Given[]): Call {
  return {
    name,
    options: Object.fromEntries(given.map((option) => [option.name, "value" in option ? option.value : undefined])),
  };
}

export function typingOf({ data }: APIApplicationCommandAutocompleteInteraction): { call: Call; focused: string } {
  const { name, given } = flatten(data.name, data.options as Given[]);
  return {
    call: callOf(name, given),
    focused: given.find((option) => "focused" in option && option.focused)?.name ?? "",
  };
}

/** What is asked, and the upload that has to be fetched for it. */
export function requestOf(
  interaction: APIInteraction,
): { request: Request; upload?: { option: string; attachment: APIAttachment } } | undefined {
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    return { request: { kind: "tap", id: "values" in data ? (data.values[0] ?? "") : data.custom_id } };
  }
  if (interaction.type === InteractionType.ModalSubmit) {
    const texts = interaction.data.components.flatMap((row) => {
      const box = "component" in row ? row.component : "components" in row ? row.components[0] : undefined;
      return box && "value" in box ? [[box.custom_id, String(box.value)]] : [];
    });
    return { request: { kind: "form", id: interaction.data.custom_id, texts: Object.fromEntries(texts) } };
  }
  if (interaction.type !== InteractionType.ApplicationCommand) return undefined;
  const { data } = interaction;
  if (data.type !== ApplicationCommandType.ChatInput) return undefined;
  const { name, given } = flatten(data.name, data.options as Given[] | undefined);
  const file = given.find((option) => option.type === ApplicationCommandOptionType.Attachment);
  const attachment = file && data.resolved?.attachments?.[file.value];
  return {
    request: { kind: "command", ...callOf(name, given) },
    upload: attachment && { option: file.name, attachment },
  };
}
