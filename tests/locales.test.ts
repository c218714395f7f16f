import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import {
  type FunctionReference,
  type Message,
  type MessageReference,
  parse,
  type SelectExpression,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../src/commands/index.ts";
import { starterPack } from "../src/content/library.ts";
import { LANGUAGES } from "../src/engine/language.ts";
import { LIMITS } from "../src/engine/limits.ts";
import { fold } from "../src/engine/names.ts";
import { hexes } from "../src/geometry/hexes.ts";
import { squares } from "../src/geometry/squares.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { catalogueOf as translationsOf } from "../src/views/words/catalogue.ts";
import { type Case, GRAMMARS } from "../src/views/words/grammar.ts";
import { functionsOf } from "../src/views/words/inflection.ts";

function filesIn(folder: string, pattern: RegExp): string[] {
  const root = new URL(`../${folder}/`, import.meta.url);
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(new URL(name, root), "utf8"));
}

class Parts extends Visitor {
  readonly variables = new Set<string>();
  readonly references = new Set<string>();
  readonly functions = new Set<string>();
  readonly plurals: string[][] = [];

  visitVariableReference(node: VariableReference) {
    this.variables.add(node.id.name);
  }

  visitMessageReference(node: MessageReference) {
    this.references.add(node.id.name);
  }

  visitFunctionReference(node: FunctionReference) {
    this.functions.add(node.id.name);
    this.genericVisit(node);
  }

  visitSelectExpression(node: SelectExpression) {
    const keys = node.variants.map(({ key }) => ("name" in key ? key.name : key.value));
    if (keys.includes("one")) this.plurals.push(keys);
    this.genericVisit(node);
  }
}

function catalogueOf(language: string) {
  const text = filesIn(`locales/${language}`, /\.ftl$/).join("\n");
  const { body } = parse(text, {});
  const messages = body.filter((entry): entry is Message => entry.type === "Message");
  const parts = messages.map((message) => {
    const found = new Parts();
    found.visit(message);
    return [message.id.name, found] as const;
  });
  const bundle = new FluentBundle(language, { useIsolating: false });
  const repeated = bundle.addResource(new FluentResource(text)).map(String);
  const junk = body.flatMap((entry) => (entry.type === "Junk" ? [entry.content] : []));
  const plain = (id: string) => bundle.formatPattern(bundle.getMessage(id)?.value ?? "", {}, []);
  const attributes = messages.flatMap((message) => message.attributes.map(({ id }) => id.name));
  return { parts: new Map(parts), faults: [...junk, ...repeated], attributes, plain };
}

const english = catalogueOf("en");
/** The type check generates a file that names every key, with which none would count as unused. */
const sourceIn = (folder: string) => filesIn(folder, /(?<!\.generated)\.tsx?$/).join("\n");
const source = sourceIn("src");

/** The messages whose keys are put together from what the commands and games declare. */
const declared = [
  ...COMMANDS.flatMap(({ name, options }) => [
    `command-${name.replace(" ", "-")}`,
    `command-${name.split(" ")[0]}`,
    ...Object.values(options).map(({ about }) => `option-${about}`),
  ]),
  ...RULE_SETS.flatMap(({ name, ruleNumbers, houseRules, format }) => [
    ...[`game-${name}`, `game-${name}-about`, `help-${name}`],
    ...ruleNumbers.flatMap((number) => [`rule-${number}`, `rule-${number}-title`]),
    ...houseRules.map((rule) => `house-rule-${rule}`),
    ...Object.keys(format).map((list) => `list-${list}`),
  ]),
];

