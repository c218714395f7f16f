import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { withQuickSpreads } from "./scripts/spreads.ts";

const SOURCES = fileURLToPath(new URL("src/", import.meta.url));

export default defineConfig({
  // The tests run the sources as the build has them.
  plugins: [
    {
      name: "quick-spreads",
      transform: (code, id) => (id.startsWith(SOURCES) ? { code: withQuickSpreads(code), map: null } : undefined),
    },
  ],
  test: {
    include: ["tests/**/*.test.ts"],
    // Loading the sources afresh for each file would take longer than most files do.
    isolate: false,
    // Many tests wait for a bot, which leaves its core free.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
