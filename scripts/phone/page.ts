import { readFileSync } from "node:fs";
import { type APIEmbed, ButtonStyle, ComponentType } from "discord.js";
import type { Member, Message } from "../../tests/stand-in/index.ts";
import type { Component } from "../../tests/stand-in/payloads.ts";
import { markdown, plain } from "./markdown.ts";

export interface Layout {
  readonly theme: "light" | "dark" | "both";
  /** Of a column, in pixels. Without it the channel is one column. */
  readonly height?: number;
}

/** The stand-in keeps these fields, and has no need of them itself. */
interface Styled extends Component {
  readonly style?: ButtonStyle;
  readonly placeholder?: string;
}

/** A channel's messages as a web page that needs no network. */
export function pageOf(messages: readonly Message[], viewer: Member, { theme, height }: Layout): string {
  const style = readFileSync(new URL("phone.css", import.meta.url), "utf8");
  const channel = messages.map((message) => messageOf(message, viewer)).join("");
  const limit = height ? `max-height: ${height}px` : "";
  const phones = (theme === "both" ? ["light", "dark"] : [theme]).map(
    (name) => `<section class="${name}" style="${limit}">${channel}</section>`,
  );
  return `<!doctype html><meta charset="utf-8"><style>${style}</style><main>${phones.join("")}</main>`;
}

function messageOf(message: Message, viewer: Member): string {
  const embedded = message.embeds.map(({ image }) => image?.url);
  const loose = message.files.filter(({ name }) => !embedded.includes(`attachment://${name}`));
  const notes = [message.edits > 0 && "edited", message.pinned && "pinned"].filter(Boolean).join(", ");
  return `<article class="${message.pinged.includes(viewer.id) ? "pinged" : ""}">
    <div class="avatar">${plain("🧝‍♂️")}</div>
    <header><b>Khumaar</b> <span class="app">APP</span> <span class="small">${notes}</span></header>
    ${message.loading ? "<i>Khumaar is thinking…</i>" : markdown(message.content, viewer.guild)}
    ${message.embeds.map((embed) => embedOf(embed, message)).join("")}
    ${loose.map(fileOf).join("")}
    ${message.components.map(componentOf).join("")}
    ${message.ephemeral ? `<div class="small">${plain("👁️ Only you can see this")}</div>` : ""}
  </article>`;
}

function embedOf(
  { color = 0, author, title, description, fields = [], image, footer }: APIEmbed,
  message: Message,
): string {
  const text = (source = "") => markdown(source, message.channel.guild);
  const picture = message.files.find(({ name }) => image?.url === `attachment://${name}`);
  return `<div class="embed" style="border-color: #${color.toString(16).padStart(6, "0")}">
    <b>${text(author?.name)}${text(title)}</b>
    ${text(description)}
    ${fields.map(({ name, value }) => `<b>${text(name)}</b>${text(value)}`).join("")}
    ${picture ? fileOf(picture) : ""}
    <div class="small">${plain(footer?.text ?? "")}</div>
  </div>`;
}

function fileOf({ name, data }: Message["files"][number]): string {
  if (!name.endsWith(".png")) return `<div class="file">${plain(`📄 ${name}`)}</div>`;
  return `<img class="picture" src="data:image/png;base64,${data.toString("base64")}">`;
}

function componentOf({ type, components = [], label, emoji, disabled, style, placeholder = "" }: Styled): string {
  if (type === ComponentType.ActionRow) return `<div class="row">${components.map(componentOf).join("")}</div>`;
  const state = disabled ? "disabled" : "";
  if (type !== ComponentType.Button) return `<div class="menu ${state}">${plain(placeholder)}</div>`;
  // A button's emoji is drawn as one, with a variation selector or without.
  const face = emoji?.name ? plain(`${emoji.name}\ufe0f`) : "";
  const look = ButtonStyle[style ?? ButtonStyle.Secondary].toLowerCase();
  return `<div class="button ${look} ${state}">${face} ${plain(label ?? "")}</div>`;
}