test("every message that the source names exists", () => {
  const named = [...source.matchAll(/\b(?:say|refused?|unreadable)\(\s*"([\w-]+)"/g)].map(([, key]) => key);
  expect(named.length).toBeGreaterThan(300);
  expect([...named, ...declared].filter((key) => !english.parts.has(key))).toEqual([]);
});

/** Every word of some code that could be a key. */
function keysNamedIn(code: string, others: string[] = []): string[] {
  const written = [...code.matchAll(/"([\w-]+)"|\b(\w+)\??:/g)].map(([, quoted, field]) => quoted ?? field);
  const words = [...new Set([...written, ...others])];
  // A key such as `lacks-${permission}` is in use for each word of the code that completes it.
  const templates = [...code.matchAll(/`([\w-]*)\$\{[^`]+\}([\w-]*)`/g)];
  return [...words, ...templates.flatMap(([, start, end]) => words.map((word) => start + word + end))];
}

test("no message is unused", () => {
  const lists = RULE_SETS.flatMap((rules) => Object.keys(starterPack(rules).content));
  const referred = [...english.parts.values()].flatMap(({ references }) => [...references]);
  // The pages name their messages without the start that all of them share.
  const shapes = [squares.shape, hexes.shape];
  const onPages = keysNamedIn(sourceIn("src/web/page"), shapes).flatMap((key) => [`page-${key}`, `edit-${key}`]);
  const used = new Set([...keysNamedIn(source, lists), ...onPages, ...referred, ...declared]);
  expect([...english.parts.keys()].filter((key) => !used.has(key))).toEqual([]);
});

describe.each(LANGUAGES)("%s", (language) => {
  const { parts, faults, attributes, plain } = catalogueOf(language);

  test("has every message once, and no other", () => {
    expect(faults).toEqual([]);
    expect([...parts.keys()].sort()).toEqual([...english.parts.keys()].sort());
  });

  test("says all that the English says", () => {
    // The rest of a sentence is given its subject, for the languages in which it agrees with that.
    const isNeeded = (key: string) => (name: string) => name !== "name" || !/^(outcome-|sentence-going-on)/.test(key);
    const variablesOf = (of: typeof parts) =>
      Object.fromEntries([...of].map(([key, { variables }]) => [key, [...variables].filter(isNeeded(key)).sort()]));
    expect(variablesOf(parts)).toEqual(variablesOf(english.parts));
  });

  test("has no attribute but for a game", () => {
    const games = RULE_SETS.map(({ name }) => name);
    expect(attributes.filter((name) => !games.includes(name))).toEqual([]);
  });

  test("calls only functions that there are", () => {
    const called = [...parts.values()].flatMap(({ functions }) => [...functions]);
    expect(called.filter((name) => !(name in functionsOf(GRAMMARS[language])))).toEqual([]);
  });

  test("has each plural form that the language needs", () => {
    const needed = language === "sk" ? ["one", "few", "other"] : ["one", "other"];
    const lacking = [...parts].filter(([, { plurals }]) =>
      plurals.some((keys) => needed.some((form) => !keys.includes(form))),
    );
    expect(lacking.map(([key]) => key)).toEqual([]);
  });

  test("keeps descriptions within Discord's 100 characters, and the help within a screen", () => {
    const descriptions = declared.filter((key) => /^(command|option)-/.test(key));
    expect(descriptions.filter((key) => plain(key).length > 100)).toEqual([]);
    expect(RULE_SETS.filter(({ name }) => plain(`help-${name}`).length > 1500)).toEqual([]);
  });
});

/** The rules name these themselves, so no pack need have them. */
const NAMES_OF_THE_RULES = ["potion", "Fists", "fire", "water", "earth", "air"];

/** Every line in a pack's content under one of these fields. */
function textsUnder(fields: readonly string[], value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([field, each]) =>
    fields.includes(field) && [each].flat().every((text) => typeof text === "string")
      ? [each].flat().flatMap((text) => text.trim().split("\n"))
      : textsUnder(fields, each),
  );
}

describe.each(LANGUAGES.slice(1))("the starter packs and adventures in %s", (language) => {
  const { names, forms } = translationsOf(language);
  const contents = RULE_SETS.map((rules) => starterPack(rules).content);
  const originals = {
    names: [...textsUnder(["name", "things", "deck", "faction", "element"], contents), ...NAMES_OF_THE_RULES],
    descriptions: textsUnder(["description"], contents),
    stories: textsUnder(["story", "clue", "news", "won", "lost", "label", "line"], contents),
  };

  test("are all translated, and nothing is left over", () => {
    expect([...names.keys()].sort()).toEqual([...new Set(Object.values(originals).flat())].sort());
  });

  test("are translated in one place each", () => {
    const entries = filesIn(`locales/${language}`, /\.json$/).flatMap((text) => Object.entries(JSON.parse(text)));
    expect(entries.length).toBe(names.size + forms.size);
  });

  test("fit their limits", () => {
    const over = (texts: string[], most: number) => texts.filter((text) => (names.get(text) ?? "").length > most);
    expect(over(originals.names, LIMITS.nameLength)).toEqual([]);
    expect(over(originals.descriptions, LIMITS.descriptionLength)).toEqual([]);
  });

  test("have no name that stands for two things in one list", () => {
    for (const entries of contents.flatMap((content) => Object.values(content))) {
      const spellings = entries.flatMap(({ name }) => [...new Set([fold(name), fold(names.get(name) ?? name)])]);
      expect(spellings.filter((each, index) => spellings.indexOf(each) !== index)).toEqual([]);
    }
  });

  test("have the forms that sentences ask for, and none for another name", () => {
    const lacking = (list: string, cases: readonly Case[]) =>
      contents
        .flatMap((content) => content[list] ?? [])
        .map(({ name }) => name)
        .filter((name) => !forms.has(name) || (language === "sk" && cases.some((each) => !forms.get(name)?.[each])));
    expect(lacking("creatures", ["acc", "dat", "gen", "ins"])).toEqual([]);
    expect(lacking("weapons", ["acc", "ins"])).toEqual([]);
    if (language === "sk") expect(["spells", "powers", "cards"].flatMap((list) => lacking(list, ["acc"]))).toEqual([]);
    expect([...forms.keys()].filter((name) => !names.has(name))).toEqual([]);
  });
});
