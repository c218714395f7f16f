// Lets Node load `src` itself, because Vitest's loader makes a lookup of every call from one module to another.
// Sucrase leaves each line where it is, so a stack trace needs no source map.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transform } from "sucrase";

// Node loads this file again as the hook, in a thread of its own.
if (isMainThread) register(import.meta.url);

export function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { code } = transform(readFileSync(new URL(url), "utf8"), {
    transforms: ["typescript"],
    disableESTransforms: true,
  });
  return { format: "module", source: code, shortCircuit: true };
}
