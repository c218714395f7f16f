import type { Reply } from "../commands/core/reply.ts";
import { levelOf } from "../engine/game/growth.ts";
import { lineOf } from "../engine/game/request.ts";
import { namesOf } from "../engine/names.ts";
import type { Fight } from "../fights/fight.ts";
import { profileNamed } from "../fights/party/profiles.ts";
import { choicesOf } from "../views/message.ts";
import { messageText, noColour } from "./printing.ts";
import type { Session } from "./session.ts";

interface Result {
  readonly ok: boolean;
  readonly text: string;
  readonly diceLeft: number;
  readonly state: object | null;
  readonly choices: readonly { readonly label: string; readonly command?: string }[];
  readonly adventure: Session["adventure"];
}

/** What `play --json` prints for a reply. */
export function resultOf({ fight, queue, adventure }: Session, { ok, messages }: Reply, user: string): Result {
  const text = messages.map((message) => messageText(message, noColour)).join("\n\n");
  const choices = messages
    .flatMap(({ controls = [] }) => controls.flatMap(choicesOf))
    .map(({ label, call }) => ({ label, command: call && lineOf(call) }));
  return { ok, text, diceLeft: queue.length, state: fight ? stateOf(fight, user) : null, choices, adventure };
}

function stateOf(fight: Fight, user: string): object {
  const { adventuring, rules, state } = fight;
  const roster = fight.isFogged && user !== fight.row.gm ? namesOf(fight.rosterFor(user)) : undefined;
  const isKnown = (name: string | null) => name !== null && (roster?.includes(name) ?? true);
  const { active, waitingFor } = fight.standing;
  const standing = {
    ...fight.standing,
    active: isKnown(active) ? active : null,
    waitingFor: isKnown(waitingFor) ? waitingFor : null,
  };
  const winner = adventuring?.lastWinner;
  // Between an adventure's fights, the last one is over, or the first is still in its setup.
  const between = standing.phase === "story" && (winner === undefined ? { phase: "setup" } : { phase: "over", winner });
  const report = rules.report(state, fight.viewerFor(null));
  const combatants = report.combatants
    .filter(({ name }) => isKnown(name))
    .map((combatant) => {
      const hero = profileNamed(fight, combatant.name)?.growth;
      return hero ? { ...combatant, level: levelOf(hero), xp: hero.experience ?? 0 } : combatant;
    });
  return { ...standing, ...between, ...report, combatants };
}
