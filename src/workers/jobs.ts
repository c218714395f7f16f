import type { Pack } from "../content/pack.ts";
import { type ReadOptions, readPack } from "../content/reading/read-pack.ts";
import { writePack } from "../content/write-pack.ts";
import { openCreature, openDraft } from "../editor/opening.ts";
import { reviewDraft, saveDraft } from "../editor/review.ts";
import { toolsetFor } from "../editor/toolset.ts";
import type { Attachment } from "../engine/game/request.ts";
import type { Language } from "../engine/language.ts";
import type { Phrase } from "../engine/phrase.ts";
import { orThrow } from "../engine/user-error.ts";
import { playSlice } from "../fights/autopilot/autopilot.ts";
import { playTrial, type RunTrial } from "../fights/autopilot/fitting.ts";
import { workOutHint } from "../fights/autopilot/hint.ts";
import { withoutSecrets } from "../guilds/library.ts";
import { lossOf } from "../guilds/losses.ts";
import { type Extension, extendedPack, type PackFileFormat, parsePack, storedPack } from "../guilds/packs.ts";
import { RULE_SETS } from "../rules/index.ts";
import type { StoredPack } from "../storage/tables/packs.ts";
import { describePack } from "../views/screens/saved.ts";
import { Wording } from "../views/words/wording.ts";
import { draw, emojiArt, qrCode } from "./drawing.ts";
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
interface PackResult {
  readonly pack: StoredPack;
  readonly summary: Phrase;
}

/** All that may take long. Inputs and results are plain data, and a job that refuses throws a `UserError`. */
const JOBS = {
  autopilot: playSlice,
  odds: simulateSlice,
  trial: playTrial,
  hint: workOutHint,

  draw,
  qrCode,
  emojiArt,
  readPack: (upload: Upload): ReadPack => readUpload(upload, { installed: upload.installed.map(parsePack) }),

  /** A character may name only what its owner may know of. */
  readCharacters({ seesSecrets, ...upload }: Upload & { readonly seesSecrets: boolean }): ReadPack {
    const packs = upload.installed.map(parsePack);
    const open = () =>
      RULE_SETS.flatMap((rules) =>
        withoutSecrets(
          rules,
          packs.filter((pack) => pack.rules === rules.name),
        ),
      );
    return readUpload(upload, { installed: seesSecrets ? packs : open(), replacesNothing: true });
  },

  loss: lossOf,

  writePack({ pack, format }: { pack: StoredPack; format: PackFileFormat }): { summary: Phrase; file: Attachment } {
    const parsed = parsePack(pack);
    return { summary: describePack(parsed), file: orThrow(writePack(parsed, format)) };
  },

  editorToolset: toolsetFor,
  openDraft,
  openCreature,
  reviewDraft,
  saveDraft,

  extendPack: (extension: Extension): PackResult => resultOf(extendedPack(extension)),

  describePacks: (packs: readonly StoredPack[]): Phrase[] => packs.map(parsePack).map(describePack),
} as const;

type ReadPack = PackResult & { readonly notes: Phrase[] };

function readUpload({ file, rules, name, language }: Upload, options: ReadOptions): ReadPack {
  const { pack, notes } = orThrow(readPack(file, { rules, name, translate: new Wording(language).name, ...options }));
  return { ...resultOf(pack), notes };
}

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
