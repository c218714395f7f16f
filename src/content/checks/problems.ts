import { type Phrase, say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { excerpt } from "../model/spelling.ts";
import type { Path } from "../model/tree.ts";

const MOST_LISTED = 300;
/** Past this, looking for more only costs time. */
const MOST_COUNTED = 5000;

/** Takes a way to word the problem, since finding the nearest name is worth it only for those that get listed. */
export type Report = (line: number | undefined, path: Path, explain: () => Phrase) => void;

/** All that is wrong with one file or stat block. */
export class Problems {
  private readonly found: { line: number | undefined; path: Path; explain: () => Phrase }[] = [];

  /** What the numbers count. */
  unit: "line" | "row" = "line";

  readonly report: Report = (line, path, explain) => {
    if (!this.overflowing) this.found.push({ line, path, explain });
  };

  get count(): number {
    return this.found.length;
  }

  get overflowing(): boolean {
    return this.count >= MOST_COUNTED;
  }

  /** The heading, then the problems in the order of the file. */
  refusal(heading: Phrase): Refusal {
    const listed = this.found.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_LISTED);
    const phrases = listed.map(({ line, path, explain }) => this.place(line, path, explain()));
    const count = this.count - listed.length;
    const more = this.overflowing ? say("pack-countless-problems", { count }) : say("pack-more-problems", { count });
    return new Refusal([heading, ...phrases]).hint(count > 0 ? more : undefined);
  }

  private place(line: number | undefined, path: Path, what: Phrase): Phrase {
    const field = path.map((step) => (typeof step === "number" ? step + 1 : excerpt(step))).join(" › ");
    const problem = field ? say("pack-in-field", { field, problem: what }) : what;
    if (line === undefined) return problem;
    // As text, so that line 1200 gets no thousands separator.
    const args = { number: String(line), problem };
    return this.unit === "row" ? say("pack-in-row", args) : say("pack-in-line", args);
  }
}

/** Adds a guess at what was meant, if there is one. */
export function suggesting(problem: Phrase, nearest: string | undefined): Phrase {
  return nearest === undefined ? problem : say("pack-did-you-mean", { problem, nearest });
}
