import type { Attachment, Call } from "../engine/request.ts";
import type { Board, Trace } from "../engine/scene.ts";
import { textMap } from "./text-map.ts";
import type { Token } from "./tokens.ts";
import { escapeMarkdown } from "./wording.ts";

/** One message, as any front end can show it. Its texts are Markdown, and those of its controls are plain. */
export interface Message {
  /** Only the user who asked sees it. */
  readonly private: boolean;
  readonly tone: "story" | "info" | "refusal" | "ending";
  readonly text: string;
  /** A map in text, with its legend. */
  readonly diagram?: string;
  readonly picture?: Picture;
  /** The only users whom the message notifies, and the line that calls them. */
  readonly ping?: { readonly users: readonly string[]; readonly text: string };
  /** The line of the text that says whose turn it is, for readers who are shown no more than a line. */
  readonly turn?: string;
  readonly rows?: readonly Row[];
  /** Given if this is to be the channel's one message with controls and a map. */
  readonly screen?: ScreenParts;
  readonly file?: Attachment;
}

export interface ScreenParts {
  /** What has happened, and under it how things stand. */
  readonly story: string;
  readonly foot: string;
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

export type Row =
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

/** How much a message can hold. The figures are Discord's, less a margin on the text. */
export const CAPACITY = { text: 5800, rows: 5, buttons: 5, entries: 25 } as const;

export function choicesOf(row: Row): readonly Choice[] {
  return "buttons" in row ? row.buttons : row.entries;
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
    at && icon ? `\`${label}\` ${escapeMarkdown(icon)}` : [],
  );
  return {
    ...message,
    diagram: `\`\`\`\n${textMap(picture.board, picture.tokens)}\n\`\`\`\n${legend.join(" ")}`.trimEnd(),
  };
}
