import type { Caller } from "../engine/game/request.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { carryOut } from "../fights/erasure/erasing.ts";
import type { Erasure } from "../storage/tables/erasure.ts";
import { type ControlId, controlId, digest, NO_STAMP, NotOnOffer } from "../views/control-id.ts";
import type { Choice, Message } from "../views/message.ts";
import { lineWith, runTogether } from "../views/words/text.ts";
import { checkAccess } from "./core/access.ts";
import { type Command, command } from "./core/command.ts";
import type { Context } from "./core/context.ts";
import type { Reply, Result } from "./core/reply.ts";

type Kind = Erasure["kind"];

export const privacy: Command = command({
  name: "privacy",
  access: "anyone",
  options: {},
  run(context) {
    const { caller, services, wording } = context;
    const { url, keepDays } = services.privacy ?? {};
    const keeping = keepDays === undefined ? say("privacy-kept") : say("privacy-kept-days", { days: keepDays });
    const policy = url
      ? [runTogether([wording.lines([say("privacy-policy")]), lineWith({ text: url, refersTo: "link" })])]
      : [];
    const text = [wording.lines([say("privacy-stored"), say("privacy-bands"), keeping]), ...policy].flat();
    const kinds: Kind[] = caller.managesServer ? ["user", "server"] : ["user"];
    const buttons = kinds.map((kind) => button(context, "ask", kind, say(`privacy-button-${kind}`)));
    return context.tellPrivately([], { text, controls: [{ buttons }] });
  },
});

/** `ask` leads to the confirmation, which `erase` and `keep` answer. */
export function tapPrivacy(context: Context, { detail }: ControlId): Result {
  const [step, named, holder] = detail.split("_");
  const kind = named === "server" ? "server" : "user";
  if (holder !== holderOf(context.caller)) throw new NotOnOffer();
  if (step === "keep") return context.tellPrivately([say("privacy-nothing-erased")]);
  if (kind === "server") checkAccess(context, "manager");
  return step === "erase" ? erase(context, kind) : askToConfirm(context, kind);
}

function askToConfirm(context: Context, kind: Kind): Reply {
  const buttons: Choice[] = [
    { ...button(context, "erase", kind, say("privacy-button-erase")), style: "bad" },
    button(context, "keep", kind, say("privacy-button-keep")),
  ];
  return context.tellPrivately([say(`privacy-confirm-${kind}`)], { controls: [{ buttons }] });
}

function erase({ caller, store, wording }: Context, kind: Kind): Reply {
  const erasure = { kind, id: kind === "user" ? caller.user.id : caller.guild };
  store.erasures.begin(erasure);
  const later = async (): Promise<Message> => {
    await carryOut(store, erasure);
    return { private: true, tone: "info", text: wording.lines([say(`privacy-erased-${kind}`)]) };
  };
  return { ok: true, messages: [], later };
}

function button({ caller, wording }: Context, step: "ask" | "erase" | "keep", kind: Kind, label: Phrase): Choice {
  return { id: controlId("privacy", NO_STAMP, `${step}_${kind}_${holderOf(caller)}`), label: wording.plain(label) };
}

/** Ties a button to the user and the server that it was shown to. */
function holderOf({ guild, user }: Caller): string {
  return digest([guild, user.id]);
}
