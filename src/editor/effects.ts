// What a trap does is typed as a line of text, as in `/gm terrain`.

import { isDeepStrictEqual } from "node:util";
import { readEffectText } from "../content/typed/effect-text.ts";
import { readEffects, type WrittenEffect } from "../engine/effects/effect-format.ts";
import { describeEffects } from "../engine/effects/effects.ts";
import type { Dab, Values } from "../engine/game/mapping.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Bench } from "./bench.ts";
import { effectFieldsOf } from "./fields.ts";

/** With its effects as a line, unless that line would not read back as the same effects. */
export function withEffectsAsText<D extends Dab>(bench: Bench, dab: D): D {
  const { rules, wording } = bench;
  const lines = effectFieldsOf(bench).flatMap((field) => {
    const written = dab.ground[field] as readonly WrittenEffect[] | undefined;
    if (!written) return [];
    const line = wording.plain(describeEffects(readEffects(written)));
    const read = readEffectText(line, rules.vocabulary);
    return !(read instanceof Refusal) && isDeepStrictEqual(read.effects, written) ? [[field, line]] : [];
  });
  return { ...dab, ground: { ...dab.ground, ...Object.fromEntries(lines) } };
}

export function withEffectsRead(bench: Bench, ground: Values): Values | Refusal {
  const read = { ...ground };
  for (const field of effectFieldsOf(bench)) {
    const line = ground[field];
    if (typeof line !== "string") continue;
    const typed = readEffectText(line, bench.rules.vocabulary);
    if (typed instanceof Refusal) return typed;
    read[field] = typed.effects;
  }
  return read;
}
