import type { Attachment, Call } from "../engine/game/request.ts";
import type { Board, Trace } from "../engine/game/scene.ts";
import { textMap } from "./text-map.ts";
import type { Token } from "./tokens.ts";
import { lineWith, runTogether, type Text } from "./words/text.ts";

/** One message, as any front end can show it. */
export interface Message {
  /** Only the user who asked sees it. */
  readonly private: boolean;
  readonly tone: "story" | "info" | "refusal" | "ending";
  readonly text: Text;
  readonly diagram?: Diagram;
  readonly picture?: Picture;
  /** The only users whom the message notifies, and the line that calls them. */
  readonly ping?: { readonly users: readonly string[]; readonly text: Text };
  /** Says whose turn it is. It stands above the text, for readers who are shown no more than a line. */
  readonly turn?: Text;
  readonly controls?: readonly Control[];
  /** Given if this is to be the channel's one message with controls and a map. */
  readonly screen?: ScreenParts;
  readonly file?: Attachment;
}

/** A map in monospace text. */
export interface Diagram {
  readonly map: string;
  readonly legend: Text;
}

interface ScreenParts {
  /** What has happened, and under it how things stand. */
  readonly story: Text;
  readonly foot: Text;
  /** The foot stays when a newer screen comes, as an ending does. */
  readonly lasting: boolean;
  /** It is a lobby whose fight would be played as written, and has no forecast yet. */
  readonly wantsForecast?: boolean;
  /** It can take the place of the screen before it. */
  readonly continues?: "turn" | "lobby";
}

/** What a picture shows. It is drawn only by a front end that can post it. */
export interface Picture {
  readonly board: Board;
  readonly tokens: readonly Token[];
  readonly traces: readonly Trace[];
  readonly alt: string;
}

/** A button, or an entry of a menu. Tapping it sends its `id` back. */
export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly icon?: string;
  readonly note?: string;
  /** The command that it stands for, unless it only opens a menu. */
  readonly call?: Call;
  readonly style?: "main" | "good" | "bad";
}

/** Choices that belong together: buttons, or a menu with its title. */
export type Control =
  { readonly buttons: readonly Choice[] } | { readonly menu: string; readonly entries: readonly Choice[] };

/** Boxes of text for the user to fill in and send back. */
export interface Form {
  readonly id: string;
  readonly title: string;
  readonly boxes: readonly Box[];
}

interface Box {
  readonly id: string;
  readonly label: string;
  readonly about?: string;
  readonly text?: string;
  /** It takes several lines. */
  readonly isLong?: boolean;
  readonly isRequired?: boolean;
}

/** How many choices are taken in at a glance, found in one menu, and offered by one message before they go on in another. */
export const MOST_CHOICES = { glance: 5, menu: 25, message: 125 } as const;

export function menuOf(title: string, entries: readonly Choice[]): Control[] {
  return entries.length > 0 ? [{ menu: title, entries }] : [];
}

export function buttonsOf(buttons: readonly Choice[]): Control[] {
  return buttons.length > 0 ? [{ buttons }] : [];
}

/** Buttons, unless they would be too many to take in at a glance. */
export function fewOrMenu(title: string, choices: readonly Choice[]): Control[] {
  return choices.length > MOST_CHOICES.glance ? menuOf(title, choices) : buttonsOf(choices);
}

export function choicesOf(control: Control): readonly Choice[] {
  return "buttons" in control ? control.buttons : control.entries;
}

/** Nobody is notified of what they have just done themselves. */
export function withoutPingOf(user: string, message: Message): Message {
  const { ping } = message;
  return { ...message, ping: ping && { ...ping, users: ping.users.filter((each) => each !== user) } };
}

/** For a reader who is shown no pictures. Each token's label comes with its icon, which the story uses. */
export function withTextMap(message: Message): Message {
  const { picture, diagram } = message;
  if (diagram || !picture) return message;
  const legend = picture.tokens.flatMap(({ at, label, icon }) =>
    at && icon ? [lineWith({ text: label, code: true }, { text: ` ${icon}` })] : [],
  );
  return { ...message, diagram: { map: textMap(picture.board, picture.tokens), legend: runTogether(legend) } };
}
