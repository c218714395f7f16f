// Messages name slash commands and their options, and a page has nowhere to type one.
import { commands } from "../../app/input/invoke.ts";
import type { Key } from "../../engine/phrase.ts";
import type { Span, Text } from "../../views/words/text.ts";
import type { Wording } from "../../views/words/wording.ts";

/** The page's button for a command, where that is not labelled `verb-…`. */
const BUTTONS: Readonly<Record<string, Key>> = {
  "/loot": "button-loot",
  "/sheet": "shortcut-sheet",
  "/undo": "shortcut-undo",
  "/away": "shortcut-away",
  "/back": "shortcut-return",
  "/leave": "shortcut-leave",
  "/join": "page-play",
  "/spawn": "tool-enemy",
  "/combat start": "button-start",
  "/combat end": "screen-lever-end",
  "/adventure end": "shortcut-quit",
  "/character keep": "shortcut-keep",
  "/character learn": "shortcut-learn",
  "/gm auto": "button-auto",
  "/gm effect": "page-gm-rulings",
  "/gm place": "page-gm-place",
  "/gm remove": "screen-remove",
  "/gm set life:": "screen-set-life",
  "/gm skip": "screen-lever-skip",
};

/** The options that a page's forms have a box for. */
const BOXES = ["life", "coins", "potions", "xp", "item", "spell", "name", "icon", "note", "effect", "at", "holds"];

const BETWEEN_SENTENCES = /(?<=[.!?]\s)/;

/** One `option:value` of a command, where the value runs up to the next option. */
const OPTION = / ([a-z]+):(.*?)(?= [a-z]+:|$)/g;

/** These flags only save a tap, and say nothing of what was done. */
const UNTOLD = ["onward", "pass"];

/**
 * Takes the commands out of a text. One that somebody has given is put into words. One that a sentence suggests becomes
 * the name of its button, and where there is no such button the sentence is left out. So is one that suggests
 * typing an option, such as `as:`. An option that is only named becomes the label of its box.
 */
export function withoutCommands(text: Text, wording: Wording): Text {
  return text.flatMap((line) => {
    if (!line.spans.some(({ code }) => code)) return [line];
    const worded = line.spans.map((span, index): Span => {
      const box =
        span.code && BOXES.includes(span.text) && wording.firstKnown(`box-${span.text}`, `field-${span.text}`);
      if (box) return { text: box, strong: true };
      if (!isCommand(span)) return span;
      // Messages quote a command that was given at the end of a line, while a suggestion has a full stop after it.
      const words = index === line.spans.length - 1 ? describeCall(span.text, wording) : buttonFor(span.text, wording);
      return words ? { text: words, strong: true } : span;
    });
    const spans = sentencesOf(worded).flatMap((sentence) => (sentence.some(isToBeTyped) ? [] : sentence));
    return spans.length > 0 ? [{ ...line, spans }] : [];
  });
}

function isCommand({ code, text }: Span): boolean {
  return Boolean(code) && /^\/[a-z]/.test(text);
}

/** A pack's field has a space after its colon, and an option has none. */
function isToBeTyped(span: Span): boolean {
  return isCommand(span) || (Boolean(span.code) && /^[a-z]+:(?! )/.test(span.text));
}

function buttonFor(command: string, wording: Wording): string | undefined {
  return wording.firstKnown(BUTTONS[command], `verb-${command.slice(1)}`);
}

/** For example, `/gm set who:Grunt life:3` becomes "Correct a combatant's numbers (Grunt, Life 3)". */
function describeCall(line: string, wording: Wording): string | undefined {
  const command = line.replace(OPTION, "");
  const name = buttonFor(command, wording) ?? wording.firstKnown(`command-${command.slice(1).replace(" ", "-")}`);
  const specs = commands.get(command.slice(1))?.options ?? {};
  const values = [...line.matchAll(OPTION)].flatMap(([, option = "", value = ""]) => {
    // A page is sent no user's id.
    if (UNTOLD.includes(option) || specs[option]?.type === "user") return [];
    const label = wording.firstKnown(`field-${option}`) ?? option;
    if (value === "true") return label;
    return /^-?\d+$/.test(value) ? `${label} ${value}` : wording.name(value);
  });
  return name && values.length > 0 ? `${name} (${values.join(", ")})` : name;
}

/** A name or a command is never cut, whatever signs it has. */
function sentencesOf(spans: readonly Span[]): Span[][] {
  const sentences: Span[][] = [[]];
  for (const span of spans) {
    const isWhole = span.strong || span.code;
    for (const text of isWhole ? [span.text] : span.text.split(BETWEEN_SENTENCES)) {
      sentences.at(-1)?.push({ ...span, text });
      if (!isWhole && /[.!?]\s$/.test(text)) sentences.push([]);
    }
  }
  return sentences;
}
