import type { Attachment } from "../../engine/request.ts";
import type { Output } from "../../workers/jobs.ts";
import type { Context } from "./context.ts";
import type { Reply, Slow } from "./reply.ts";
import { slowly } from "./reply.ts";

/** Reads an uploaded file, whose references may be to anything that the server can use. */
export function readUpload(
  { services, store, caller, wording }: Context,
  { file, rules, name }: { file: Attachment; rules: string | undefined; name?: string },
  finish: (context: Context, read: Output<"readPack">) => Reply,
): Slow {
  const upload = { file, rules, name, language: wording.language, installed: store.packs.all(caller.guild) };
  return slowly(() => services.workers.run(caller.guild, "readPack", upload), finish);
}
