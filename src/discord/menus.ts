import { type APIInteraction, type APIMessage, InteractionType, MessageFlags } from "discord.js";
import type { Reply } from "../commands/core/reply.ts";

/**
 * The message of the menu that was picked from, if the pick stored nothing and so may be wanted again.
 * A client sends nothing for the entry that is picked already, until that message is rewritten.
 */
export function stuckMenu(interaction: APIInteraction, reply: Reply): APIMessage | undefined {
  const isPick = interaction.type === InteractionType.MessageComponent && "values" in interaction.data;
  return isPick && reply.awaitsTelling === undefined ? interaction.message : undefined;
}

export function isPrivate({ flags }: APIMessage): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}
