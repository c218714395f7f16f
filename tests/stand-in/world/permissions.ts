import { PermissionFlagsBits } from "discord.js";

export type Permission = keyof typeof PermissionFlagsBits;

export const bitsOf = (...permissions: Permission[]) =>
  permissions.reduce((bits, permission) => bits | PermissionFlagsBits[permission], 0n);

export const EVERYONE = bitsOf("ViewChannel", "SendMessages", "SendMessagesInThreads", "ReadMessageHistory");

/** What the invite link asks for. */
export const INVITED_BOT = EVERYONE | bitsOf("EmbedLinks", "AttachFiles", "PinMessages");
