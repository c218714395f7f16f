import { isDeepStrictEqual } from "node:util";
import { type Phrase, say } from "../../engine/phrase.ts";
import { sha256 } from "../../engine/seed.ts";
import type { Entry } from "../../storage/entries.ts";
import type { Card } from "../../views/card.ts";
import type { Reply } from "../core/request.ts";
import { flyAutopilot } from "./autopilot.ts";
import { payCharacters, takeBackPay } from "./carry-over.ts";
import { controlsFor, hasSecretOptions, pingOf } from "./controls.ts";
import { addEntry } from "./history.ts";
import { seedOf } from "./ledger.ts";
import type { Step } from "./step.ts";

/** Lets the autopilot answer the step, stores it all as one entry, and words the reply. */
export function commit(step: Step, kind: Entry["kind"]): Reply {
  const { context, table, story } = step;
  const { ledger, wording } = table;
  if (kind !== "undo") flyAutopilot(step);
  const closes = !table.row.over && table.standing.phase === "over";
  if (closes) story.push(...payCharacters(context.store, table));
  if (table.row.over && table.standing.phase !== "over") reopen(step);

  const cue = table.rules.cue(table.state, table.channel);
  const isPublic = story.length > 0 || !isDeepStrictEqual(cue, step.before.cue);
  const told = wording.lines(story);
  addEntry(step, kind, told);
  // A secret correction leaves the channel's buttons as they are, or their going stale would betray it.
  if (isPublic || kind !== "order") ledger.moment += 1;
  if (step.turn !== step.before.turn || kind === "action") {
    Object.assign(ledger, { waitingSince: context.services.now(), reminded: false });
  }

  const cards: Card[] = [];
  if (step.isSecret || !isPublic) cards.push(privateCard(step, isPublic));
  if (isPublic) {
    const proof = closes ? [say("seed-revealed", { seed: seedOf(ledger), hash: ledger.hash })] : [];
    const text = [told, wording.lines([...cue, ...proof, ...newLacks(step)])].filter(Boolean).join("\n\n");
    const goesOn = step.turn === step.before.turn;
    const ping = goesOn ? undefined : pingOf(table);
    cards.push({
      private: false,
      tone: closes ? "ending" : "story",
      text,
      ping,
      rows: controlsFor(context, table, null),
    });
  }
  table.save(context.services);
  return { ok: true, cards, changed: isPublic ? table.row.id : undefined };
}

/** The old seed is public by now, so the dice to come need another. */
function reopen({ context, table, story }: Step): void {
  const { ledger, row } = table;
  const seed = context.services.luck.newSeed(`fight ${row.id} from ${ledger.last + 1}`);
  ledger.seeds.push({ from: ledger.last + 1, seed });
  ledger.rolled = 0;
  story.push(...takeBackPay(context.store, table), say("seed-renewed", { hash: sha256(seed) }));
}

function privateCard({ context, table, secrets }: Step, publicFollows: boolean): Card {
  const user = context.caller.user.id;
  const isAwaited = table.awaited.slice(0, 1).some((seat) => table.userOf(seat) === user);
  const offers = isAwaited && (!publicFollows || hasSecretOptions(table));
  const cue = offers ? table.rules.cue(table.state, table.viewerFor(user)) : [];
  const text = table.wording.lines([...(secrets.length > 0 ? secrets : [say("done")]), ...cue]);
  return { private: true, tone: "info", text, rows: offers ? controlsFor(context, table, user) : undefined };
}

/** Each missing permission is named once a fight. */
function newLacks({ context, table: { ledger } }: Step): Phrase[] {
  const lacks = context.caller.lacks.filter((permission) => !ledger.lacksTold.includes(permission));
  ledger.lacksTold.push(...lacks);
  return lacks.map((permission) => say(`lacks-${permission}`));
}
