import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Loading the sources afresh for each file would take longer than most files do.
    isolate: false,
    // Node loads what is in `src` itself, which runs quicker. The checkout may lie in a folder of that name too.
    execArgv: ["--import", new URL("tests/support/native-source.js", import.meta.url).href],
    server: { deps: { external: [/\/src\/(?!.*\/tests\/).*\.ts$/] } },
    // Many tests wait for a bot, which leaves its core free.
    maxWorkers: 2 * availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "node", include: ["tests/**/*.test.ts"], exclude: ["tests/browser/**"] } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/*.test.ts"],
          globalSetup: "tests/browser/launch.ts",
          testTimeout: 600_000,
          expect: { poll: { timeout: 60_000, interval: 100 } },
        },
      },
    ],
  },
});
