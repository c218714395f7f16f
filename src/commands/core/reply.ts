import type { ConsentGranted } from "../../fights/consent.ts";
import type { Outcome } from "../../fights/outcomes.ts";
import type { Form, Message } from "../../views/message.ts";

export interface Reply {
  readonly ok: boolean;
  /** The first answers the request, and the others follow it. */
  readonly messages: readonly Message[];
  /** To be shown instead of the messages, by a front end that can. */
  readonly form?: Form;
  /** A private answer that takes a while. It stands in for the messages. */
  readonly later?: () => Promise<Message>;
  /** The id of the channel's fight, for the log. */
  readonly fight?: number;
  /** For how long it kept every other request waiting. */
  readonly workMs?: number;
  /** The id of the fight whose tracker is now out of date. */
  readonly changed?: number;
  /** Set if anything was stored. If true, the public message is kept until the front end reports that the channel has it. */
  readonly awaitsTelling?: boolean;
}

/** What a command gives: a reply of its own, or what happened in a fight, which the dispatcher has worded. */
export type Result = Reply | Outcome | ConsentGranted;

export function replyWith(message: Message): Reply {
  return { ok: true, messages: [message] };
}
