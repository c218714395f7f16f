import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable, type Message } from "@fluent/bundle";
import { asset } from "../engine/assets.ts";
import type { Language, Locale } from "../engine/language.ts";
import type { Arg, Phrase, Series } from "../engine/phrase.ts";
import type { Line } from "../engine/story.ts";
import { condensed } from "../engine/story.ts";

const LOCALES = asset("locales/");
/** The start needs this file in most languages. The others are read once somebody plays in theirs. */
const DESCRIPTIONS = "commands.ftl";

/** Stands in for the `*` of somebody's text while a message's own emphasis is taken out. */
const STAR = "\u0001";

/** Encloses a name's icon until it has been moved out of the name's emphasis. */
const ICON = "\u0002";
const ICON_BEFORE_NAME = new RegExp(`(\\*\\*)?${ICON}(.+?)${ICON}`, "g");

/** Makes somebody's text safe. `name` is that text before it was translated. */
type Guard = (text: string, name: string) => string;

export function escapeMarkdown(text: string): string {
  // A colon, or the slash after a host's name, would make a link, and the start of a line a list.
  return text.replace(/[\\*_~`|<>[\]#@:]/g, "\\$&").replace(/^-|\.(?<=^\d+\.)|\/(?<=\.\w+\/)/g, "\\$&");
}

/** Small whole numbers look the same in all our languages, and `Intl` is slow to say so. */
class Count extends FluentNumber {
  override toString(...scope: Parameters<FluentNumber["toString"]>): string {
    return Number.isInteger(this.value) && Math.abs(this.value) < 1000 ? String(this.value) : super.toString(...scope);
  }
}

/** One language's messages, and its names and descriptions for what the starter packs hold. */
class Catalogue {
  readonly bundle: FluentBundle;
  readonly names: ReadonlyMap<string, string>;
  private readonly lists: Partial<Record<"and" | "or", Intl.ListFormat>> = {};
  private readonly unread: string[];

  constructor(private readonly language: Language) {
    const files = readdirSync(new URL(`${language}/`, LOCALES));
    this.bundle = new FluentBundle(language, { useIsolating: false });
    this.bundle.addResource(new FluentResource(this.read(DESCRIPTIONS)));
    this.unread = files.filter((name) => name.endsWith(".ftl") && name !== DESCRIPTIONS);
    const tables = files.filter((name) => name.endsWith(".json"));
    this.names = new Map(tables.flatMap((file) => Object.entries<string>(JSON.parse(this.read(file)))));
  }

  message(key: string): Message | undefined {
    const known = this.bundle.getMessage(key);
    if (known) return known;
    for (const file of this.unread.splice(0)) this.bundle.addResource(new FluentResource(this.read(file)));
    return this.bundle.getMessage(key);
  }

  private read(file: string): string {
    return readFileSync(new URL(`${this.language}/${file}`, LOCALES), "utf8");
  }

  /** The formats are made when first needed, since each takes milliseconds. */
  join(texts: readonly string[], word: "and" | "or"): string {
    const type = word === "and" ? "conjunction" : "disjunction";
    this.lists[word] ??= new Intl.ListFormat(this.language === "en" ? "en-GB" : this.language, { type });
    return this.lists[word].format(texts);
  }
}

const catalogues = new Map<Language, Catalogue>();

function catalogueOf(language: Language): Catalogue {
  const catalogue = catalogues.get(language) ?? new Catalogue(language);
  catalogues.set(language, catalogue);
  return catalogue;
}

export function wordingOf({ language, givenNames, iconOf }: Locale): Wording {
  return new Wording(language, givenNames, iconOf);
}

/** Turns phrases into one language's text. */
export class Wording {
  private readonly catalogue: Catalogue;

  /** @param given Names that users chose, which stay as they are even if a starter pack has the same. */
  constructor(
    readonly language: Language,
    private readonly given: readonly string[] = [],
    readonly iconOf: (name: string) => string | undefined = () => undefined,
  ) {
    this.catalogue = catalogueOf(language);
  }

  /** For a message's body. */
  readonly markdown = (phrase: Phrase): string =>
    this.format(phrase, (text, name) => this.withIcon(escapeMarkdown(text), name)).replace(ICON_BEFORE_NAME, "$2 $1");

  /** For where Discord reads no Markdown: buttons, menus, autocomplete and alt text. */
  readonly plain = (phrase: Phrase): string =>
    this.format(phrase, (text) => text.replaceAll("*", STAR))
      .replaceAll("*", "")
      .replaceAll(STAR, "*");

  lines(phrases: readonly Phrase[]): string {
    return phrases.map(this.markdown).join("\n");
  }

  /** Lines that belong together are joined. */
  story(lines: readonly Line[]): string {
    return condensed(lines)
      .map((line) => line.map(this.markdown).filter(Boolean).join(" "))
      .join("\n");
  }

  private withIcon(text: string, name: string): string {
    const icon = this.iconOf(name);
    return icon ? `${ICON}${escapeMarkdown(icon)}${ICON}${text}` : text;
  }

  /** A name as this language's readers know it: `Goblin 2` may be `Škriatok 2`. */
  readonly name = (name: string): string => {
    const { names } = this.catalogue;
    if (names.size === 0 || this.given.includes(name)) return name;
    const [, base = name, number = ""] = /^(.*)( \d+)$/.exec(name) ?? [];
    return names.get(name) ?? (this.given.includes(base) ? base : (names.get(base) ?? base)) + number;
  };

  private format({ key, args }: Phrase, guard: Guard): string {
    // A translation may lag behind, and English is better than nothing.
    const pattern = (this.catalogue.message(key) ?? catalogueOf("en").message(key))?.value;
    if (!pattern) throw new Error(`There is no message ${key}`);
    if (typeof pattern === "string") return pattern;
    const values: Record<string, FluentVariable> = {};
    for (const name in args) {
      const arg = args[name] ?? "";
      // A number stays one, so that the message can choose its plural.
      values[name] = typeof arg === "number" ? new Count(arg) : this.text(arg, guard);
    }
    return this.catalogue.bundle.formatPattern(pattern, values);
  }

  private text(arg: Arg, guard: Guard): string {
    if (typeof arg === "number") return String(arg);
    if (typeof arg === "string") return guard(this.name(arg), arg);
    if ("key" in arg) return this.format(arg, guard);
    return "user" in arg ? `<@${arg.user}>` : this.series(arg, guard);
  }

  private series({ items, joinedBy }: Series, guard: Guard): string {
    const texts = items.map((item) => this.text(item, guard));
    if (joinedBy === "dot") return texts.join(" · ");
    return joinedBy === "comma" || texts.length < 2 ? texts.join(", ") : this.catalogue.join(texts, joinedBy);
  }
}
