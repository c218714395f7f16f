import type { Key, Phrase } from "../engine/phrase.ts";
import { allOf, say } from "../engine/phrase.ts";
import { lineOf } from "../engine/request.ts";
import type { Changed, ConsentAsked, News, Offer, Outcome, Prompt } from "../fights/outcomes.ts";
import { ChoiceMenus } from "./choices.ts";
import { controlId } from "./control-id.ts";
import { lobbyRows } from "./lobby.ts";
import type { Choice, Message, Row } from "./message.ts";
import type { Wording } from "./wording.ts";
import { wordingOf } from "./wording.ts";

/** What happened in a fight, as messages. A private one comes first. */
export function outcomeMessages(outcome: Outcome): Message[] {
  const wording = wordingOf(outcome.locale);
  switch (outcome.kind) {
    case "changed": {
      const { forCaller, forChannel } = outcome;
      return [
        ...(forCaller ? [secretsMessage(forCaller, wording)] : []),
        ...(forChannel ? [newsMessage(forChannel, wording)] : []),
      ];
    }
    case "consent-asked":
      return [consentMessage(outcome, wording)];
    case "consent-declined": {
      const text = wording.markdown(
        say("consent-declined", { user: { user: outcome.user }, command: lineOf(outcome.call) }),
      );
      return [{ private: false, tone: "info", text }];
    }
    case "reminded": {
      const { prompt } = outcome;
      const text = wording.lines(prompt.cue);
      return [{ private: false, tone: "info", text, ...promptParts(prompt, wording, "ping-reminder") }];
    }
  }
}

/** The line that calls whoever has to decide, and their controls. */
export function promptParts(
  { awaited, offer }: Prompt,
  wording: Wording,
  call: Key = "ping-awaited",
): Pick<Message, "ping" | "rows"> {
  const ping =
    awaited === undefined
      ? undefined
      : { users: [awaited], text: wording.markdown(say(call, { user: { user: awaited } })) };
  return { ping, rows: offerRows(offer, wording) };
}

export function offerRows(offer: Offer | undefined, wording: Wording): Row[] {
  if (!offer) return [];
  if (offer.kind === "lobby") return lobbyRows(offer, wording);
  const { options, veiled, stamp } = offer;
  const extras = offer.extras.map(
    (extra): Choice => ({
      id: controlId(extra === "secret" || extra === "hand" ? "mine" : extra, stamp),
      label: wording.plain(say(`button-${extra}`)),
      style: extra === "loot" ? "good" : undefined,
    }),
  );
  return new ChoiceMenus(options, stamp, wording).rows(extras, (option) => veiled.has(option));
}

export function refusalMessage(wording: Wording, phrases: readonly Phrase[]): Message {
  // A sentence or two read best on one line, and a list of problems on a line each.
  return { private: true, tone: "refusal", text: phrases.map(wording.markdown).join(phrases.length > 2 ? "\n" : " ") };
}

function newsMessage({ story, prompt, proof, lacks }: News, wording: Wording): Message {
  const foot = [
    ...prompt.cue,
    ...(proof ? [say("seed-revealed", proof)] : []),
    ...lacks.map((permission) => say(`lacks-${permission}`)),
  ];
  const text = [story, wording.lines(foot)].filter(Boolean).join("\n\n");
  const turn = wording.lines(prompt.cue.slice(0, 1));
  return { private: false, tone: proof ? "ending" : "story", text, turn, ...promptParts(prompt, wording) };
}

function secretsMessage({ secrets, prompt }: NonNullable<Changed["forCaller"]>, wording: Wording): Message {
  const text = wording.lines([...(secrets.length > 0 ? secrets : [say("done")]), ...(prompt?.cue ?? [])]);
  return { private: true, tone: "info", text, rows: prompt && offerRows(prompt.offer, wording) };
}

function consentMessage({ stamp, id, asker, call, awaiting, agreedBy }: ConsentAsked, wording: Wording): Message {
  const users = allOf(awaiting.map((user) => ({ user })));
  const news = agreedBy === undefined ? [] : [say("consent-given", { user: { user: agreedBy } })];
  const buttons: Choice[] = [
    { id: controlId("agree", stamp, id), label: wording.plain(say("button-agree")), style: "good" },
    { id: controlId("decline", stamp, id), label: wording.plain(say("button-decline")), style: "bad" },
  ];
  return {
    private: false,
    tone: "info",
    text: wording.lines([...news, say("consent-asked", { asker: { user: asker }, command: lineOf(call), users })]),
    ping: { users: awaiting, text: wording.markdown(say("ping-awaited", { user: users })) },
    rows: [{ buttons }],
  };
}
