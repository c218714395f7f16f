import { setImmediate as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { sha256 } from "../../engine/dice/seed.ts";
import type { Attachment } from "../../engine/game/request.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { noteExport } from "../../fights/consent.ts";
import { currentSeed } from "../../fights/details.ts";
import type { Fight } from "../../fights/fight.ts";
import { recordText } from "../../fights/record/record.ts";
import type { Message } from "../../views/message.ts";
import { type Command, command } from "../core/command.ts";
import { replyWith } from "../core/reply.ts";

/** The least that Discord allows any server. */
const LARGEST_FILE = 10 * 2 ** 20;
/** A longer record is finished between other requests. */
const BYTES_AT_ONCE = 2 ** 20;

export const combatExport: Command = command({
  name: "combat export",
  access: "anyone",
  options: {},
  run({ fight, store, caller, wording }) {
    const name = `fight-${fight.row.id}.json`;
    const proof = proofOf(fight);
    const messageWith = (file: Attachment, ...notes: Phrase[]): Message => {
      return {
        private: true,
        tone: "info",
        text: wording.lines([introductionOf(fight, caller.user.id), ...notes, ...proof]),
        file,
      };
    };
    noteExport(fight);
    const text = recordText(store, fight, caller.user.id);
    const pieces: Buffer[] = [];
    for (let bytes = 0; bytes < BYTES_AT_ONCE; bytes += pieces.at(-1)?.length ?? 0) {
      const { done, value } = text.next();
      if (done) return replyWith(messageWith({ name, bytes: Buffer.concat(pieces) }));
      pieces.push(Buffer.from(value));
    }
    const later = async () => {
      for (const piece of text) {
        pieces.push(Buffer.from(piece));
        await pause();
      }
      const bytes = Buffer.concat(pieces);
      if (bytes.length <= LARGEST_FILE) return messageWith({ name, bytes });
      const compressed = await promisify(gzip)(bytes);
      if (compressed.length > LARGEST_FILE) throw new UserError(say("export-too-large"));
      return messageWith({ name: `${name}.gz`, bytes: compressed }, say("exported-compressed"));
    };
    return { ok: true, messages: [], later };
  },
});

/** What a copy of the record can be checked against. The seed is a secret until the fight is closed. */
function proofOf({ row, details }: Fight): Phrase[] {
  if (row.redacted) return [];
  const seed = currentSeed(details.dice);
  const promised = say("seed-promised", { hash: sha256(seed) });
  return row.over ? [promised, say("seed-revealed", { seed, hash: details.head.hash })] : [promised];
}

function introductionOf(fight: Fight, user: string): Phrase {
  const { over, redacted } = fight.row;
  if (over && fight.keepsSecretsFrom(user)) return say("exported-without-secrets");
  if (redacted) return say("exported-redacted");
  return over ? say("exported-closed") : say("exported-running");
}
