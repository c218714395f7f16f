import type { InteractionResponseType } from "discord.js";
import type { Choice, ModalBody } from "../payloads.ts";
import type { Channel } from "../world/channel.ts";
import type { Message } from "../world/message.ts";

export interface FirstResponse {
  type: InteractionResponseType;
  ephemeral: boolean;
  /** How long the bot took. */
  ms: number;
}

/** A form that the bot has opened, with the place where it did. */
export interface Modal extends ModalBody {
  channel: Channel;
  message?: Message;
}

/** One thing that a member did, and all that the bot has answered to it so far. */
export interface Exchange {
  readonly id: string;
  readonly first: FirstResponse;
  /** The reply, or the tapped message if the bot rewrote that, and then the follow-ups. */
  readonly messages: readonly Message[];
  readonly text: string;
  readonly choices: Choice[];
  readonly modal?: Modal;
  /** Sends the very same interaction again, as Discord may. */
  redeliver(): void;
}
