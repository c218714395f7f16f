import { describeEdits } from "../engine/edits.ts";
import type { Entrant, Order } from "../engine/orders.ts";
import { listOf, type Phrase, say } from "../engine/phrase.ts";
import { Change } from "./change.ts";
import { commit } from "./commit.ts";
import { askConsent, consentersOf } from "./consent.ts";
import { checkOrder } from "./directions.ts";
import type { Fight, FightContext } from "./fight.ts";
import type { Outcome } from "./outcomes.ts";

/** Lets a player in, or asks the team that they want to join. `missing` are those whom their band has lost. */
export function joinFight(context: FightContext, order: Order<"join">, missing: readonly string[] = []): Outcome {
  const { fight, caller } = context;
  const { library } = fight;
  const entrants = order.members ?? [order];
  const teamName = fight.rules.verbs.join?.options?.includes("team") ? caller.user.name : undefined;
  fight.keepAsGiven(
    order.team,
    teamName,
    order.members && order.character,
    ...entrants.flatMap(({ name, saved }) => [name, saved?.creature.name]),
  );
  // Nobody is asked to agree to what the rules would refuse.
  if (consentersOf(context, order).length > 0) checkOrder(fight, order, library);
  const asked = askConsent(context, order);
  if (asked) return asked;

  const change = new Change(context, fight).order(order, library);
  change.story.push(...entrants.flatMap((entrant) => tellEdits(fight, entrant)));
  // The record never had these names, so an erasure would not find them in it.
  if (missing.length > 0) change.secrets.push(say("band-missing", { names: listOf(missing) }));
  return commit(change, "order");
}

/** What the table is told of a saved character who is unlike every ready-made one. */
export function tellEdits({ rules, library }: Fight, { character, name = character, saved }: Entrant): Phrase[] {
  const edits = saved && describeEdits(saved.creature, rules, library);
  return edits ? [say("edited-character", { name, edits })] : [];
}
