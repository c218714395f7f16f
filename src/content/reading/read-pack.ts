import { isDeepStrictEqual } from "node:util";
import type { Attachment } from "../../engine/game/request.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { RULE_SETS, ruleSetNamed } from "../../rules/index.ts";
import { checkLists, type Outline } from "../checks/lists.ts";
import { fieldsAmong } from "../checks/lookalikes.ts";
import { Problems } from "../checks/problems.ts";
import type { Translate } from "../checks/references.ts";
import { openFile } from "../formats/file.ts";
import { libraryOf } from "../library.ts";
import { excerpt } from "../model/spelling.ts";
import { Unreadable, unreadable } from "../model/unreadable.ts";
import { contentOf, type Pack } from "../pack.ts";
import { outlineDocument, ruleSetMeant } from "./document.ts";
import { outlineTable } from "./table.ts";
import { tableNameOf } from "./table-name.ts";

export interface ReadOptions {
  /** The game that a table is for. A YAML or JSON pack names its own. */
  readonly rules?: string;
  /** Takes the place of the name that the file gives its pack. */
  readonly name?: string;
  /** The server's packs, whose entries this one may refer to. */
  readonly installed: readonly Pack[];
  /** The file takes the place of no pack, as when it holds somebody's characters. */
  readonly replacesNothing?: boolean;
  /** Lets a reference use the name that the reader sees for an entry of the starter pack. */
  readonly translate?: Translate;
}

/** Any bytes give either a pack, with notes on how it was read, or a heading and a list of all that is wrong. */
export function readPack(file: Attachment, options: ReadOptions): { pack: Pack; notes: Phrase[] } | Refusal {
  const problems = new Problems();
  try {
    const { notes, isTable, ...outline } = outlineFile(file, options, problems);
    const { rules } = outline;
    const name = options.name ?? outline.name;
    const old = options.replacesNothing ? undefined : byName(name, options.installed);
    if (old && isTable && old.rules !== rules.name) {
      return refuse("packs-other-game", { name: old.name, game: say(`game-${old.rules}`) });
    }
    // A table can hold only creatures, so the rest of the pack that it replaces stays.
    const rest = old && isTable ? { ...old, content: { ...old.content, creatures: [] } } : undefined;
    const staying = [...(rest ? [rest] : []), ...options.installed.filter((pack) => pack !== old)];
    const lists = checkLists(outline, libraryOf(rules, staying), problems, options.translate);
    const own = { name, rules: rules.name, content: contentOf(rules, (list) => lists.get(list) ?? []) };
    const faults = problems.count === 0 ? newFaultsOf(rules, own, old, staying) : [];
    for (const { path, phrase } of faults) problems.report(undefined, path, () => phrase);
    const pack = rest
      ? { ...rest, name, content: { ...rest.content, creatures: own.content.creatures } }
      : { ...own, ...(outline.open && { open: true }) };
    if (problems.count === 0) return { pack, notes };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    problems.report(error.line, [], () => error.phrase);
  }
  return problems.refusal(say("pack-refused", { file: excerpt(file.name), count: problems.count }));
}

/** What the old pack had wrong already is let through, since a check may be newer than a pack that is added to. */
function newFaultsOf(rules: RuleSet, pack: Pack, old: Pack | undefined, staying: readonly Pack[]) {
  const faultsOf = (each: Pack) => rules.checkContent?.(each.content, libraryOf(rules, [each, ...staying])) ?? [];
  const faults = faultsOf(pack);
  const known = faults.length > 0 && old?.rules === pack.rules ? faultsOf(old) : [];
  return faults.filter((fault) => !known.some((each) => isDeepStrictEqual(each, fault)));
}

function outlineFile(
  file: Attachment,
  options: ReadOptions,
  problems: Problems,
): Outline & { notes: Phrase[]; isTable?: true } {
  if (file.bytes.length > LIMITS.fileBytes) throw unreadable("pack-too-large", { most: LIMITS.fileBytes / 2 ** 20 });
  const asked = options.rules ? ruleSetMeant(options.rules) : undefined;
  const opened = openFile(file);
  if ("tree" in opened) return { ...outlineDocument(opened.tree, asked, problems.report), notes: [...opened.notes] };
  problems.unit = "row";
  const old = options.replacesNothing
    ? undefined
    : byName(options.name ?? tableNameOf(file.name, [], options.installed), options.installed);
  const rules = asked ?? (old ? ruleSetNamed(old.rules) : RULE_SETS[0]);
  const sheet = opened.read((cells) => fieldsAmong(cells, rules));
  return {
    ...outlineTable(sheet, { name: file.name, installed: options.installed }, rules, problems.report),
    isTable: true,
  };
}
