import type { Locale } from "../engine/language.ts";
import type { Named } from "../engine/names.ts";
import type { Phrase } from "../engine/phrase.ts";
import type { Call, Permission } from "../engine/request.ts";
import type { Option, Standing } from "../engine/rule-set.ts";
import type { Scene } from "../engine/scene.ts";

// What fights tell the rest of the bot. It is plain data, and views word it.

/** Where in which fight a control was offered. `moment` grows whenever older choices stop being valid. */
export interface Stamp {
  readonly fight: number;
  readonly moment: number;
}

/** What can be done by a tap. */
export type Offer = LobbyOffer | TurnOffer;

export interface LobbyOffer {
  readonly kind: "lobby";
  readonly stamp: Stamp;
  readonly joinable: readonly Named[];
  readonly spawnable: readonly Named[];
  readonly piloted: boolean;
}

export interface TurnOffer {
  readonly kind: "turn";
  readonly stamp: Stamp;
  readonly options: readonly Option[];
  /** Those of the options that may be shown only as a button that leads to them. */
  readonly veiled: ReadonlySet<Option>;
  /** Sharing the coins, picking another actor, one's secret choices, one's hand, and the map. */
  readonly extras: readonly ("loot" | "actors" | "secret" | "hand" | "map")[];
}

/** A fight as one viewer may see it. */
export interface Status {
  readonly locale: Locale;
  readonly isPrivate: boolean;
  readonly game: string;
  readonly gm: string;
  readonly piloted: boolean;
  readonly standing: Standing;
  /** Who has won, in words. */
  readonly result: Phrase | undefined;
  readonly scene: Scene;
  readonly cue: readonly Phrase[];
}

/** Whose decision is awaited, and what they can choose. */
export interface Prompt {
  readonly cue: readonly Phrase[];
  readonly offer: Offer | undefined;
  /** The user to notify. */
  readonly awaited?: string;
}

export type Outcome = Changed | ConsentAsked | ConsentDeclined | Reminded;

/** A command was carried out, and is in the record. */
export interface Changed {
  readonly kind: "changed";
  readonly fight: number;
  readonly locale: Locale;
  readonly forCaller?: { readonly secrets: readonly Phrase[]; readonly prompt: Prompt | undefined };
  readonly forChannel?: News;
  /** More of the autopilot's answer is to follow. */
  readonly isBehind: boolean;
}

export interface News {
  /** As the record keeps it. */
  readonly story: string;
  readonly prompt: Prompt;
  /** Given when the fight has closed: what its dice can be checked against. */
  readonly proof?: { readonly seed: string; readonly hash: string };
  /** The missing permissions that the channel has yet to hear of. */
  readonly lacks: readonly Permission[];
}

export interface ConsentAsked {
  readonly kind: "consent-asked";
  readonly locale: Locale;
  readonly stamp: Stamp;
  readonly id: number;
  readonly asker: string;
  readonly call: Call;
  readonly awaiting: readonly string[];
  /** The user who has just agreed, while others have yet to. */
  readonly agreedBy?: string;
}

export interface ConsentDeclined {
  readonly kind: "consent-declined";
  readonly locale: Locale;
  readonly user: string;
  readonly call: Call;
}

export interface Reminded {
  readonly kind: "reminded";
  readonly locale: Locale;
  readonly prompt: Prompt;
}
