// Prints what players wait for under the load that Discord allows, against the bare bot of the same run.
import { cpus } from "node:os";
import { PER_SECOND, underLoad } from "./load.ts";
import { BARE, KHUMAAR } from "./rig.ts";
import { compare, figure, median, RUNS, repeat } from "./table.ts";

const runs = await repeat(async () => ({ bare: await underLoad(BARE), ours: await underLoad(KHUMAAR) }));
const pairsOf = (of: "median" | "p99" | "megabytes") => runs.map(({ ours, bare }) => [ours[of], bare[of]] as const);
compare(["Khumaar", "The bare bot"], {
  "First response, median (ms)": pairsOf("median"),
  "First response, 99th percentile (ms)": pairsOf("p99"),
  "Resident memory, with workers (MB)": pairsOf("megabytes"),
});

const usual = (of: "perSecond" | "withMap") => median(runs.map(({ ours }) => ours[of]));
console.log(`Of ${PER_SECOND} commands a second, ${figure(usual("perSecond"))} were sent and accepted.
${figure(100 * usual("withMap"))}% of the turns carried their map.
These are medians of ${RUNS} runs, on ${cpus().length} × ${cpus()[0].model} with Node ${process.version}.
`);
