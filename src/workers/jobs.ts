import type { Pack } from "../content/pack.ts";
import { readPack } from "../content/read-pack.ts";
import { writePack } from "../content/write-pack.ts";
import type { Language } from "../engine/language.ts";
import type { Phrase } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Attachment } from "../engine/request.ts";
import { orThrow } from "../engine/user-error.ts";
import { playSlice } from "../fights/autopilot.ts";
import type { RunTrial } from "../fights/fitting.ts";
import { playTrial } from "../fights/fitting.ts";
import { workOutHint } from "../fights/hint.ts";
import { listOptions } from "../fights/options.ts";
import type { Extension, PackFileFormat } from "../guilds/packs.ts";
import { extendedPack, parsePack, storedPack } from "../guilds/packs.ts";
import type { StoredPack } from "../storage/packs.ts";
import { describePack } from "../views/saved.ts";
import { Wording } from "../views/wording.ts";
import { draw } from "./drawing.ts";
import { simulateSlice } from "./odds.ts";

interface Upload {
  readonly file: Attachment;
  /** The game that a table is for. */
  readonly rules: string | undefined;
  /** The pack's name, if the user gave one. */
  readonly name?: string;
  readonly language: Language;
  /** The server's packs, whose entries the file may refer to. */
  readonly installed: readonly StoredPack[];
}

/** A pack as it is stored, and what it holds in words. Text crosses between threads far quicker than objects do. */
export interface PackResult {
  readonly pack: StoredPack;
  readonly summary: Phrase;
}

/** All that may take long. Inputs and results are plain data, and a job that refuses throws a `UserError`. */
export const JOBS = {
  autopilot: playSlice,
  odds: simulateSlice,
  trial: playTrial,
  hint: workOutHint,
  options: listOptions,
  draw,

  readPack({ file, rules, name, language, installed }: Upload): PackResult & { readonly notes: Phrase[] } {
    const { name: translate } = new Wording(language);
    const { pack, notes } = orThrow(readPack(file, { rules, name, installed: installed.map(parsePack), translate }));
    return { ...resultOf(pack), notes };
  },

  /** In the first of the formats that it fits. Without a file, `refusal` says why it fits none. */
  writePack({ pack, formats }: { pack: StoredPack; formats: readonly PackFileFormat[] }): WrittenPack {
    const parsed = parsePack(pack);
    let refusal: readonly Phrase[] = [];
    for (const format of formats) {
      const file = writePack(parsed, format);
      if (!(file instanceof Refusal)) return { summary: describePack(parsed), file };
      refusal = file.phrases;
    }
    return { summary: describePack(parsed), refusal };
  },

  extendPack: (extension: Extension): PackResult => resultOf(extendedPack(extension)),

  describePacks: (packs: readonly StoredPack[]): Phrase[] => packs.map(parsePack).map(describePack),
} as const;

type WrittenPack = { readonly summary: Phrase } & (
  | { readonly file: Attachment }
  | { readonly refusal: readonly Phrase[] }
);

function resultOf(pack: Pack): PackResult {
  return { pack: storedPack(pack), summary: describePack(pack) };
}

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** Where jobs are done. */
export interface Workers {
  run<Name extends JobName>(guild: string, name: Name, input: Input<Name>): Promise<Output<Name>>;
}

export async function runJob<Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const job = JOBS[name] as (input: Input<Name>) => Output<Name>;
  return job(input);
}

/** For a terminal, where there is nobody else to hold up. */
export const IN_THIS_THREAD: Workers = { run: (_guild, name, input) => runJob(name, input) };

export function trialsFor(workers: Workers, guild: string): RunTrial {
  return (task) => workers.run(guild, "trial", task);
}
