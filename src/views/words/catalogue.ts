import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource, type Message } from "@fluent/bundle";
import { asset } from "../../engine/assets.ts";
import type { Language } from "../../engine/language.ts";
import type { Key } from "../../engine/phrase.ts";
import { type Forms, GRAMMARS } from "./grammar.ts";
import { functionsOf } from "./inflection.ts";

const LOCALES = asset("locales/");
/**
 * The bot needs this file in most languages as it starts. A language's other files are read once somebody plays in it.
 */
const DESCRIPTIONS = "commands.ftl";
const FORMS = ".forms.json";

/**
 * One language's messages, with its translations of the starter packs' names and descriptions, and those names' forms.
 */
export class Catalogue {
  readonly bundle: FluentBundle;
  readonly names: ReadonlyMap<string, string>;
  readonly forms: ReadonlyMap<string, Forms>;
  private readonly lists: Partial<Record<"and" | "or", Intl.ListFormat>> = {};
  private readonly unread: string[];

  constructor(private readonly language: Language) {
    const files = readdirSync(new URL(`${language}/`, LOCALES));
    this.bundle = new FluentBundle(language, { useIsolating: false, functions: functionsOf(GRAMMARS[language]) });
    this.bundle.addResource(new FluentResource(this.read(DESCRIPTIONS)));
    this.unread = files.filter((name) => name.endsWith(".ftl") && name !== DESCRIPTIONS);
    this.names = this.table(files.filter((name) => name.endsWith(".json") && !name.endsWith(FORMS)));
    this.forms = this.table(files.filter((name) => name.endsWith(FORMS)));
  }

  message(key: string): Message | undefined {
    const known = this.bundle.getMessage(key);
    if (known) return known;
    for (const file of this.unread.splice(0)) this.bundle.addResource(new FluentResource(this.read(file)));
    return this.bundle.getMessage(key);
  }

  /** The keys of the messages in one file. */
  keysIn(file: string): Key[] {
    return new FluentResource(this.read(file)).body.map(({ id }) => id as Key);
  }

  /** The formats are made when first needed, since each takes milliseconds. */
  join(texts: readonly string[], word: "and" | "or"): string {
    const type = word === "and" ? "conjunction" : "disjunction";
    this.lists[word] ??= new Intl.ListFormat(this.language === "en" ? "en-GB" : this.language, { type });
    return this.lists[word].format(texts);
  }

  private table<Value>(files: readonly string[]): Map<string, Value> {
    return new Map(files.flatMap((file) => Object.entries<Value>(JSON.parse(this.read(file)))));
  }

  private read(file: string): string {
    return readFileSync(new URL(`${this.language}/${file}`, LOCALES), "utf8");
  }
}

const catalogues = new Map<Language, Catalogue>();

export function catalogueOf(language: Language): Catalogue {
  const catalogue = catalogues.get(language) ?? new Catalogue(language);
  catalogues.set(language, catalogue);
  return catalogue;
}
