import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER = ["tests/browser/*.test.ts"];
/** These start the built program. */
const PROGRAM = [
  "tests/{discord,operations}/**/*.test.ts",
  "tests/{promises,terminal/command-line,storage/killed-migration,workers/pool}.test.ts",
];

/** Tests that wait for other processes leave their cores free. */
const WAITING = { maxWorkers: 3 * availableParallelism(), sequence: { groupOrder: 1 } };
/** Every worker loads and optimises the rules for itself, so these get no more than one for each core. */
const COMPUTING = { maxWorkers: availableParallelism(), sequence: { groupOrder: 2 } };

export default defineConfig({
  test: {
    // Loading the sources afresh for each file would take longer than most files do.
    isolate: false,
    execArgv: [
      // Tests run much of the code a little, so that inlining it costs more than it gains.
      "--no-turbo-inlining",
      // No core is spare for the collector, but memory is.
      "--single-threaded-gc",
      "--min-semi-space-size=64",
      "--max-semi-space-size=64",
      // Node loads what is in `src` itself, which runs quicker.
      `--import=${new URL("tests/support/native-source.js", import.meta.url)}`,
    ],
    // The checkout may lie in a folder named `src` too.
    server: { deps: { external: [/\/src\/(?!.*\/tests\/).*\.ts$/] } },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          ...WAITING,
          name: "browser",
          include: BROWSER,
          globalSetup: "tests/browser/launch.ts",
          testTimeout: 600_000,
          expect: { poll: { timeout: 60_000, interval: 100 } },
        },
      },
      { extends: true, test: { ...WAITING, name: "program", include: PROGRAM } },
      {
        extends: true,
        test: { ...COMPUTING, name: "source", include: ["tests/**/*.test.ts"], exclude: [...BROWSER, ...PROGRAM] },
      },
    ],
  },
});
