import { libraryOf } from "../content/library.ts";
import { type FieldsShape, shapeOf } from "../content/model/shape.ts";
import type { Pack } from "../content/pack.ts";
import type { Content } from "../engine/content.ts";
import type { Mapping } from "../engine/game/mapping.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import type { Language } from "../engine/language.ts";
import { byName, type Described } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import { parsePack } from "../guilds/packs.ts";
import { RULE_SETS } from "../rules/index.ts";
import type { StoredPack } from "../storage/tables/packs.ts";
import { digest } from "../views/control-id.ts";
import { Wording } from "../views/words/wording.ts";

/** What every job of the editor's is told of who asks. */
export interface Task {
  readonly rules: string;
  readonly language: Language;
  readonly installed: readonly StoredPack[];
}

/** One game with all of a server's packs, secrets included. */
export interface Bench {
  readonly rules: RuleSet;
  readonly mapping: Mapping;
  readonly packs: readonly Pack[];
  readonly library: Content;
  readonly wording: Wording;
}

export const EDITED_GAMES: readonly string[] = RULE_SETS.flatMap(({ name, mapping }) => (mapping ? name : []));

export function benchFor({ rules: game, language, installed }: Task): Bench {
  const rules = RULE_SETS.find(({ name }) => name === game);
  if (!rules?.mapping) throw new UserError(say("link-may-not"));
  const packs = installed.map(parsePack);
  const wording = new Wording(language).inGame(game);
  return { rules, mapping: rules.mapping, packs, library: libraryOf(rules, packs), wording };
}

/** The server's own pack that an entry of the library comes from. A starter's has none. */
export function packOf({ packs, rules }: Bench, list: string, name: string): Pack | undefined {
  return packs.find((pack) => pack.rules === rules.name && byName(name, pack.content[list] ?? []));
}

/** Stands for an entry just as it is. A draft may replace only the entries whose digests it was given. */
export function digestOfEntry(list: string, entry: Described): string {
  return digest([list, entry]);
}

export function shapeOfList({ rules }: Bench, list: string): FieldsShape {
  const format = rules.format[list];
  if (!format) throw new Error(`A game with maps has no ${list}`);
  return shapeOf(format.entry);
}
