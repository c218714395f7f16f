// In a GM's campaign, heroes can take their wounds from one fight into the next.

import { notInGame } from "../../engine/game/decide.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { Change } from "../change.ts";
import type { Fight, FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { heroesIn } from "../party/party.ts";
import { commit } from "./commit.ts";

/** `/gm wounds`. It can be decided after a fight too, whose closed record then stays as it is. */
export function setWounds(context: FightContext, mode: "on" | "off"): Outcome | undefined {
  const { fight } = context;
  if (!fight.rules.takings) orThrow(notInGame(fight.rules, "wounds"));
  fight.details.carriesWounds = mode === "on";
  if (fight.row.over) {
    fight.save();
    return undefined;
  }
  const change = new Change(context, fight);
  change.story.push(say(`wounds-${mode}`));
  return commit(change, "control");
}

/** The party has just come along from the last fight. S6: whoever was out gets up with half their life, as in an adventure. */
export function carryWounds(change: Change, last: Fight): void {
  const { fight } = change;
  if (!last.details.carriesWounds) return;
  fight.details.carriesWounds = true;
  change.story.push(say("wounds-on"));
  for (const { name } of heroesIn(fight)) {
    const [was, is] = [healthIn(last, name), healthIn(fight, name)];
    if (!was || !is) continue;
    const life = was.life === 0 ? Math.ceil(is.most / 2) : Math.max(1, is.most - (was.most - was.life));
    if (life < is.life) change.order({ verb: "set", who: name, values: { life } });
  }
}

function healthIn(fight: Fight, name: string): { life: number; most: number } | undefined {
  const { life, most } = byName(name, fight.sceneFor(null).figures)?.health ?? {};
  return typeof life === "number" && most !== undefined ? { life, most } : undefined;
}
