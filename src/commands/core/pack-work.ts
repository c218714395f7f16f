import type { Content } from "../../engine/content.ts";
import { say } from "../../engine/phrase.ts";
import type { Attachment } from "../../engine/request.ts";
import { installPack, watchPack } from "../../guilds/packs.ts";
import type { Output } from "../../workers/jobs.ts";
import type { Context } from "./context.ts";
import type { Reply, Slow } from "./reply.ts";
import { slowly } from "./reply.ts";

// What several commands have a worker do with packs.

/** Reads an uploaded file, whose references may be to anything that the server can use. */
export function readUpload(
  { services, store, caller, wording }: Context,
  file: Attachment,
  rules: string | undefined,
  finish: (context: Context, read: Output<"readPack">) => Reply,
): Slow {
  const upload = { file, rules, language: wording.language, installed: store.packs.all(caller.guild) };
  return slowly(() => services.workers.run(caller.guild, "readPack", upload), finish);
}

/** Adds entries from the channel's fight to a pack. `usedBy` is the command that then offers them. */
export function saveIntoPack(
  context: Context,
  pack: string | undefined,
  added: Partial<Content>,
  usedBy: string,
): Slow {
  const {
    services,
    store,
    caller: { guild },
    fight: { rules },
  } = context;
  const name = pack ?? `${rules.name}-saved`;
  const checkUnchanged = watchPack(store, guild, name);
  const extension = { name, rules: rules.name, added, installed: store.packs.all(guild) };
  return slowly(
    () => services.workers.run(guild, "extendPack", extension),
    (later, { pack, summary }) => {
      checkUnchanged();
      installPack(store, guild, pack);
      return later.tellPrivately([say("packs-saved", { command: usedBy }), summary]);
    },
  );
}
