import AdmZip from "adm-zip";
import sax from "sax";
import { unreadable } from "../model/unreadable.ts";

/** A sheet of 2,000 stat blocks takes about 2 MB. */
const MOST_UNPACKED_MB = 10;
/** Far more than any spreadsheet writes. */
const DEEPEST = 100;
/** Excel's own limit for a cell. */
const LONGEST_CELL = 32_767;
/** The parser gathers a text letter by letter, and hands it over only between two pieces. */
const PIECE = 2 ** 16;

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements are named without their namespace, which programs choose freely. */
export interface XmlVisitor {
  open?(element: string, attributes: Attributes): void;
  /** `text` is what stands after the element's last child, or all its text if it has none. */
  close?(element: string, text: string): void;
}

/** A zip archive of XML files, which is never unpacked beyond a limit. */
export class Archive {
  readonly paths: readonly string[];
  private readonly files: ReadonlyMap<string, AdmZip.IZipEntry>;
  /** Several names may point at one file, so what is really unpacked is counted too. */
  private unpacked = 0;

  constructor(bytes: Uint8Array) {
    const entries = orDamaged(() => new AdmZip(Buffer.from(bytes)).getEntries());
    checkSize(entries.reduce((sum, { header }) => sum + header.size, 0));
    this.files = new Map(entries.map((entry) => [entry.entryName.replaceAll("\\", "/").toLowerCase(), entry]));
    this.paths = [...this.files.keys()];
  }

  visit(path: string, visitor: XmlVisitor): void {
    const file = this.files.get(path.toLowerCase());
    if (!file) throw unreadable("pack-workbook-damaged");
    this.unpacked += file.header.size;
    checkSize(this.unpacked);
    const parser = sax.parser(true);
    let [text, depth] = ["", 0];
    parser.onerror = (error) => {
      throw error;
    };
    parser.onopentag = ({ name, attributes }: sax.Tag) => {
      [text, depth] = ["", depth + 1];
      if (depth > DEEPEST) throw new RangeError("Nested too deeply");
      visitor.open?.(
        localName(name),
        Object.fromEntries(Object.entries(attributes).map(([key, value]) => [localName(key), value])),
      );
    };
    parser.ontext = parser.oncdata = (more) => {
      text = (text + more).slice(0, LONGEST_CELL);
    };
    parser.onclosetag = (name) => {
      depth -= 1;
      visitor.close?.(localName(name), text);
    };
    // The library unpacks no more than a file says it holds, and checks its checksum.
    orDamaged(() => {
      const xml = file.getData().toString();
      for (let at = 0; at < xml.length; at += PIECE) parser.write(xml.slice(at, at + PIECE));
      parser.close();
    });
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function checkSize(bytes: number): void {
  if (bytes > MOST_UNPACKED_MB * 2 ** 20) throw unreadable("pack-workbook-too-large", { most: MOST_UNPACKED_MB });
}

/** Neither library has a kind of error of its own. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw unreadable("pack-workbook-damaged");
  }
}
