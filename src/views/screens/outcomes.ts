import { lineOf } from "../../engine/game/request.ts";
import { allOf, type Phrase, say } from "../../engine/phrase.ts";
import type { BusyHero, ConsentAsked, News, Outcome, PrivateNews } from "../../fights/outcomes.ts";
import { controlId, digest } from "../control-id.ts";
import type { Choice, Message } from "../message.ts";
import { runTogether } from "../words/text.ts";
import { type Wording, wordingOf } from "../words/wording.ts";
import { offerControls } from "./controls.ts";
import { callToBring } from "./lobby.ts";
import { screenMessages } from "./screen.ts";

/** What happened in a fight, as messages. */
export function outcomeMessages(outcome: Outcome): Message[] {
  const wording = wordingOf(outcome.locale);
  switch (outcome.kind) {
    case "changed": {
      const { forCaller, forChannel, busy } = outcome;
      const own = forCaller ? [secretsMessage(forCaller, wording)] : [];
      const news = forChannel ? newsMessages(forChannel) : [];
      const offers = busy ? [busyMessage(busy, "info", wording)] : [];
      return forCaller?.comesFirst ? [...offers, ...own, ...news] : [...offers, ...news, ...own];
    }
    case "consent-asked":
      return [consentMessage(outcome, wording)];
    case "consent-declined": {
      const text = wording.lines([
        say("consent-declined", { user: { user: outcome.user }, command: lineOf(outcome.call) }),
      ]);
      return [{ private: false, tone: "info", text }];
    }
    case "hero-busy":
      return [busyMessage(outcome, "refusal", wording)];
    case "reminded":
      return screenMessages(outcome.view, { reminded: outcome.users });
  }
}

export function refusalMessage(wording: Wording, phrases: readonly Phrase[]): Message {
  // A sentence or two read best on one line, and a list of problems on a line each.
  const text =
    phrases.length > 2 ? wording.lines(phrases) : runTogether(phrases.map((phrase) => wording.lines([phrase])));
  return { private: true, tone: "refusal", text };
}

function newsMessages({ story, view, continues, lacks }: News): Message[] {
  const notes = lacks.map((permission) => say(`lacks-${permission}`));
  return screenMessages(view, { story, notes, continues: continues && lacks.length === 0 });
}

function busyMessage({ stamp, name, adventure }: BusyHero, tone: "info" | "refusal", wording: Wording): Message {
  const bring: Choice = {
    id: controlId("bring", stamp, digest(name)),
    label: wording.plain(say("button-bring", { name })),
    style: "main",
    call: callToBring(name),
  };
  const text = wording.lines([say(tone === "info" ? "hero-busy-fresh" : "hero-busy", { name, adventure })]);
  return { private: true, tone, text, controls: [{ buttons: [bring] }] };
}

function secretsMessage({ story, cue, offer }: PrivateNews, wording: Wording): Message {
  const text = wording.story([...(story.length > 0 || offer ? story : [say("done")]), ...cue]);
  return { private: true, tone: "info", text, controls: offer && offerControls(offer, wording) };
}

function consentMessage(
  { stamp, id, asker, call, awaiting, question, agreedBy }: ConsentAsked,
  wording: Wording,
): Message {
  const users = allOf(awaiting.map((user) => ({ user })));
  const news = agreedBy === undefined ? [] : [say("consent-given", { user: { user: agreedBy } })];
  const button = (kind: "agree" | "decline", choice: string, style: Choice["style"]): Choice => {
    const label = wording.plain(say(`button-${kind}`));
    return { id: controlId(kind, stamp, id), label, style, call: { name: "consent", options: { choice } } };
  };
  return {
    private: false,
    tone: "info",
    text: wording.lines([
      ...news,
      question ?? say("consent-asked", { asker: { user: asker }, command: lineOf(call), users }),
    ]),
    ping: { users: awaiting, text: wording.lines([say("ping-awaited", { user: users })]) },
    controls: [{ buttons: [button("agree", "yes", "good"), button("decline", "no", "bad")] }],
  };
}
