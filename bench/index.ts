import { cpus } from "node:os";
import { withLongFight, withOpenFights } from "./databases.ts";
import {
  commandMs,
  drawingMs,
  inFightMs,
  picturedPerSecond,
  readyMs,
  simulatedPerSecond,
  underLoad,
} from "./measures.ts";
import { BARE, fsyncMs, KHUMAAR, median, withBot } from "./rig.ts";

const PAIRS = Number(process.env.PAIRS ?? 3);

interface Row {
  readonly target: string;
  readonly pairs: [ours: number, theirs: number][];
}

const rows = new Map<string, Row>();
function note(measure: string, target: string, ours: number, theirs: number): void {
  const row = rows.get(measure) ?? { target, pairs: [] };
  rows.set(measure, row);
  row.pairs.push([ours, theirs]);
}

console.error("Filling the databases…");
const user = await withBot(BARE, undefined, async (rig) => rig.user(0).id);
const [many, few] = [await withOpenFights(10_000), await withOpenFights(1000)];
const [long, short] = [await withLongFight(2000, user), await withLongFight(200, user)];

const loads = [];
const fsyncs = [];
for (let pair = 1; pair <= PAIRS; pair += 1) {
  console.error(`Pair ${pair} of ${PAIRS}…`);
  const [bare, ours, fsync] = [await underLoad(BARE), await underLoad(KHUMAAR), fsyncMs()];
  loads.push(ours);
  fsyncs.push(fsync);
  note("Turns a second at which nine in ten carry their map", "≥ 0.05", await picturedPerSecond(), bare.perSecond);
  note("Commands a second when pictures give way, 32 channels", "≥ 0.3", ours.perSecond, bare.perSecond);
  note("First response, median, one user, maps as text (ms)", "≤ 3", ours.median - fsync, bare.median);
  note("First response, 99th percentile, 32 users (ms)", "≤ 3", ours.p99 - fsync, bare.p99);
  note("Resident memory after the load, with workers (MB)", "≤ 2", ours.megabytes, bare.megabytes);
  note("Time until ready, 10,000 open fights (ms)", "≤ 1.5", await readyMs(KHUMAAR, many), await readyMs(BARE));
  note("A command, 10,000 open fights against 1,000 (ms)", "≤ 1.25", await commandMs(many), await commandMs(few));
  for (const line of ["/pass", "/undo"]) {
    const [late, early] = [await inFightMs(long, line), await inFightMs(short, line)];
    note(`${line}, 2,000 commands in against 200 (ms)`, "≤ 1.25", late.later, early.later);
    note(`${line}, the same, first after a restart (ms)`, "≤ 1.25", late.first, early.first);
  }
  note("Simulated quest commands a second", "≥ 20", simulatedPerSecond("quest"), bare.perSecond);
  note("Simulated seals commands a second", "≥ 7", simulatedPerSecond("seals"), bare.perSecond);
}

const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en");
console.log("| Measure | Khumaar | Against | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|");
for (const [measure, { target, pairs }] of rows) {
  const ratio = median(pairs.map(([ours, theirs]) => ours / theirs));
  const bound = Number(target.slice(2));
  const isMet = target.startsWith("≥") ? ratio >= bound : ratio <= bound;
  const figures = [median(pairs.map(([ours]) => ours)), median(pairs.map(([, theirs]) => theirs)), ratio].map(figure);
  console.log(`| ${[measure, ...figures, target, isMet ? "yes" : "no"].join(" | ")} |`);
}
const usual = (of: keyof (typeof loads)[number]) => median(loads.map((load) => load[of]));
console.log(`
Medians of ${PAIRS} pairs, on ${cpus().length} × ${cpus()[0].model} with Node ${process.version}.
One fsync takes ${figure(median(fsyncs))} ms, and is taken off both of Khumaar's response times.
A map takes ${figure(await drawingMs())} ms to draw.
Under load ${figure(usual("accepted") * 100)}% of the commands were accepted, and only those are counted.
Each channel got ${figure(usual("writesPerSecond"))} tracker writes a second, where the stand-in allows 1, and the last picture came ${figure(usual("catchUpSeconds"))} s after the load.`);
