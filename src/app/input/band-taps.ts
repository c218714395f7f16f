import { showBands } from "../../commands/band/list.ts";
import { askBandName } from "../../commands/band/save.ts";
import type { Context } from "../../commands/core/context.ts";
import { type Reply, replyWith } from "../../commands/core/reply.ts";
import type { Call } from "../../engine/game/request.ts";
import { groupsOf, say } from "../../engine/phrase.ts";
import type { Fight } from "../../fights/fight.ts";
import { checkHasBands } from "../../fights/party/bands.ts";
import { bandsOf } from "../../heroes/bands.ts";
import { NotOnOffer } from "../../views/control-id.ts";
import { CALLS, type Member, type MenuTap, type PlayerMenu } from "../../views/screens/player-menu.ts";
import { formationLines } from "../../views/screens/saved.ts";
import { picked, replyToCall, withControls } from "./picks.ts";

/** The pages on which a player arranges their band before the start, and keeps it. */
export function tapBand(context: Context, menu: PlayerMenu, { step, subject, place }: MenuTap): Reply {
  const { fight, store, caller } = context;
  checkHasBands(fight);
  if (step === "save") return askBandName(context);
  if (step === "bands") return withControls(context, CALLS.bands, menu.bands(bandsOf(store, caller)));
  if (step === "discard" || step === "delete") {
    const band = picked(bandsOf(store, caller), subject);
    if (step === "delete") return replyToCall(context, CALLS.delete(band.name));
    return replyWith({ ...showBands(context, [say("band-confirm-delete")], [band]), controls: menu.deletion(band) });
  }

  // After the start, dropping a team's last character would concede.
  if (fight.standing.phase !== "setup") throw new NotOnOffer();
  if (step === "band") return bandPage(context, menu);
  const member = picked(ownIn(context), subject);
  if (step === "place") return rearrange(context, menu, CALLS.place(member.name, place));
  if (step === "reserve" || step === "drop") return rearrange(context, menu, CALLS[step](member.name));
  return memberPage(context, menu, member);
}

function bandPage(context: Context, menu: PlayerMenu): Reply {
  const { fight, caller } = context;
  const own = ownIn(context);
  const { board } = fight.sceneFor(caller.user.id);
  const teams = (board.shape === "lines" ? board.teams : []).flatMap(({ name, details }) => {
    const members = own.filter(({ team }) => team === name);
    // A team's details name its reserve.
    const heading = say("article-item", { name, text: groupsOf(details) });
    return members.length > 0 ? [heading, ...formationLines(members.filter(({ at }) => at))] : [];
  });
  return context.tellPrivately([...teams, own.length > 0 ? say("pick-member") : say("band-empty")], {
    controls: menu.band(own),
  });
}

function memberPage(context: Context, menu: PlayerMenu, member: Member): Reply {
  const { fight, caller } = context;
  const { rules, state } = fight;
  const viewer = fight.viewerFor(caller.user.id);
  const teammates = membersIn(fight).filter(({ team }) => team === member.team);
  const controls = menu.member(member, teammates, fight.sceneFor(caller.user.id).board);
  return context.tellPrivately(rules.sheet(state, member.name, viewer), { controls });
}

/** The band's page comes back with the news, since one change is seldom the last. */
function rearrange(context: Context, menu: PlayerMenu, call: Call): Reply {
  const reply = replyToCall(context, call);
  return { ...reply, messages: [...bandPage(context, menu).messages, ...reply.messages] };
}

function membersIn({ rules, state }: Fight): Member[] {
  return rules.party(state).map((order) => ({ ...order, name: order.name ?? order.character }));
}

function ownIn({ fight, caller }: Context): Member[] {
  return membersIn(fight).filter(({ user }) => user.id === caller.user.id);
}
