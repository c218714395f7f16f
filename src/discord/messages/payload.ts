import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackData,
  type ApplicationCommandOptionChoiceData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Suggestion } from "../../commands/core/options.ts";
import { cut } from "../../engine/names.ts";
import { type Choice, type Control, type Form, type Message, withTextMap } from "../../views/message.ts";
import { runTogether, type Text } from "../../views/words/text.ts";
import { codeBlock, markdownOf, markdownOfDiagram } from "./markdown.ts";
import { rowsOf } from "./rows.ts";

export interface Payload {
  readonly body: {
    readonly content?: string;
    readonly embeds?: APIEmbed[];
    readonly components?: APIMessageTopLevelComponent[];
    readonly allowed_mentions: { readonly parse: []; readonly users?: string[] };
    /** The files to keep, which are only ever those that are sent with it. */
    readonly attachments?: { readonly id: string; readonly filename: string; readonly description?: string }[];
  };
  readonly files: File[];
}

interface File {
  readonly name: string;
  readonly data: Uint8Array;
  readonly description?: string;
}

const COLOURS: Readonly<Record<Message["tone"], number>> = {
  story: 0xe0a030,
  info: 0x5865f2,
  refusal: 0xd83c3e,
  ending: 0x3ba55c,
};
const STYLES = {
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  bad: ButtonStyle.Danger,
  plain: ButtonStyle.Secondary,
} as const;
const LONGEST = {
  /** All of a message's embeds together, less a margin. */
  text: 5800,
  content: 2000,
  description: 4096,
  label: 80,
  entry: 100,
  placeholder: 150,
  alt: 1024,
  title: 45,
  box: 4000,
};
const REFUSAL_MARK = "🚫";
const PICTURE = "map.png";
const OVERFLOW = "full-text.md";

function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${cut(text, most - 1)}…`;
}

/** A message with its texts in Markdown. */
type Draft = Omit<Message, "text" | "diagram"> & { readonly text: string; readonly diagram?: string };

function draftOf({ text, diagram, ...message }: Message): Draft {
  return { ...message, text: markdownOf(text), diagram: diagram && markdownOfDiagram(diagram) };
}

/** A message as Discord takes it. `picture` is its drawn PNG. */
export function payloadOf(message: Message, picture?: Buffer): Payload {
  return finished(draftOf(message), picture);
}

function finished(message: Draft, picture?: Buffer): Payload {
  const room = roomIn(message);
  const overflows = message.text.length > room;
  const texts = [
    ...inEmbeds(overflows ? abridged(message.text, room) : message.text),
    ...(message.diagram ? [message.diagram] : []),
  ];
  const embeds = texts.map((description): APIEmbed => ({ description, color: COLOURS[message.tone] }));
  if (picture) Object.assign(embeds.at(-1) ?? {}, { image: { url: `attachment://${PICTURE}` } });

  const files: File[] = [
    ...(picture
      ? [{ name: PICTURE, data: picture, description: shorten(message.picture?.alt ?? "", LONGEST.alt) }]
      : []),
    ...(overflows ? [{ name: OVERFLOW, data: Buffer.from(message.text) }] : []),
    ...(message.file ? [{ name: message.file.name, data: message.file.bytes }] : []),
  ];
  const attachments = files.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
  const content = contentOf(message);
  const body: Payload["body"] = {
    content,
    embeds: message.tone === "refusal" && content?.endsWith(message.text) ? undefined : embeds,
    components: message.controls && rowsOf(message.controls).map(rowOf),
    allowed_mentions: { parse: [], users: message.ping && [...message.ping.users] },
    attachments: files.length > 0 ? attachments : undefined,
  };
  return { body, files };
}

/** An edit keeps whatever it leaves out, so this spells out what the message is not to have. */
export function overwriting({ body, files }: Payload): Payload {
  const { content = "", components = [], attachments = [] } = body;
  return { body: { ...body, content, components, attachments }, files };
}

/** What must reach even a user who has switched embeds off: a refusal, and whose turn it is. */
function contentOf({ tone, text, ping, turn = [] }: Draft): string | undefined {
  if (tone === "refusal") return shorten(`${REFUSAL_MARK} ${text}`, LONGEST.content);
  return shorten(markdownOf(runTogether([turn, ping?.text ?? []])), LONGEST.content) || undefined;
}

