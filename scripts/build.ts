// Bundles src into dist. Loading a few files rather than a thousand is most of what keeps the start quick.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { STARTERS } from "../src/content/starters.ts";
import { licencesOf } from "./licences.ts";

// These are native, or find files of their own. Every other library is bundled, and so is a development dependency.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const startersAsData: Plugin = {
  name: "starters",
  setup: ({ onLoad }) =>
    onLoad({ filter: /content.starters\.ts$/ }, () => ({
      contents: JSON.stringify({ STARTERS }),
      loader: "json",
    })),
};

rmSync("dist", { recursive: true, force: true });
const server = await build({
  entryPoints: { main: "src/main.ts", worker: "src/workers/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Node keeps a module's text in memory, in every thread that loads it. Names stay, for the log's stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  sourcemap: true,
  sourcesContent: false,
  // Its default build finds its own files in a way that a bundler cannot follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // discord.js uses zlib-sync only if it is installed.
  external: [...Object.keys(dependencies), "zlib-sync"],
  plugins: [startersAsData],
  metafile: true,
  // The CommonJS packages in the bundle ask for Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
});

const page = await build({
  entryPoints: [
    { in: "src/web/page/index.html", out: "index" },
    { in: "src/web/page/main.tsx", out: "page" },
    { in: "src/web/page/page.css", out: "page" },
    { in: "src/web/page/editor/editor.css", out: "editor" },
  ],
  outdir: "dist/page",
  bundle: true,
  // What only a GM needs is loaded only by a GM.
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".html": "copy" },
  metafile: true,
});

writeFileSync("dist/licences.txt", licencesOf([server, page].flatMap(({ metafile }) => Object.keys(metafile.inputs))));
