import type { RuleSet } from "../../engine/game/rule-set.ts";
import { checkName, fold } from "../../engine/names.ts";
import { type Key, oneOf, say } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { matchFields } from "../checks/fields.ts";
import type { Outline } from "../checks/lists.ts";
import { type Report, suggesting } from "../checks/problems.ts";
import { type Shape, shapeAt, shapeOf } from "../model/shape.ts";
import { cutIfHuge, excerpt, Lexicon, tidy, YES_OR_NO } from "../model/spelling.ts";
import type { Field, Fields, Tree } from "../model/tree.ts";
import { Unreadable, unreadable } from "../model/unreadable.ts";
import { readNumber } from "../model/values.ts";
import { PACK_VERSION } from "../pack.ts";
import { isRemarks } from "./table-extras.ts";

const HEAD = ["pack", "version", "rules", "open"];
/** These are for editors and for people. */
const ABOUT_THE_FILE = /^(?:\$schema|authors?|licen[cs]e|source)$/;

const RECORD_FIELDS = ["seeds", "entries"];

/** Reads the top level of a YAML or JSON pack. `asked` is the rule set that came with the command, if any did. */
export function outlineDocument(tree: Tree, asked: RuleSet | undefined, report: Report): Outline {
  if (!("fields" in tree)) throw unreadable("pack-not-a-pack", { looks: say(likenessOf(tree)) });
  const keys = tree.fields.map(({ key }) => key);
  if (RECORD_FIELDS.every((field) => keys.includes(field))) throw unreadable("pack-is-record");
  const fields = tree.fields.filter(({ key }) => !ABOUT_THE_FILE.test(fold(excerpt(key))) && !isRemarks(key));
  const head = matchFields(fields, new Lexicon(HEAD), [], () => undefined);
  checkVersion(head.get("version"), report);
  const rules = rulesOf(head.get("rules"), asked, report);
  const known = matchFields(fields, new Lexicon([...HEAD, ...Object.keys(rules.format)]), [], report);
  const lists = [...known].flatMap(([name, field]): [string, Tree[]][] => {
    const shape = rules.format[name] && shapeOf(rules.format[name].entry);
    return shape ? [[name, entriesOf(field, report).map((entry) => withoutRemarks(entry, shape))]] : [];
  });
  return {
    name: nameOf(known.get("pack"), tree.line, report),
    rules,
    open: isOpen(known.get("open"), report),
    lists: new Map(lists),
  };
}

function likenessOf(tree: Exclude<Tree, Fields>): Key {
  if ("items" in tree) return "pack-document-is-list";
  return /(?:[,;\t|] ?\d+){2}/.test(tree.text) ? "pack-document-is-table" : "pack-document-is-text";
}

/** An author's notes to themselves are as good as comments. */
function withoutRemarks(tree: Tree, shape: Shape | undefined): Tree {
  if ("items" in tree) return { ...tree, items: tree.items.map((item) => withoutRemarks(item, shapeAt(shape, [0]))) };
  if ("text" in tree || shape?.kind !== "fields") return tree;
  const fields = tree.fields.flatMap((field) => {
    const name = shape.lexicon.meant(field.key);
    if (name === undefined) return isRemarks(field.key) ? [] : field;
    return { ...field, value: withoutRemarks(field.value, shape.fields.get(name)) };
  });
  return { ...tree, fields };
}

export function ruleSetMeant(typed: string, line?: number): RuleSet {
  const lexicon = new Lexicon(RULE_SETS.map(({ name }) => name));
  const rules = RULE_SETS.find(({ name }) => name === lexicon.meant(typed));
  if (rules) return rules;
  const problem = say("pack-unknown-rules", { found: excerpt(typed), games: oneOf(lexicon.words) });
  throw new Unreadable(suggesting(problem, lexicon.nearest(typed)), line);
}

function textOf(field: Field | undefined): string {
  return field && "text" in field.value ? tidy(field.value.text) : "";
}

/** A newer pack is refused for that alone: whatever else seems wrong with it may be right in its version. */
function checkVersion(field: Field | undefined, report: Report): void {
  if (!field || ("text" in field.value && !textOf(field))) return;
  const version = readNumber(textOf(field)) ?? 0;
  const args = { found: excerpt(textOf(field)), newest: PACK_VERSION };
  if (version > PACK_VERSION) throw unreadable("pack-newer-version", args, field.line);
  if (version < 1) report(field.line, ["version"], () => say("pack-bad-version", args));
}

function rulesOf(field: Field | undefined, asked: RuleSet | undefined, report: Report): RuleSet {
  const typed = textOf(field);
  const rules = typed ? ruleSetMeant(typed, field?.line) : asked;
  if (!rules) throw unreadable("pack-no-rules", { games: oneOf(RULE_SETS.map(({ name }) => name)) }, field?.line);
  if (asked && asked !== rules) {
    report(field?.line, ["rules"], () => say("pack-other-rules", { own: rules.name, asked: asked.name }));
  }
  return rules;
}

function nameOf(field: Field | undefined, firstLine: number, report: Report): string {
  const name = cutIfHuge(textOf(field)).normalize();
  const phrases = name ? (checkName(name)?.phrases ?? []) : [say("pack-no-name")];
  for (const phrase of phrases) report(field?.line ?? firstLine, ["pack"], () => phrase);
  return name;
}

function isOpen(field: Field | undefined, report: Report): boolean {
  const answer = textOf(field) ? YES_OR_NO.meant(textOf(field)) : "no";
  if (!answer) report(field?.line, ["open"], () => say("pack-bad-open"));
  return answer === "yes";
}

function entriesOf({ key, line, value }: Field, report: Report): readonly Tree[] {
  if ("items" in value) return value.items;
  if ("fields" in value || value.text) report(line, [key], () => say("pack-not-a-list"));
  return [];
}
