import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import { condensed, type Line, type Translator } from "../../engine/game/story.ts";
import type { Language, Locale } from "../../engine/language.ts";
import type { Arg, Key, Phrase, Series } from "../../engine/phrase.ts";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import { CASES, type Case, GRAMMARS, type Noun } from "./grammar.ts";
import { ICON, Inflectable, withLead, withLeadsPlaced } from "./inflection.ts";
import { escapeMarkup, plainText, readMarkup, type Text } from "./text.ts";

/** An icon goes before a name's emphasis, and before a French word that has lost its vowel to the name. */
const ICON_BEFORE_NAME = new RegExp(`((?:(?:[LlDd]|[Qq]u)’)?(?:\\*\\*)?)${ICON}(.+?)${ICON}`, "g");

/** The arguments that quote what somebody typed or saved. They are not names, even where they are spelt like one. */
const QUOTED = new Set(["typed", "found", "file", "heading", "label"]);

/** Makes somebody's text safe. `name` is that text before it was translated. */
type Guard = (text: string, name: string) => string;

/** Small whole numbers look the same in all our languages, and `Intl` is slow to say so. */
class Count extends FluentNumber {
  override toString(...scope: Parameters<FluentNumber["toString"]>): string {
    return Number.isInteger(this.value) && Math.abs(this.value) < 1000 ? String(this.value) : super.toString(...scope);
  }
}

export function wordingOf({ language, givenNames, icons, game }: Locale): Wording {
  return new Wording(language, givenNames, icons, game);
}

/** Turns phrases into one language's text. */
export class Wording {
  private readonly catalogue: Catalogue;

  /**
   * @param given Names that users chose, which stay as they are even if a starter pack has the same.
   * @param game Whose own terms to use: a message's attribute of this name takes the place of its text.
   */
  constructor(
    readonly language: Language,
    private readonly given: readonly string[] = [],
    private readonly icons: Locale["icons"] = {},
    private readonly game = "",
  ) {
    this.catalogue = catalogueOf(language);
  }

  inGame(game: string): Wording {
    return new Wording(this.language, this.given, this.icons, game);
  }

  readonly iconOf = (name: string): string | undefined =>
    this.icons && Object.hasOwn(this.icons, name) ? this.icons[name] : undefined;

  /** For a message's body, where each name has its icon. Each phrase starts a line. */
  lines(phrases: readonly Phrase[]): Text {
    return readMarkup(phrases.map(this.markup).join("\n"));
  }

  /** Lines that belong together are joined. */
  story(lines: readonly Line[]): Text {
    return this.lines(condensed(lines));
  }

  /** For buttons, menus, autocomplete and alt text. */
  readonly plain = (phrase: Phrase): string => plainText(readMarkup(this.format(phrase, escapeMarkup)));

  /** The first of these messages that there is, for keys that are made from a command's or a field's own word. */
  firstKnown(...keys: (string | undefined)[]): string | undefined {
    const key = keys.find((each) => each && catalogueOf("en").message(each));
    return key && this.plain({ key: key as Key });
  }

  private readonly markup = (phrase: Phrase): string =>
    this.format(phrase, (text, name) => this.withIcon(escapeMarkup(text), name)).replace(
      ICON_BEFORE_NAME,
      // A message that starts with a shield does not show the Shieldbearer's a second time.
      (_, lead: string, icon: string, at: number, all: string) =>
        all.endsWith(`${icon} `, at) ? lead : `${icon} ${lead}`,
    );

  private withIcon(text: string, name: string): string {
    const icon = this.iconOf(name);
    return icon ? `${ICON}${escapeMarkup(icon)}${ICON}${text}` : text;
  }

  /** A name as this language's readers know it: `Goblin 2` may be `Škriatok 2`. */
  readonly name = (name: string): string => {
    const { text, number } = this.noun(name);
    return text + number;
  };

  /** All the ways in which a sentence may show a name, with and without its article. */
  readonly formsOf = (name: string): string[] => {
    const [grammar, noun] = [GRAMMARS[this.language], this.noun(name)];
    return CASES.flatMap((wanted) => {
      const { lead, text } = grammar.inflect(noun, wanted);
      return [text, grammar.contract(lead, text) + text];
    });
  };

  private noun(name: string): Noun {
    const { names, forms } = this.catalogue;
    if (names.size === 0 || this.given.includes(name)) return { text: name, number: "" };
    const [, base = name, number = ""] = (names.has(name) ? null : /^(.*)( \d+)$/.exec(name)) ?? [];
    if (this.given.includes(base)) return { text: base, number };
    return { text: names.get(base) ?? base, forms: forms.get(base), number };
  }

  private format({ key, args }: Phrase, guard: Guard): string {
    // A translation may lag behind, and English is better than nothing.
    const message = this.catalogue.message(key) ?? catalogueOf("en").message(key);
    const pattern = message?.attributes[this.game] ?? message?.value;
    if (!pattern) throw new Error(`There is no message ${key}`);
    if (typeof pattern === "string") return pattern;
    const values: Record<string, FluentVariable> = {};
    for (const name in args) {
      const arg = args[name] ?? "";
      values[name] = typeof arg === "string" && QUOTED.has(name) ? guard(arg, "") : this.variable(arg, guard);
    }
    return withLeadsPlaced(this.catalogue.bundle.formatPattern(pattern, values), GRAMMARS[this.language]);
  }

  /** A number stays one and a plain word a string, so that the message can select by them. */
  private variable(arg: Arg, guard: Guard): FluentVariable {
    if (typeof arg === "number") return new Count(arg);
    const text = this.text(arg, guard);
    const forms = typeof arg === "string" ? this.noun(arg).forms : undefined;
    if (!forms && (typeof arg === "string" || !("items" in arg))) return text;
    return new Inflectable(text, (wanted, kind) => this.inCase(arg, guard, wanted, kind), forms?.gender);
  }

  private text(arg: Arg, guard: Guard): string {
    if (typeof arg === "number") return String(arg);
    if (typeof arg === "string") return guard(this.name(arg), arg);
    if ("key" in arg) return this.format(arg, guard);
    if ("items" in arg) return this.series(arg, (item) => this.text(item, guard));
    if ("markup" in arg) return arg.markup;
    return "user" in arg ? `<@${arg.user}>` : `<@&${arg.role}>`;
  }

  private inCase(arg: Arg, guard: Guard, wanted: Case, kind?: string): string {
    if (typeof arg === "string") {
      const { lead, text } = GRAMMARS[this.language].inflect(this.noun(arg), wanted, kind);
      return withLead({ lead, text: guard(text, arg) });
    }
    const isSeries = typeof arg === "object" && "items" in arg;
    return isSeries ? this.series(arg, (item) => this.inCase(item, guard, wanted, kind)) : this.text(arg, guard);
  }

  private series({ items, joinedBy }: Series, textOf: (item: Arg) => string): string {
    const texts = items.map(textOf);
    if (joinedBy === "dot") return texts.join(" · ");
    return joinedBy === "comma" || texts.length < 2 ? texts.join(", ") : this.catalogue.join(texts, joinedBy);
  }
}

/** As much of the wording as a fight needs. */
export function translatorFor(locale: Locale): Translator {
  const wording = wordingOf(locale);
  return { name: wording.name, formsOf: wording.formsOf, story: (lines) => plainText(wording.story(lines)) };
}
