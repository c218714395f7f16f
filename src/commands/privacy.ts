import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Caller } from "../engine/request.ts";
import { UserError } from "../engine/user-error.ts";
import { carryOut } from "../fights/erasing.ts";
import type { Erasure } from "../storage/erasure.ts";
import { digest } from "../views/control-id.ts";
import type { Choice, Message } from "../views/message.ts";
import { checkAccess } from "./core/access.ts";
import type { Command } from "./core/command.ts";
import { command } from "./core/command.ts";
import type { Context } from "./core/context.ts";
import type { Reply } from "./core/reply.ts";

type Kind = Erasure["kind"];

/** These buttons belong to no fight. `ask` leads to the confirmation, which the other two answer. */
const BUTTON_ID = /^privacy:(ask|erase|keep):(user|server):(\w+)$/;

export const privacy: Command = command({
  name: "privacy",
  access: "anyone",
  options: {},
  run(context) {
    const { caller, services, wording } = context;
    const { url, keepDays } = services.privacy ?? {};
    const keeping = keepDays === undefined ? say("privacy-kept") : say("privacy-kept-days", { days: keepDays });
    const lines = [wording.lines([say("privacy-stored"), say("privacy-bands"), keeping])];
    // As an argument the address would be escaped, and so be no link.
    if (url) lines.push(`${wording.markdown(say("privacy-policy"))} ${url}`);
    const kinds: Kind[] = caller.managesServer ? ["user", "server"] : ["user"];
    const buttons = kinds.map((kind) => button(context, "ask", kind, say(`privacy-button-${kind}`)));
    return context.tellPrivately([], { text: lines.join("\n"), rows: [{ buttons }] });
  },
});

/** Answers a tap on one of the buttons of `/privacy`, and no other. */
export function tapPrivacy(context: Context, id: string): Reply | undefined {
  const [, step, named, holder] = BUTTON_ID.exec(id) ?? [];
  if (!step) return undefined;
  const kind = named === "server" ? "server" : "user";
  if (holder !== holderOf(context.caller)) throw new UserError(say("tap-not-yours"));
  if (step === "keep") return context.tellPrivately([say("privacy-nothing-erased")]);
  if (kind === "server") checkAccess(context, "manager");
  return step === "ask" ? askToConfirm(context, kind) : erase(context, kind);
}

function askToConfirm(context: Context, kind: Kind): Reply {
  const buttons: Choice[] = [
    { ...button(context, "erase", kind, say("privacy-button-erase")), style: "bad" },
    button(context, "keep", kind, say("privacy-button-keep")),
  ];
  return context.tellPrivately([say(`privacy-confirm-${kind}`)], { rows: [{ buttons }] });
}

function erase({ caller, store, wording }: Context, kind: Kind): Reply {
  const erasure = { kind, id: kind === "user" ? caller.user.id : caller.guild };
  store.erasures.begin(erasure);
  const later = async (): Promise<Message> => {
    await carryOut(store, erasure);
    return { private: true, tone: "info", text: wording.markdown(say(`privacy-erased-${kind}`)) };
  };
  return { ok: true, messages: [], later };
}

function button({ caller, wording }: Context, step: "ask" | "erase" | "keep", kind: Kind, label: Phrase): Choice {
  return { id: `privacy:${step}:${kind}:${holderOf(caller)}`, label: wording.plain(label) };
}

/** Ties a button to the user and the server that it was shown to. */
function holderOf({ guild, user }: Caller): string {
  return digest([guild, user.id]);
}
