import { hasArt, svgOf } from "../../src/workers/png/twemoji.ts";
import type { Guild } from "../../tests/stand-in/index.ts";

const GRAPHEMES = new Intl.Segmenter();
/** Signs such as ▶ and © are text unless a variation selector follows. */
const SHOWN_AS_EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const LINE_STYLES: Readonly<Record<string, string>> = {
  "-#": "small",
  ">": "quote",
  "#": "h1",
  "##": "h2",
  "###": "h3",
};
const EMPHASES: Readonly<Record<string, string>> = { "**": "b", __: "u", "~~": "s", "*": "i", _: "i" };
const INLINE =
  /\\(?<escaped>[^\w\s]|_)|`(?<code>[^`]+)`|<@(?<user>\d+)>|<(?<command>\/[\w -]+):\d+>|<t:(?<time>\d+)(?::\w)?>|(?<mark>\*\*|__|~~|\*|\b_)(?<inner>(?:\\.|[^\\])+?)\k<mark>|(?<text>[^\\`<*_~]+|.)/gsu;

/** As much of Discord's Markdown as the bot writes, as HTML. */
export function markdown(text: string, guild: Guild): string {
  const parts = text.split(/\n?```(?:\w*\n)?(.*?)\n?```\n?/s);
  return parts.map((part, index) => (index % 2 === 1 ? `<pre>${escaped(part)}</pre>` : lines(part, guild))).join("");
}

/** Text with no Markdown in it, and with its emoji as Discord draws them. */
export function plain(text: string): string {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => {
    if (!(SHOWN_AS_EMOJI.test(segment) && hasArt(segment))) return escaped(segment);
    return `<img class="emoji" src="data:image/svg+xml,${encodeURIComponent(svgOf(segment, 36))}">`;
  }).join("");
}

function lines(text: string, guild: Guild): string {
  if (text === "") return "";
  const html = text.split("\n").map((line) => {
    const [, prefix = "", rest = line] = /^(-#|>|#{1,3}) (.*)/.exec(line) ?? [];
    return `<div class="${LINE_STYLES[prefix] ?? ""}">${inline(rest, guild) || "<br>"}</div>`;
  });
  return html.join("");
}

function inline(line: string, guild: Guild): string {
  return Array.from(line.matchAll(INLINE), ({ groups = {} }) => {
    const { escaped: sign, code, user, command, time, mark, inner, text } = groups;
    if (code) return `<code>${escaped(code)}</code>`;
    if (user) return `<span class="mention">@${plain(guild.findMember(user)?.name ?? user)}</span>`;
    if (command) return `<span class="mention">${command}</span>`;
    if (time) return `<code>${new Date(1000 * Number(time)).toLocaleString("en-GB")}</code>`;
    if (mark) return `<${EMPHASES[mark]}>${inline(inner, guild)}</${EMPHASES[mark]}>`;
    return plain(sign ?? text);
  }).join("");
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