function roomIn({ diagram }: Draft): number {
  return LONGEST.text - (diagram?.length ?? 0);
}

/** A message in text alone. `noFile` tells the user why its file is missing. */
export function payloadWithoutUploads({ file, ...message }: Message, noFile: Text): Payload {
  const draft = draftOf(withTextMap(message));
  const [room, excuse] = [roomIn(draft), markdownOf(noFile)];
  const text = draft.text.length > room ? abridged(draft.text, room, "…") : draft.text;
  if (!file) return finished({ ...draft, text });
  // The file has an embed to itself, less a margin for the fences around it.
  const fits = file.bytes.length <= Math.min(LONGEST.description, room - text.length - excuse.length) - 100;
  const contents = fits ? codeBlock(Buffer.from(file.bytes).toString()) : undefined;
  return finished({ ...draft, text: `${text}\n${excuse}`, diagram: contents });
}

export function withoutIcons(message: Message): Message {
  const plain = (choices: readonly Choice[]) => choices.map((choice) => ({ ...choice, icon: undefined }));
  const controls = message.controls?.map((row) =>
    "buttons" in row ? { buttons: plain(row.buttons) } : { ...row, entries: plain(row.entries) },
  );
  return { ...message, controls };
}

/** A message with neither embeds nor files, for a channel that allows none. */
export function plainPayloadOf(message: Message): Payload {
  const text = markdownOf([...runTogether([message.turn ?? [], message.ping?.text ?? []]), ...message.text]);
  const content = text.length > LONGEST.content ? abridged(text, LONGEST.content, "…") : text;
  return { body: { ...payloadOf(message).body, content, embeds: undefined, attachments: undefined }, files: [] };
}

/** The start and the end of a text that is too long, since the end says whose turn it is. */
function abridged(text: string, room: number, gap = `… 📎 ${OVERFLOW} …`): string {
  const part = Math.floor(room / 2) - 30;
  const [head, tail] = [cut(text, part), text.slice(-part)];
  return `${head.replace(/\n[^\n]*$/, "")}\n${gap}\n${tail.replace(/^[^\n]*\n|^[\udc00-\udfff]/, "")}`;
}

function inEmbeds(text: string): string[] {
  if (text.length <= LONGEST.description) return [text];
  const lineEnd = text.lastIndexOf("\n", LONGEST.description);
  const first = cut(text, lineEnd > 0 ? lineEnd : LONGEST.description);
  return [first, ...inEmbeds(text.slice(first.length).trimStart())].filter(Boolean);
}

function rowOf(row: Control, index: number): APIActionRowComponent<APIComponentInMessageActionRow> {
  if ("buttons" in row) {
    const components = row.buttons.map(({ id, label, icon, style }) => {
      return {
        type: ComponentType.Button,
        custom_id: id,
        label: shorten(label, LONGEST.label),
        emoji: icon ? { name: icon } : undefined,
        style: STYLES[style ?? "plain"],
      } as const;
    });
    return { type: ComponentType.ActionRow, components };
  }
  const options = row.entries.map(({ id, label, icon, note }) => {
    return {
      value: id,
      emoji: icon ? { name: icon } : undefined,
      label: shorten(label, LONGEST.entry),
      description: note ? shorten(note, LONGEST.entry) : undefined,
    };
  });
  const placeholder = shorten(row.menu, LONGEST.placeholder);
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: `menu:${index}`, placeholder, options }],
  };
}

export function suggestionOf({ label, value }: Suggestion): ApplicationCommandOptionChoiceData {
  return { name: shorten(label, LONGEST.entry), value };
}

export function modalOf({ id, title, boxes }: Form): APIModalInteractionResponseCallbackData {
  const components = boxes.map(
    ({ id, label, about, text, isLong, isRequired = false }) =>
      ({
        type: ComponentType.Label,
        label: shorten(label, LONGEST.title),
        description: about,
        component: {
          type: ComponentType.TextInput,
          custom_id: id,
          style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
          required: isRequired,
          value: text && cut(text, LONGEST.box),
        },
      }) as const,
  );
  return { custom_id: id, title: shorten(title, LONGEST.title), components };
}
