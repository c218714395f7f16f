import { type Call, lineOf } from "../../engine/game/request.ts";
import { byName } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { Loss } from "../../guilds/losses.ts";
import { installPack, watchPacks } from "../../guilds/packs.ts";
import type { StoredPack } from "../../storage/tables/packs.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import type { Context } from "./context.ts";
import type { Reply } from "./reply.ts";
import { noteSideEffect } from "./side-effects.ts";

/** A change to a server's packs, which is worked out in a worker and stored afterwards. */
export class PackWork {
  readonly installed: readonly StoredPack[];
  private readonly checkUnchanged: (name: string) => void;

  constructor(private readonly context: Context) {
    this.installed = context.store.packs.all(context.caller.guild);
    this.checkUnchanged = watchPacks(context.store, context.caller.guild);
  }

  /** What is lost if `next`, or nothing, takes the place of the pack of this name. */
  async lossOf(name: string, next?: StoredPack): Promise<Loss | undefined> {
    const { services, store, caller } = this.context;
    const { installed } = this;
    const old = byName(name, installed);
    return (
      old &&
      services.workers.run(caller.guild, "loss", {
        old,
        next,
        installed,
        characters: store.characters.allOf(caller.guild),
      })
    );
  }

  /** Puts `next`, or nothing, in the place of the pack of this name. With `undoAs`, `/undo` takes that command back. */
  store(later: Context, name: string, next: StoredPack | undefined, undoAs?: Call): void {
    const { store, caller } = later;
    this.checkUnchanged(name);
    if (next) installPack(store, caller.guild, next);
    else store.packs.remove(caller.guild, name);
    if (!undoAs) return;
    const after = byName(name, store.packs.summaries(caller.guild))?.hash;
    noteSideEffect(later, { pack: { command: lineOf(undoAs), name, before: byName(name, this.installed), after } });
  }
}

/** Says what was lost, hands back a copy, and offers the way back. */
export function tellLoss(context: Context, news: readonly Phrase[], { told, copy }: Loss): Reply {
  const { store, caller, wording } = context;
  const moment = store.sideEffects.last({ ...caller, user: caller.user.id })?.id ?? 0;
  const controls = [{ buttons: [shortcut("restore", { fight: 0, moment }, wording)] }];
  return context.tellPrivately([...news, ...told, say(copy ? "loss-copy" : "invention-undo")], {
    file: copy,
    controls,
  });
}
