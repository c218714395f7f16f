// Prints what a neighbour feels of each heavy input, against the bare bot of the same run.
import { HEAVY_INPUTS } from "../tests/support/heavy-inputs.ts";
import { underLoad } from "./load.ts";
import { beside } from "./neighbour.ts";
import { BARE } from "./rig.ts";
import { compare, repeat } from "./table.ts";

const bare = await underLoad(BARE);
const waits: Record<string, [number, number][]> = {};
const memory: typeof waits = {};
for (const input of HEAVY_INPUTS.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name))) {
  const runs = await repeat(() => beside(input));
  waits[input.name] = runs.map(({ neighbourMs }) => [neighbourMs, bare.median]);
  memory[input.name] = runs.map(({ megabytes }) => [megabytes, bare.megabytes]);
}
compare(["A neighbour's slowest answer (ms)", "The bare bot's median"], waits);
compare(["Peak memory (MB)", "The bare bot's"], memory);
