import type { Order } from "../../../engine/game/orders.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { byName, checkName, cut, fold, freshNames } from "../../../engine/names.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { DRAW, type Team, type Warband } from "../model/state.ts";

/** W1 */
export const FEWEST_TEAMS = 2;
const MOST_TEAMS = 6;
const HOSTS_TEAM = "Bot";

/** Its founder, and whoever has a character in it. */
export function playsIn(state: Warband, team: Team, user: string): boolean {
  return team.owner === user || state.characters.some((member) => member.team === team.name && member.owner === user);
}

/** The name of the team that an order is for, which may have yet to be founded. */
export function teamFor(state: Warband, order: Order<"join" | "spawn">): string {
  if (order.team !== undefined) return byName(order.team, state.teams)?.name ?? order.team.trim();
  const user = order.verb === "join" ? order.user : undefined;
  const own =
    state.teams.find(({ owner }) => owner === (user?.id ?? null)) ??
    state.teams.find((team) => user && playsIn(state, team, user.id));
  if (own) return own.name;
  const wanted = user ? cut(user.name.trim(), LIMITS.nameLength) : HOSTS_TEAM;
  const [name = wanted] = freshNames(wanted, 1, [...state.teams, { name: DRAW }]);
  return name;
}

/** Players' teams and the host's do not mix, since a team shares one hand. */
export function checkTeam(state: Warband, name: string, owner: string | null): Objection {
  const team = byName(name, state.teams);
  if (team && team.owner === null && owner !== null) return refuse("warband-team-is-hosts", { team: name });
  if (team && team.owner !== null && owner === null) return refuse("warband-team-is-players", { team: name });
  if (team) return undefined;
  if (state.teams.length >= MOST_TEAMS) return refuse("warband-too-many-teams", { most: MOST_TEAMS });
  return fold(name) === DRAW || checkName(name)
    ? refuse("warband-bad-team-name", { most: LIMITS.nameLength })
    : undefined;
}
