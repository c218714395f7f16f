// Bundles src into dist. Loading a few files rather than a thousand is most of what keeps the start quick.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { starterPack } from "../src/content/library.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { withQuickSpreads } from "./spreads.ts";

const starters = Object.fromEntries(RULE_SETS.map((rules) => [rules.name, JSON.stringify(starterPack(rules))]));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { main: "src/main.ts", worker: "src/workers/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  sourcemap: true,
  sourcesContent: false,
  define: { BUILT_STARTERS: JSON.stringify(starters) },
  plugins: [
    {
      name: "quick-spreads",
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.ts$/ }, ({ path }) => ({
          contents: withQuickSpreads(readFileSync(path, "utf8")),
          loader: "ts",
        })),
    },
  ],
  // These are native, or find files of their own.
  external: ["@napi-rs/canvas", "better-sqlite3", "pino", "prom-client", "tinypool", "zlib-sync"],
  // The CommonJS packages in the bundle ask for Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
});
