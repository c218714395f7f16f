import type { Context } from "../../commands/core/context.ts";
import { say } from "../../engine/phrase.ts";
import type { Text } from "../../views/words/text.ts";
import { withoutCommands } from "./commandless.ts";

/** The id of the user to whom the host's link belongs. */
export const HOST = "host";

/** Puts names in the place of users' ids, which a page has no way to look up, and no business knowing. */
export class People {
  private readonly names: ReadonlyMap<string, string>;

  constructor(private readonly context: Context) {
    this.names = context.store.links.playersIn(context.caller);
  }

  /** Only those with a link of their own have given one. */
  nameOf(user: string | null): string | undefined {
    return user === null ? undefined : this.names.get(user);
  }

  /** It also takes out the slash commands, since every text that a page is sent passes through here. */
  named(text: Text): Text {
    return withoutCommands(text, this.context.wording).map((line) => ({
      ...line,
      spans: line.spans.map(({ refersTo, ...span }) => (refersTo ? { ...span, text: this.call(span.text) } : span)),
    }));
  }

  private call(user: string): string {
    const { latest, wording } = this.context;
    const role = user === HOST ? "host" : user === latest?.gm ? "gm" : "someone";
    return this.nameOf(user) ?? wording.plain(say(`board-${role}`));
  }
}
