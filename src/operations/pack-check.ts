import type { Pack } from "../content/pack.ts";
import { readPack } from "../content/reading/read-pack.ts";
import { packDocument } from "../content/write-pack.ts";
import type { Language } from "../engine/language.ts";
import { fold } from "../engine/names.ts";
import { Refusal } from "../engine/refusal.ts";
import { readUserFile } from "../terminal/files.ts";
import { describePack } from "../views/screens/saved.ts";
import { Wording } from "../views/words/wording.ts";

interface Options {
  readonly language: Language;
  readonly rules?: string;
  readonly json?: boolean;
}

/** Says whether all the files can be imported, one after another, into a server that has no packs yet. */
export function checkPacks(paths: readonly string[], { rules, language, json }: Options): boolean {
  const { plain, name: translate } = new Wording(language);
  // With --json, standard output holds the packs and nothing else.
  const tell = json ? console.error : console.log;
  let installed: Pack[] = [];
  let areSound = true;
  for (const path of paths) {
    const read = readPack(readUserFile(path), { rules, installed, translate });
    if (paths.length > 1) tell(`== ${path}`);
    if (read instanceof Refusal) {
      for (const phrase of read.phrases) tell(plain(phrase));
      areSound = false;
      continue;
    }
    const { pack, notes } = read;
    for (const note of notes) tell(plain(note));
    console.log(json ? JSON.stringify(packDocument(pack), null, 2) : plain(describePack(pack)));
    installed = [pack, ...installed.filter(({ name }) => fold(name) !== fold(pack.name))];
  }
  return areSound;
}
