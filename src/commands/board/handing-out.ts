import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { addressWith, LINK_LIMITS, type NewLink, newSecret } from "../../storage/tables/links.ts";
import { lineWith } from "../../views/words/text.ts";
import type { Context } from "../core/context.ts";
import { type Slow, slowly } from "../core/reply.ts";

/** Makes a link to the channel's game, and gives it privately with its QR code. `about` says what it can do. */
export function handOutLink(context: Context, rights: Pick<NewLink, "kind" | "name" | "hero">, about: Phrase): Slow {
  const { services, caller } = context;
  const { guild, channel, user } = caller;
  const secret = newSecret();
  const address = addressWith(services.boardUrl ?? "", secret);
  return slowly(
    () => services.workers.run(guild, "qrCode", address),
    (later, bytes) => {
      const { wording, store } = later;
      store.links.add(secret, { guild, channel, user: user.id, ...rights }, services.now());
      const ends =
        rights.kind === "editor"
          ? say("board-editor-ends", { hours: LINK_LIMITS.editorHours })
          : say("board-link-ends", { days: LINK_LIMITS.days });
      const text = [
        ...wording.lines([about]),
        ...lineWith({ text: address, refersTo: "link" }),
        ...wording.lines([ends]),
      ];
      return later.tellPrivately([], { text, file: { name: "board.png", bytes } });
    },
  );
}

export function checkMayLink(context: Context): void {
  if (!context.services.boardUrl) throw new UserError(say("board-off"));
  if (!context.fight.isPlayedBy(context.caller.user.id)) throw new UserError(say("not-in-fight"));
}
