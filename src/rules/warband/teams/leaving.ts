import type { Order } from "../../../engine/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { type Character, membersOf, named, stands, type Team, teamNamed, type WarbandPlay } from "../model/state.ts";

/** `/leave`. W18: a team concedes when its only player takes the last of its living out of the lines. */
export function leave(play: WarbandPlay, { user, who }: Order<"leave">): Objection {
  const { state } = play;
  const isLeaving = ({ owner, name }: Character) => owner === user.id && (who ?? name) === name;
  const isGivenUp = ({ owner, status }: Team) => who === undefined && owner === user.id && status !== "conceded";
  const teams = state.teams.filter((team) => isGivenUp(team) || membersOf(state, team.name).some(isLeaving));
  if (teams.length === 0) return refuse("not-in-fight");

  for (const team of teams) {
    const members = membersOf(state, team.name);
    const staying = members.filter((member) => !isLeaving(member));
    const concedes = state.phase === "fight" && staying.every((member) => member.owner === user.id && !stands(member));
    if (concedes) play.emit({ type: "status-changed", team: team.name, status: "conceded" });
    depart(play, team, concedes ? members : members.filter(isLeaving), "left");
  }
  return undefined;
}

/** `/gm remove`. Nobody gains gold by it. */
export function remove(play: WarbandPlay, order: Order<"remove">): Objection {
  const character = named(play.state, order.who);
  depart(play, teamNamed(play.state, character.team), [character], "removed");
  return undefined;
}

function depart({ state, emit }: WarbandPlay, team: Team, leaving: Character[], why: "left" | "removed"): void {
  for (const { id } of leaving) emit({ type: "departed", who: id, why });
  const members = membersOf(state, team.name);
  const heir = members.some(({ owner }) => owner === team.owner) ? undefined : members[0]?.owner;
  if (heir) emit({ type: "handed-on", team: team.name, owner: heir });
  if (state.phase === "setup") emit({ type: members.length > 0 ? "reviewed" : "disbanded", team: team.name });
}
