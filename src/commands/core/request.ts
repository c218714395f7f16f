import type { User } from "../../engine/orders.ts";
import type { Card, File, Form } from "../../views/card.ts";
import type { Language } from "../../views/wording.ts";

export type Permission = "view" | "send" | "send-in-threads" | "embed" | "attach" | "pin";

/** Who is asking, and where. */
export interface Caller {
  /** The interaction's id. The same one acts only once. */
  readonly id: string;
  readonly guild: string;
  readonly channel: string;
  readonly user: User;
  readonly roles: readonly string[];
  readonly managesServer: boolean;
  readonly language: Language;
  /** What the bot may not do in this place. */
  readonly lacks: readonly Permission[];
  /** Maps are wanted as text, since pictures cannot be shown here, or would take too long just now. */
  readonly readsTextMaps: boolean;
}

/** A user or a role is given by id. A terminal gives numbers and flags as text. */
export type RawOptions = Readonly<Record<string, string | number | boolean | File | undefined>>;

/** A slash command, such as `gm set`, with its options. */
export interface Call {
  readonly name: string;
  readonly options: RawOptions;
}

export type Request =
  | ({ readonly kind: "command" } & Call)
  | { readonly kind: "tap"; readonly id: string }
  | { readonly kind: "form"; readonly id: string; readonly text: string };

export interface Reply {
  readonly ok: boolean;
  /** The first answers the request, and the others follow it. */
  readonly cards: readonly Card[];
  /** To be shown instead of the cards, by a front end that can. */
  readonly form?: Form;
  /** A private answer that takes a while. It stands in for the cards. */
  readonly later?: () => Promise<Card>;
  /** The id of the channel's fight, for the log. */
  readonly fight?: number;
  /** For how long it kept every other request waiting. */
  readonly workMs?: number;
  /** The id of the fight whose tracker is now out of date. */
  readonly changed?: number;
  /** Set if anything was stored. If true, the public card is kept until the front end reports that the channel has it. */
  readonly awaitsTelling?: boolean;
}

export interface Suggestion {
  readonly label: string;
  readonly value: string;
}
