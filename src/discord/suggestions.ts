import type { Suggestion } from "../commands/core/options.ts";
import type { Call } from "../engine/request.ts";
import { shorten } from "./payload.ts";

const LONGEST_LABEL = 100;
/** A label that is more than a name has one of these. A mere name is found in any language. */
const DECORATION = /[(,:…]/;
/** A chance may have changed since its label was picked, so it and all after it do not count. */
const FROM_CHANCE = /(?<=[( ])\d+\s?%.*$|…$/;

type Suggest = (call: Call, focused: string) => Promise<readonly Suggestion[]>;

export function shownLabel(label: string): string {
  return shorten(label, LONGEST_LABEL);
}

/** A client may send the label of a picked suggestion in place of its value. This puts the values back. */
export async function withValues<C extends Call>(call: C, suggest: Suggest): Promise<C> {
  const options = { ...call.options };
  for (const [option, sent] of Object.entries(options)) {
    if (typeof sent !== "string" || !DECORATION.test(sent)) continue;
    const stem = stemOf(sent);
    const offered = await suggest({ name: call.name, options: { ...options, [option]: stem } }, option);
    const picked =
      offered.find(({ value }) => value === sent) ??
      offered.find(({ label }) => label === sent) ??
      offered.find(({ label }) => stemOf(shownLabel(label)) === stem);
    if (picked) options[option] = picked.value;
  }
  return { ...call, options };
}

function stemOf(label: string): string {
  return label.replace(FROM_CHANCE, "");
}
