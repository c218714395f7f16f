// What heroes gain in the record of an open fight, so that its copy of them gains too, and an undo takes it back.

import type { Talent } from "../engine/growth.ts";
import { belongingOf } from "../engine/growth.ts";
import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import { Change } from "./change.ts";
import { commit } from "./commit.ts";
import type { FightContext } from "./fight.ts";
import type { Learner } from "./learning.ts";
import type { Outcome } from "./outcomes.ts";

export function learnInFight(context: FightContext, { name }: Learner, talent: Talent): Outcome {
  const { fight } = context;
  if (fight.standing.phase === "fight" || fight.awaitsFitting) throw new UserError(say("learn-after-fight", { name }));
  const change = new Change(context, fight);
  change.story.push(say("talent-learnt", { name, talent: talent.name }));
  return commit(change.order({ verb: "gain", who: name, belonging: belongingOf(talent) }, fight.library), "order");
}
