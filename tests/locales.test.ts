import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import {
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
import { RULE_SETS } from "../src/rules/index.ts";
import { catalogueOf as catalogueFor } from "../src/views/catalogue.ts";
import type { Case } from "../src/views/grammar.ts";

function filesIn(folder: string, ending: string): string[] {
  const root = new URL(`../${folder}/`, import.meta.url);
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(new URL(name, root), "utf8"));
}

class Parts extends Visitor {
  readonly variables = new Set<string>();
  readonly references = new Set<string>();
  readonly plurals: string[][] = [];

  visitVariableReference(node: VariableReference) {
    this.variables.add(node.id.name);
  }

  visitMessageReference(node: MessageReference) {
    this.references.add(node.id.name);
  }

  visitSelectExpression(node: SelectExpression) {
    const keys = node.variants.map(({ key }) => ("name" in key ? key.name : key.value));
    if (keys.includes("one")) this.plurals.push(keys);
    this.genericVisit(node);
  }
}

function catalogueOf(language: string) {
  const text = filesIn(`locales/${language}`, ".ftl").join("\n");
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
const source = filesIn("src", ".ts").join("\n");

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

test("no message is unused", () => {
  const words = new Set([...source.matchAll(/"([\w-]+)"|\b(\w+)\??:/g)].map(([, quoted, field]) => quoted ?? field));
  for (const { content } of RULE_SETS.map(starterPack)) for (const list of Object.keys(content)) words.add(list);
  // A key such as `lacks-${permission}` is in use for each word of the source that completes it.
  const templates = [...source.matchAll(/`([a-z][\w-]*)\$\{[^`]+\}([\w-]*)`/g)];
  const completed = templates.flatMap(([, start, end]) => [...words].map((word) => start + word + end));
  const referred = [...english.parts.values()].flatMap(({ references }) => [...references]);
  const used = new Set([...words, ...referred, ...declared, ...completed]);
  expect([...english.parts.keys()].filter((key) => !used.has(key))).toEqual([]);
});

describe.each(LANGUAGES)("%s", (language) => {
  const { parts, faults, attributes, plain } = catalogueOf(language);

  test("has every message once, and no other", () => {
    expect(faults).toEqual([]);
    expect([...parts.keys()].sort()).toEqual([...english.parts.keys()].sort());
  });

  test("says all that the English says", () => {
    const variablesOf = (of: typeof parts) =>
      Object.fromEntries([...of].map(([key, { variables }]) => [key, [...variables].sort()]));
    expect(variablesOf(parts)).toEqual(variablesOf(english.parts));
  });

  test("has no attribute but for a game", () => {
    const games = RULE_SETS.map(({ name }) => name);
    expect(attributes.filter((name) => !games.includes(name))).toEqual([]);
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

describe.each(LANGUAGES.slice(1))("the starter packs' names in %s", (language) => {
  const names: Record<string, string> = JSON.parse(filesIn(`locales/${language}`, "names.json")[0]);
  const packs = RULE_SETS.map(starterPack);
  const json = JSON.stringify(packs.map(({ content }) => content));
  const inPacks = [...json.matchAll(/"(?:name|deck|faction|element)":"([^"]+)"/g)].map(([, name]) => name);
  const originals = new Set([...inPacks, "potion", "Fists", "fire", "water", "earth", "air"]);

  test("are all there, and none is left over", () => {
    expect(Object.keys(names).sort()).toEqual([...originals].sort());
  });

  test("have the forms that sentences ask for, and no others are listed", () => {
    const { forms } = catalogueFor(language);
    const lacking = (list: string, cases: readonly Case[]) =>
      packs
        .flatMap(({ content }) => content[list] ?? [])
        .map(({ name }) => name)
        .filter((name) => !forms.has(name) || (language === "sk" && cases.some((each) => !forms.get(name)?.[each])));
    expect(lacking("creatures", ["acc", "dat", "gen", "ins"])).toEqual([]);
    expect(lacking("weapons", ["acc", "ins"])).toEqual([]);
    if (language === "sk") expect(["spells", "powers", "cards"].flatMap((list) => lacking(list, ["acc"]))).toEqual([]);
    expect([...forms.keys()].filter((name) => !catalogueFor(language).names.has(name))).toEqual([]);
  });

  test("fit, and never stand for two things in one list", () => {
    expect(Object.values(names).filter((name) => name.length > LIMITS.nameLength)).toEqual([]);
    for (const entries of packs.flatMap(({ content }) => Object.values(content))) {
      const spellings = entries.flatMap(({ name }) => [...new Set([fold(name), fold(names[name] ?? name)])]);
      expect(spellings.filter((each, index) => spellings.indexOf(each) !== index)).toEqual([]);
    }
  });
});

test.each(LANGUAGES.slice(1))("the starter packs' descriptions are all in %s, and fit a menu's entry", (language) => {
  const translated: Record<string, string> = JSON.parse(filesIn(`locales/${language}`, "descriptions.json")[0]);
  const entries = RULE_SETS.flatMap((rules) => Object.values(starterPack(rules).content).flat());
  const originals = new Set(entries.map(({ description }) => description));
  expect(Object.keys(translated).sort()).toEqual([...originals].sort());
  expect(Object.values(translated).filter((text) => text.length > LIMITS.descriptionLength)).toEqual([]);
});
