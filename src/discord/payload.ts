import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from "discord.js";
import { cut } from "../engine/names.ts";
import { CAPACITY, type Form, type Message, type Row } from "../views/message.ts";

export interface Payload {
  readonly body: Pick<
    RESTPostAPIChannelMessageJSONBody,
    "content" | "embeds" | "components" | "allowed_mentions" | "attachments"
  >;
  readonly files: RawFile[];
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
  content: 2000,
  description: 4096,
  label: 80,
  entry: 100,
  placeholder: 150,
  alt: 1024,
  title: 45,
  box: 4000,
};
const PICTURE = "map.png";
const OVERFLOW = "full-text.md";

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${cut(text, most - 1)}…`;
}

/** A message as a message. `picture` is its drawn PNG, or `kept` for the one that the message has already. */
export function payloadOf(message: Message, picture?: Buffer | "kept"): Payload {
  const room = CAPACITY.text - (message.diagram?.length ?? 0);
  const overflows = message.text.length > room;
  const texts = [
    ...inEmbeds(overflows ? abridged(message.text, room) : message.text),
    ...(message.diagram ? [message.diagram] : []),
  ];
  const embeds = texts.map((description): APIEmbed => ({ description, color: COLOURS[message.tone] }));
  if (picture) Object.assign(embeds.at(-1) ?? {}, { image: { url: `attachment://${PICTURE}` } });

  const files: (RawFile & { description?: string })[] = [
    ...(picture instanceof Buffer
      ? [{ name: PICTURE, data: picture, description: shorten(message.picture?.alt ?? "", LONGEST.alt) }]
      : []),
    ...(overflows ? [{ name: OVERFLOW, data: Buffer.from(message.text) }] : []),
    ...(message.file ? [{ name: message.file.name, data: message.file.bytes }] : []),
  ];
  const attachments = files.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
  const body = {
    content: message.ping?.text,
    embeds,
    components: message.rows?.map(rowOf),
    allowed_mentions: { parse: [], users: message.ping && [...message.ping.users] },
    attachments: files.length > 0 ? attachments : undefined,
  };
  return { body, files };
}

/** A message as a message with neither embeds nor files, for a channel that allows none. */
export function plainPayloadOf(message: Message): Payload {
  const text = [message.ping?.text, message.text].filter(Boolean).join("\n");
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

function rowOf(row: Row, index: number): APIActionRowComponent<APIComponentInMessageActionRow> {
  if ("buttons" in row) {
    const components = row.buttons.map(({ id, label, style }) => {
      return {
        type: ComponentType.Button,
        custom_id: id,
        label: shorten(label, LONGEST.label),
        style: STYLES[style ?? "plain"],
      } as const;
    });
    return { type: ComponentType.ActionRow, components };
  }
  const options = row.entries.map(({ id, label, note }) => {
    return {
      value: id,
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

export function modalOf({ id, title, label, text }: Form): APIModalInteractionResponseCallbackData {
  const box = {
    type: ComponentType.TextInput,
    custom_id: "text",
    style: TextInputStyle.Paragraph,
    label: shorten(label, LONGEST.title),
    value: cut(text, LONGEST.box),
  } as const;
  return {
    custom_id: id,
    title: shorten(title, LONGEST.title),
    components: [{ type: ComponentType.ActionRow, components: [box] }],
  };
}
