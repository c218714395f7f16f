// Who may sit at the board's own tables. Nobody has an account: a guest is whoever holds a guest's link.

import { randomUUID } from "node:crypto";
import type { Context } from "../../commands/core/context.ts";
import { newName } from "../../commands/core/options.ts";
import type { Reply } from "../../commands/core/reply.ts";
import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { checkLock } from "../../fights/changing/locking.ts";
import { newSecret } from "../../storage/tables/links.ts";
import type { Frame } from "../protocol.ts";
import { titleOf } from "../table/table.ts";

const MOST_GUESTS = 24;

/** A guest's name is held to the same rules as a hero's. */
const NAME = newName("join-name");

/** Gives the secret of a link that leads to the caller's table, by way of its door. */
export function invite({ store, services, caller }: Context): string {
  const { guild, channel, user } = caller;
  const secret = newSecret();
  store.links.add(secret, { guild, channel, kind: "invite", user: user.id }, services.now());
  return secret;
}

/** What an invitation shows before anybody has gone in. */
export function doorOf(context: Context): Frame {
  if (!context.fightIfAny) return { kind: "door", title: "", isLocked: false };
  const { fight, wording } = context;
  const isLocked = !fight.row.over && fight.details.lock !== undefined;
  return { kind: "door", title: titleOf(fight, wording).title, isLocked };
}

/**
 * Gives the secret of a link for somebody who was invited. Without a name it only watches.
 * Whoever shows the secret that they had at another table is the same guest, and so keeps their heroes.
 */
export function letIn(context: Context, typed?: string, known = ""): string {
  const { store, services, caller, latest } = context;
  const { guild, channel } = caller;
  const [secret, now] = [newSecret(), services.now()];
  if (typed === undefined) {
    store.links.add(secret, { guild, channel, kind: "watch", user: caller.user.id }, now);
    return secret;
  }
  const name = NAME.read(typed, "name");
  if (!name) throw new UserError(say("board-name-needed", { most: LIMITS.nameLength }));
  const earlier = store.links.find(known, now);
  const user = earlier?.guild === guild && earlier.kind === "player" ? earlier.user : `guest-${randomUUID()}`;
  if (latest && !latest.over) checkLock(context.fight, user);
  const guests = store.links.playersIn(caller);
  if (guests.size >= MOST_GUESTS && !guests.has(user)) throw new UserError(say("board-full"));
  store.links.add(secret, { guild, channel, kind: "player", user, name }, now);
  return secret;
}

export function uninvite(context: Context): Reply {
  const { guild, channel } = context.caller;
  context.store.links.end({ guild, channel });
  return context.tellPrivately([say("board-uninvited")]);
}
