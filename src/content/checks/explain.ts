import type * as z from "zod";
import { listOf, oneOf, type Phrase, say } from "../../engine/phrase.ts";
import type { Shape } from "../model/shape.ts";
import { excerpt } from "../model/spelling.ts";
import type { Path } from "../model/tree.ts";
import { isAmbiguousNumber } from "../model/values.ts";
import { suggesting } from "./problems.ts";

/** A place where a schema is not met. Without a phrase, the value there is not what its shape allows. */
interface Violation {
  readonly path: Path;
  readonly phrase?: Phrase;
}

export function violationsOf(issues: readonly z.core.$ZodIssue[], within: Path = []): Violation[] {
  return issues.flatMap((issue): Violation[] => {
    const path = [...within, ...issue.path.map((step) => (typeof step === "number" ? step : String(step)))];
    if (issue.code === "custom") return [{ path, phrase: issue.params?.phrase }];
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => ({ path: [...path, key], phrase: say("pack-misplaced-field") }));
    }
    if (issue.code !== "invalid_union") return [{ path }];
    // The alternative with the fewest faults is most likely the one that was meant.
    const [closest] = issue.errors.map((each) => violationsOf(each, path)).sort((a, b) => a.length - b.length);
    return closest ?? [{ path }];
  });
}

/** Says what stands in a place, and what could. */
export function explain(value: unknown, shape: Shape | undefined, path: Path): Phrase {
  if (!shape) return say("pack-misplaced-field");
  const wanted = { allowed: allowed(shape) };
  if (value === undefined) {
    return typeof path.at(-1) === "number" ? say("pack-empty-item", wanted) : say("pack-missing", wanted);
  }
  if (typeof value === "object") return say("pack-wrong-kind", wanted);
  const found = excerpt(String(value));
  if (shape.kind === "number" && isAmbiguousNumber(found)) {
    return say("pack-ambiguous-number", { found, small: found.slice(0, -4), large: found.replace(/[.,]/, "") });
  }
  const nearest = shape.kind === "word" ? shape.lexicon.nearest(found) : undefined;
  return suggesting(say("pack-wrong-value", { found, ...wanted }), nearest);
}

export function allowed(shape: Shape): Phrase {
  switch (shape.kind) {
    case "text":
      return shape.most === undefined ? say("pack-allowed-name") : say("pack-allowed-text", { most: shape.most });
    case "number":
      return say("pack-allowed-number", { least: String(shape.least ?? 0), most: String(shape.most ?? "∞") });
    case "flag":
      return shape.only ? say("plain", { text: "true" }) : say("pack-allowed-flag");
    case "word":
      return say("plain", { text: oneOf(shape.lexicon.words) });
    case "list":
      return say("pack-allowed-list", { least: shape.least, most: shape.most });
    case "legend":
      return say("pack-allowed-legend");
    case "fields":
      return say("pack-allowed-fields", { fields: listOf(shape.lexicon.words) });
  }
}
