// Prints what a neighbour feels of each heavy input, against the bare bot of the same run.
import { HEAVY_INPUTS } from "../tests/support/heavy-inputs.ts";
import { underLoad } from "./measures.ts";
import { beside } from "./neighbour.ts";
import { BARE, median } from "./rig.ts";

const RUNS = Number(process.env.RUNS ?? 3);
const MOST = { times: 100, memory: 4 };

const bare = await underLoad(BARE);
console.log(`The bare bot's median is ${bare.median.toFixed(2)} ms, and its memory ${bare.megabytes.toFixed(0)} MB.\n`);
console.log("| Beside | Neighbour's slowest (ms) | Ratio | Peak memory (MB) | Ratio | Its own slowest (ms) | Met |");
console.log("|---|--:|--:|--:|--:|--:|---|");
for (const input of HEAVY_INPUTS.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name))) {
  const runs: Awaited<ReturnType<typeof beside>>[] = [];
  while (runs.length < RUNS) runs.push(await beside(input));
  const [ms, megabytes, own] = (["neighbourMs", "megabytes", "ownMs"] as const).map((of) =>
    median(runs.map((run) => run[of])),
  );
  const [times, memory] = [ms / bare.median, megabytes / bare.megabytes];
  const figures = [ms.toFixed(0), times.toFixed(0), megabytes.toFixed(0), memory.toFixed(1), own.toFixed(0)];
  console.log(
    `| ${[input.name, ...figures, times <= MOST.times && memory < MOST.memory ? "yes" : "no"].join(" | ")} |`,
  );
}
