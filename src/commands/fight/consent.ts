import { allOf, type Phrase, say } from "../../engine/phrase.ts";
import type { Wish } from "../../engine/rule-set.ts";
import type { Card, Choice } from "../../views/card.ts";
import { controlId } from "../../views/control-id.ts";
import { invoke, lineOf } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import type { Petition } from "./ledger.ts";
import type { Table } from "./table.ts";

const MOST_PETITIONS = 20;

/** The users who have yet to agree before the caller may do this. */
export function consentersOf({ table, caller, agreed }: Context, wish: Wish): string[] {
  const needed = agreed ? [] : (table.rules.consenters?.(table.state, wish, caller.user.id, table.row.gm) ?? []);
  return [...new Set(needed)].filter((user) => user !== caller.user.id);
}

function openPetitions({ ledger, standing }: Table): Petition[] {
  return ledger.petitions.filter(({ entry }) => (entry === null ? standing.phase === "setup" : entry === ledger.last));
}

/** Puts the running command to the others. It takes the place of the caller's earlier one. */
export function petition(context: Context, wish: Wish, awaiting: readonly string[]): Reply {
  const { table, caller, call } = context;
  const { ledger } = table;
  ledger.petitionsMade += 1;
  const entry = wish.verb === "join" ? null : ledger.last;
  const made = { id: ledger.petitionsMade, asker: caller.user, call, awaiting, entry };
  const others = openPetitions(table).filter(({ asker }) => asker.id !== caller.user.id);
  ledger.petitions = [...others, made].slice(-MOST_PETITIONS);
  table.save(context.services);
  return { ok: true, cards: [askingCard(table, made, [])] };
}

function askingCard({ wording, stamp }: Table, { id, asker, call, awaiting }: Petition, news: Phrase[]): Card {
  const users = allOf(awaiting.map((user) => ({ user })));
  const buttons: Choice[] = [
    { id: controlId("agree", stamp, id), label: wording.plain(say("button-agree")), style: "good" },
    { id: controlId("decline", stamp, id), label: wording.plain(say("button-decline")), style: "bad" },
  ];
  return {
    private: false,
    tone: "info",
    text: wording.lines([...news, say("consent-asked", { asker: { user: asker.id }, command: lineOf(call), users })]),
    ping: { users: awaiting, text: wording.markdown(say("ping-awaited", { user: users })) },
    rows: [{ buttons }],
  };
}

/** Answers the given petition, or else the newest that waits for the caller. The last yes runs its command. */
export function answerPetition(context: Context, agrees: boolean, id?: number): Reply {
  const { table, caller } = context;
  const user = { user: caller.user.id };
  const open = openPetitions(table);
  const asked = open.findLast((each) => (id ?? each.id) === each.id && each.awaiting.includes(caller.user.id));
  if (!asked) throw refused("consent-not-asked");
  const rest = { ...asked, awaiting: asked.awaiting.filter((each) => each !== caller.user.id) };
  const goesOn = agrees && rest.awaiting.length > 0;
  table.ledger.petitions = [...open.filter((each) => each !== asked), ...(goesOn ? [rest] : [])];
  table.save(context.services);
  if (goesOn) return { ok: true, cards: [askingCard(table, rest, [say("consent-given", { user })])] };
  if (!agrees) {
    const text = table.wording.markdown(say("consent-declined", { user, command: lineOf(asked.call) }));
    return { ok: true, cards: [{ private: false, tone: "info", text }] };
  }
  context.caller = { ...caller, user: asked.asker, roles: [], managesServer: false };
  context.agreed = true;
  const reply = invoke(context, asked.call);
  // The reply goes to whoever agreed last, and what is private in it is the asker's.
  const cards = reply.cards.filter((card) => !card.private);
  return cards.length > 0 ? { ...reply, cards } : { ...reply, ...context.confide([say("done")]) };
}
