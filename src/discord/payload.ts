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
import { type Card, type Form, ROOM, type Row } from "../views/card.ts";

export interface Payload {
  readonly body: Pick<
    RESTPostAPIChannelMessageJSONBody,
    "content" | "embeds" | "components" | "allowed_mentions" | "attachments"
  >;
  readonly files: RawFile[];
}

const COLOURS: Readonly<Record<Card["tone"], number>> = {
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

/** A card as a message. `picture` is its drawn PNG, or `kept` for the one that the message has already. */
export function payloadOf(card: Card, picture?: Buffer | "kept"): Payload {
  const room = ROOM.text - (card.diagram?.length ?? 0);
  const overflows = card.text.length > room;
  const texts = [
    ...inEmbeds(overflows ? abridged(card.text, room) : card.text),
    ...(card.diagram ? [card.diagram] : []),
  ];
  const embeds = texts.map((description): APIEmbed => ({ description, color: COLOURS[card.tone] }));
  if (picture) Object.assign(embeds.at(-1) ?? {}, { image: { url: `attachment://${PICTURE}` } });

  const files: (RawFile & { description?: string })[] = [
    ...(picture instanceof Buffer
      ? [{ name: PICTURE, data: picture, description: shorten(card.picture?.alt ?? "", LONGEST.alt) }]
      : []),
    ...(overflows ? [{ name: OVERFLOW, data: Buffer.from(card.text) }] : []),
    ...(card.file ? [{ name: card.file.name, data: card.file.bytes }] : []),
  ];
  const attachments = files.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
  const body = {
    content: card.ping?.text,
    embeds,
    components: card.rows?.map(rowOf),
    allowed_mentions: { parse: [], users: card.ping && [...card.ping.users] },
    attachments: files.length > 0 ? attachments : undefined,
  };
  return { body, files };
}

/** A card as a message with neither embeds nor files, for a channel that allows none. */
export function plainPayloadOf(card: Card): Payload {
  const text = [card.ping?.text, card.text].filter(Boolean).join("\n");
  const content = text.length > LONGEST.content ? abridged(text, LONGEST.content, "…") : text;
  return { body: { ...payloadOf(card).body, content, embeds: undefined, attachments: undefined }, files: [] };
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
