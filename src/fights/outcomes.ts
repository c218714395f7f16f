import type { Page } from "../engine/game/adventure.ts";
import type { ActionVerb } from "../engine/game/orders.ts";
import type { Call, Permission } from "../engine/game/request.ts";
import type { Option, Preview, Standing } from "../engine/game/rule-set.ts";
import type { Scene, Site, Trace } from "../engine/game/scene.ts";
import type { Line } from "../engine/game/story.ts";
import type { Locale } from "../engine/language.ts";
import type { Difficulty } from "../engine/levels.ts";
import type { Described, Named } from "../engine/names.ts";
import type { Phrase } from "../engine/phrase.ts";

// What fights tell the rest of the bot. It is plain data, and views word it.

/** Where in which fight a control was offered. `moment` grows whenever older choices stop being valid. */
export interface Stamp {
  readonly fight: number;
  readonly moment: number;
}

/** What can be done by a tap. */
export type Offer = LobbyOffer | TurnOffer | StoryOffer | EndingOffer;

/** A new level, and the talents of which a saved hero may take one for it. */
export interface Lesson {
  readonly hero: string;
  readonly character: number;
  readonly level: number;
  readonly talents: readonly (Described & { readonly note: Phrase })[];
}

export interface StoryOffer {
  /** It is shown only to somebody with one hero, so a purchase need not say whose it is. */
  readonly hasOneBuyer?: boolean;
  readonly kind: "story";
  readonly stamp: Stamp;
  readonly page: Page;
  readonly potions: readonly Option[];
  readonly lessons: readonly Lesson[];
  /** Given while the party gathers. */
  readonly seedHash: string | undefined;
  readonly joinable: readonly Described[];
}

export interface LobbyOffer {
  readonly kind: "lobby";
  readonly stamp: Stamp;
  /** The games to pick among, while a change would send nobody away. */
  readonly games: readonly string[];
  readonly encounters: readonly Described[];
  readonly encounter: Described | undefined;
  readonly joinable: readonly Described[];
  readonly isLocked: boolean;
  readonly spawnable: readonly Described[];
  readonly piloted: boolean;
  readonly difficulty: Difficulty | undefined;
  /** It has enemies, and would be played as written. */
  readonly canFit: boolean;
  /** There may be enemies whom the scene does not show. */
  readonly isFogged: boolean;
  /** How its fight would go, once that has been worked out. */
  readonly forecast: readonly Phrase[];
  /** The stat block of each player's combatant, and what their owner has changed in it. */
  readonly stats: readonly (Named & { readonly stats: Phrase; readonly edits?: Phrase })[];
  readonly seedHash: string;
}

export interface TurnOffer {
  readonly kind: "turn";
  readonly stamp: Stamp;
  readonly options: readonly PlacedOption[];
  /** The viewer may know that there are options with these verbs, but not which. */
  readonly veiled: readonly ActionVerb[];
  /** Whose options they are, where several may act and the viewer has picked another than the first. */
  readonly picked?: string;
  /** Sharing the coins, picking another actor, one's secret choices, the enemies' choices, one's hand, and a link to the board. */
  readonly extras: readonly ("loot" | "actors" | "secret" | "enemies" | "hand" | "board")[];
}

export interface PlacedOption extends Option, Preview {
  /** The place that it is aimed at. */
  readonly at?: Site;
}

export interface EndingOffer {
  readonly kind: "ending";
  readonly stamp: Stamp;
  readonly canRematch: boolean;
  /** The encounter that comes after this one, in the games that have them. */
  readonly next: Described | undefined;
  /** It was an adventure, and so is the next. */
  readonly isAdventure: boolean;
  /** The next expedition, after one or when no adventure is left. */
  readonly expedition?: { readonly rules: string; readonly depth: number; readonly difficulty?: Difficulty };
  /** Somebody played a ready-made hero, whom they could keep. */
  readonly canKeep: boolean;
  readonly lessons: readonly Lesson[];
}

/** A fight as one viewer may see it. It is plain JSON, and holds nothing that they may not know. */
export interface View {
  readonly stamp: Stamp;
  readonly locale: Locale;
  readonly isPrivate: boolean;
  readonly game: string;
  readonly gm: string;
  readonly piloted: boolean;
  readonly standing: Standing;
  /** Who has won, in words. */
  readonly result: Phrase | undefined;
  readonly scene: Scene;
  /** An adventure's scene, which is shown in the place of a map. */
  readonly page: Page | undefined;
  readonly traces: readonly Trace[];
  readonly cue: readonly Phrase[];

  readonly offer: Offer | undefined;
  /** The combatant whose decision is awaited, if the viewer may know. */
  readonly actor: string | undefined;
  /** The user to notify. */
  readonly awaited: string | undefined;
  /** Oldest first. */
  readonly happened: readonly Happening[];
}

/** What the channel was told of one command. */
export interface Happening {
  readonly user: string | null;
  readonly isAction: boolean;
  readonly story: readonly Line[];
}

export type Outcome = Changed | ConsentAsked | ConsentDeclined | Reminded | HeroBusy;

/** A command was carried out, and is in the record. */
export interface Changed {
  readonly kind: "changed";
  readonly fight: number;
  readonly locale: Locale;
  readonly forCaller?: PrivateNews;
  readonly forChannel?: News;
  /** What the same command did to the fight of another channel. */
  readonly elsewhere?: { readonly channel: string; readonly outcome: Outcome };
  /** The caller got a fresh hero, since their saved one of that name is on another adventure. */
  readonly busy?: BusyHero;
  /** More of the autopilot's answer is to follow. */
  readonly awaitsAutopilot: boolean;
}

/** What only the caller learns, with their own choices if the channel's do not show them all. */
export interface PrivateNews {
  readonly story: readonly Line[];
  readonly cue: readonly Phrase[];
  readonly offer: Offer | undefined;
  /**
   * Discord shows everyone the command behind a first reply that is public, so a concealed one is answered privately
   * first. So is a step within a turn, whose choices can then be rewritten where they stand.
   */
  readonly comesFirst: boolean;
}

export interface News {
  readonly story: readonly Line[];
  readonly view: View;
  /** The caller goes on in the same turn, or the fight is still in its lobby. */
  readonly continues: boolean;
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
  readonly question?: Phrase;
  /** The user who has just agreed, while others have yet to. */
  readonly agreedBy?: string;
}

interface ConsentDeclined {
  readonly kind: "consent-declined";
  readonly locale: Locale;
  readonly user: string;
  readonly call: Call;
}

/** A saved hero who could be brought over from another adventure. */
export interface BusyHero {
  readonly stamp: Stamp;
  readonly name: string;
  readonly adventure: string;
}

/** They have not joined, and nothing has changed. */
interface HeroBusy extends BusyHero {
  readonly kind: "hero-busy";
  readonly locale: Locale;
}

interface Reminded {
  readonly kind: "reminded";
  readonly locale: Locale;
  readonly view: View;
  readonly users: readonly string[];
}

/** What to do, and why. Without an option, it is to share the coins or to leave the healing to others. */
export interface Hint {
  readonly option?: Option;
  readonly loots?: boolean;
  readonly reason: Phrase;
}
