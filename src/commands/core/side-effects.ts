import type { Takings } from "../../engine/game/takings.ts";
import { byName } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { installPack } from "../../guilds/packs.ts";
import { characterWithId } from "../../heroes/characters.ts";
import { type Dues, duesOf, settle, takeGiftBack } from "../../heroes/purse.ts";
import type { StoredPack } from "../../storage/tables/packs.ts";
import type { Context } from "./context.ts";
import type { Reply } from "./reply.ts";

// Gifts to saved characters and changes to packs are no part of a fight's record. `/undo` takes them back in their turn.

type SideEffect = { readonly gift: Takings; readonly granted?: Dues } | { readonly pack: PackChange };

interface PackChange {
  readonly command: string;
  readonly name: string;
  /** The pack as it was, unless there was none. */
  readonly before: StoredPack | undefined;
  /** The hash that it was left with, unless it was removed. */
  readonly after: string | undefined;
}

export function noteSideEffect(context: Context, effect: SideEffect): void {
  const { guild, channel, user } = context.caller;
  const moment = {
    fight: context.latest?.id ?? null,
    entry: context.fightIfAny?.details.head.current ?? null,
  };
  context.store.sideEffects.add({ guild, channel, user: user.id, ...moment, effect: JSON.stringify(effect) });
}

/** Takes back the caller's last side effect in this channel, unless a fight, or for its GM a command of it, has come since. */
export function undoSideEffect(context: Context, only?: number): Reply | undefined {
  const { store, caller, latest } = context;
  const row = store.sideEffects.last({ ...caller, user: caller.user.id });
  if (!row || (only ?? row.id) !== row.id || row.fight !== (latest?.id ?? null)) return undefined;
  if (latest?.gm === caller.user.id && (row.entry ?? 0) < (context.fightIfAny?.details.head.current ?? 0))
    return undefined;
  store.sideEffects.remove(row);
  const effect: SideEffect = JSON.parse(row.effect);
  if ("pack" in effect) return context.tellPrivately([restorePack(context, effect.pack)]);
  const { gift, granted } = effect;
  const before = characterWithId(store, caller.guild, gift.character);
  if (before && granted) settle(store, before, granted, duesOf(gift.character, []));
  const hero = gift.coins || gift.potions ? characterWithId(store, caller.guild, gift.character) : undefined;
  const told = [say("undone", { command: "/gm give" }), ...(hero ? takeGiftBack(store, hero, gift) : [])];
  return context.tellPrivately(told, { private: false });
}

/** A pack that has changed since stays as it is, or that later change would be lost. */
function restorePack(context: Context, { command, name, before, after }: PackChange): Phrase {
  const { store, caller } = context;
  const now = byName(name, store.packs.summaries(caller.guild));
  if (now?.hash !== after || !context.isPackKeeper) return say("invention-stays", { command });
  if (before) installPack(store, caller.guild, before);
  else store.packs.remove(caller.guild, name);
  return say("undone", { command });
}
