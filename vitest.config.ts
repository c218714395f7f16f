import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Tests run much of the code a little, so compiling it well costs more than it gains. Later Nodes have no such budget. */
const OPTIMISE_LESS = [
  "--no-turbo-inlining",
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
];
/** There is no core to spare for collecting garbage, but there is memory. */
const COLLECT_LESS = [
  "--single-threaded-gc",
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=512",
];

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/browser/launch.ts",
    // Loading the sources afresh for each file would take longer than most files do.
    isolate: false,
    // Many tests wait for a bot, which leaves a core free. But each worker loads and optimises the sources for itself.
    maxWorkers: availableParallelism() + 1,
    execArgv: [...OPTIMISE_LESS, ...COLLECT_LESS],
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
