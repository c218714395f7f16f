import { posix } from "node:path";
import { firstOf, listOf, say } from "../../engine/phrase.ts";
import { excerpt } from "../model/spelling.ts";
import { unreadable } from "../model/unreadable.ts";
import { Archive, isOn } from "./archive.ts";
import { type CellContext, stringsOf, stylesOf } from "./cells.ts";
import { kindOfArchive } from "./file-kinds.ts";
import { MOST_TITLES, type Score, type Sheet, sheetOf } from "./rows.ts";
import { readWorksheet } from "./worksheet.ts";

// The libraries for this fill in every empty cell up to the last one, which a few bytes can put billions of cells
// away, and take `#REF!` for an empty cell.

const USUAL_BOOK = "xl/workbook.xml";
const MOST_NAMED = 5;

interface Tab {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

/** How one file of the archive points at another. `type` is the last word of its kind, such as `worksheet`. */
interface Link {
  readonly id: string | undefined;
  readonly type: string;
  readonly path: string;
}

export function isArchive(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString("hex") === "504b0304";
}

/** The sheet of an `.xlsx` file that has the best header, and among equals the first. */
export function readWorkbook(bytes: Uint8Array, score: Score): Sheet {
  const archive = new Archive(bytes);
  const { tabs, context } = contentsOf(archive);
  const filled: Tab[] = [];
  let best: { tab: Tab; sheet: Sheet; score: number } | undefined;
  for (const tab of tabs) {
    const sheet = readWorksheet(archive, tab.path, context, score);
    if (sheet.rows.length === 0) continue;
    filled.push(tab);
    const scores = tab.isHidden ? [] : sheet.rows.slice(0, MOST_TITLES + 1).map(({ cells }) => score(cells));
    const found = { tab, sheet, score: Math.max(0, ...scores) };
    if (!best || found.score > best.score) best = found;
  }
  if (!best) throw unreadable("pack-empty-file");
  const { tab, sheet } = best;
  const others = filled.filter((each) => each !== tab).map(({ name }) => name);
  const note = say("pack-note-sheets", { found: tab.name, skipped: listOf(firstOf(others, MOST_NAMED)) });
  return sheetOf(sheet.rows, others.length > 0 ? [note, ...sheet.notes] : sheet.notes);
}

function contentsOf(archive: Archive): { tabs: Tab[]; context: CellContext } {
  const book = linksOf(archive, "").find(({ type }) => type === "officeDocument")?.path ?? USUAL_BOOK;
  const kind = kindOfArchive(archive.paths);
  if (kind === "document" || !book.endsWith(".xml") || !archive.has(book)) throw unreadable(`pack-is-${kind}`);
  const links = linksOf(archive, book);
  const sheets = new Map(links.filter(({ type }) => type === "worksheet").map(({ id, path }) => [id, path]));
  const tabs: Tab[] = [];
  let isUncalculated = false;
  archive.visit(book, {
    open(element, { id, name = "", state = "visible", fullCalcOnLoad }) {
      const path = element === "sheet" && sheets.get(id);
      if (path) tabs.push({ name: excerpt(name), path, isHidden: state !== "visible" });
      if (element === "calcPr") isUncalculated = isOn(fullCalcOnLoad);
    },
  });
  if (tabs.length === 0) throw unreadable("pack-workbook-damaged");
  const [strings, styles] = ["sharedStrings", "styles"].map((wanted) => links.find(({ type }) => type === wanted));
  const context = {
    strings: strings ? stringsOf(archive, strings.path) : [],
    styles: styles ? stylesOf(archive, styles.path) : [],
    isUncalculated,
  };
  return { tabs, context };
}

/** The links of one file, or with an empty `source` those of the archive itself. */
function linksOf(archive: Archive, source: string): Link[] {
  const folder = posix.dirname(`/${source}`);
  const list = posix.join(folder, "_rels", `${posix.basename(source)}.rels`).slice(1);
  const links: Link[] = [];
  if (!archive.has(list)) return links;
  archive.visit(list, {
    open(_, { Id: id, Type, Target }) {
      if (!Type || !Target) return;
      links.push({
        id,
        type: posix.basename(Type),
        path: posix.resolve(folder, Target.replaceAll("\\", "/")).slice(1),
      });
    },
  });
  return links;
}
