import type { RuleSet } from "../../engine/game/rule-set.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { explainNoHeader, fieldsAmong } from "../checks/lookalikes.ts";
import { isHeader, MOST_TITLES, numbersIn, type Row } from "../formats/rows.ts";
import { excerpt } from "../model/spelling.ts";

export interface Table {
  readonly header: Row;
  readonly body: Row[];
}

interface Layout {
  readonly tables: readonly Table[];
  /** The rows above a header, and the headings within a table. */
  readonly titles: readonly Row[];
  readonly notes: readonly Phrase[];
}

/** Finds the tables of creatures among a file's rows. Each header starts one, whose columns may be in any order. */
export function layoutOf(allRows: readonly Row[], rules: RuleSet): Layout {
  const score = (cells: readonly string[]) => fieldsAmong(cells, rules);
  const { rows, notes } = withoutOtherTables(allRows, (cells) => score(cells) < 2);
  const tables: Table[] = [];
  const titles: Row[] = [];
  for (const row of rows) {
    const table = tables.at(-1);
    if (!table && titles.length > MOST_TITLES) break;
    if (!isHeader(row.cells, score)) {
      (table && !row.isTitle ? table.body : titles).push(row);
      continue;
    }
    if (table) {
      const lastCreature = table.body.findLastIndex(({ cells }) => !isWordsAlone(cells));
      // A title may mention some fields. Of two such rows with no creature between them, the header names more.
      if (lastCreature < 0 && score(row.cells) < score(table.header.cells)) {
        table.body.push(row);
        continue;
      }
      if (lastCreature < 0) titles.push(...tables.splice(-1).map(({ header }) => header));
      titles.push(...table.body.splice(lastCreature + 1));
    }
    tables.push({ header: row, body: [] });
  }
  if (tables.length === 0) throw explainNoHeader(allRows, rules);
  return { tables, titles, notes };
}

function isWordsAlone(cells: readonly string[]): boolean {
  return cells.filter(Boolean).length === 1 && numbersIn(cells).length === 0;
}

/** Markdown marks its headers, so a table of loot or of anything else can be told from rows of creatures. */
function withoutOtherTables(
  all: readonly Row[],
  namesNoFields: (cells: readonly string[]) => boolean,
): { rows: Row[]; notes: Phrase[] } {
  const notes: Phrase[] = [];
  let isOther = false;
  const rows = all.filter(({ line, cells, isHeader }) => {
    if (isHeader) isOther = namesNoFields(cells) && numbersIn(cells).length === 0;
    if (isHeader && isOther) {
      notes.push(say("pack-note-other-table", { row: String(line), found: excerpt(cells.filter(Boolean).join(", ")) }));
    }
    return !isOther;
  });
  return { rows, notes };
}
