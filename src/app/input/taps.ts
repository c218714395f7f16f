import { submitCharacterForm } from "../../commands/character/edit.ts";
import type { Context } from "../../commands/core/context.ts";
import type { Reply, Result } from "../../commands/core/reply.ts";
import { callForSketch } from "../../commands/pack/add-map.ts";
import { tapPrivacy } from "../../commands/privacy.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { answerConsent } from "../../fights/consent.ts";
import type { Fight } from "../../fights/fight.ts";
import { joinableFor } from "../../fights/party/joinable.ts";
import { offeredTo } from "../../fights/viewing/offers.ts";
import { viewOf } from "../../fights/viewing/view.ts";
import { type ControlId, type Kind, NotOnOffer, readControlId } from "../../views/control-id.ts";
import { offerControls } from "../../views/screens/controls.ts";
import { callToPlay } from "../../views/screens/ending.ts";
import { AUTO, callToAdd, callToBring, START } from "../../views/screens/lobby.ts";
import { tapAdventure, tapInScene, tapTalent } from "./adventure-taps.ts";
import { invoke } from "./invoke.ts";
import { linkMayTap } from "./link-rights.ts";
import { callToSetUp, callToSpawn, listEnemies, once, pickedEncounter } from "./lobby-taps.ts";
import { tapMore } from "./more-taps.ts";
import { picked } from "./picks.ts";
import { tapPlayerMenu } from "./player-menu-taps.ts";
import { tapRuling } from "./ruling-taps.ts";
import { tapRestore, tapShortcut } from "./shortcut-taps.ts";
import { tapTool } from "./tool-taps.ts";
import { ownView, tapForPlayer, tapInTurn, tapSheet, withMap } from "./turn-taps.ts";

/** A control that belongs to a fight holds while that is the channel's, or only for a part of it. */
const LIFETIMES = {
  fight: (fight, control) => fight.row.id === control.fight,
  joining: (fight, control) =>
    fight.row.id === control.fight && ["setup", "story", "fight"].includes(fight.standing.phase),
  lobby: (fight, control) => fight.row.id === control.fight && fight.standing.phase === "setup",
  moment: (fight, control) => fight.row.id === control.fight && fight.stamp.moment === control.moment,
} satisfies Record<string, (fight: Fight, control: ControlId) => boolean>;

/** `typed` is what was sent in the boxes of a form. */
type Handler = (context: Context, control: ControlId, typed?: Readonly<Record<string, string>>) => Result;

/** Every kind of control. A tap stands for a slash command and runs as one, or else opens a private menu. */
const TAPS: Record<Kind, readonly ["always" | keyof typeof LIFETIMES, Handler]> = {
  open: ["always", tapShortcut],
  adventure: ["always", tapAdventure],
  learn: ["always", tapTalent],
  restore: ["always", tapRestore],
  privacy: ["always", tapPrivacy],
  sketch: ["always", (context, { detail }, typed) => invoke(context, callForSketch(detail, typed?.rows ?? ""))],
  stats: ["always", (context, { detail }, typed) => submitCharacterForm(context, detail, typed?.text ?? "")],

  run: ["fight", tapShortcut],
  more: ["fight", tapMore],
  map: ["fight", (context) => withMap(context)],
  mine: ["fight", ownView],
  sheet: ["fight", tapSheet],
  tool: ["fight", tapTool],
  rule: ["fight", tapRuling],
  band: ["fight", (context, _, typed) => invoke(context, { name: "band save", options: { name: typed?.text } })],
  next: ["fight", (context, { detail }) => invoke(context, callToPlay(pickedEncounter(context.fight, detail)))],
  agree: ["fight", (context, { detail }) => answerConsent(context, true, Number(detail))],
  decline: ["fight", (context, { detail }) => answerConsent(context, false, Number(detail))],

  joins: ["joining", (context, { detail }) => tapPlayerMenu(context, detail)],
  join: ["joining", once((context, detail) => callToAdd("join", picked(joinableFor(context), detail).name))],
  bring: ["joining", once((context, detail) => callToBring(picked(joinableFor(context), detail).name))],

  spawns: ["lobby", listEnemies],
  spawn: ["lobby", once(callToSpawn)],
  game: ["lobby", once((_, rules) => ({ name: "combat setup", options: { rules } }))],
  encounter: ["lobby", once(callToSetUp)],
  auto: ["lobby", once(() => AUTO)],
  start: ["lobby", once(() => START)],

  act: ["moment", tapInTurn],
  page: ["moment", tapInTurn],
  actors: ["moment", tapInTurn],
  actor: ["moment", tapInTurn],
  proxy: ["moment", tapForPlayer],
  loot: ["moment", (context) => invoke(context, { name: "loot", options: {} })],
  scene: ["moment", tapInScene],
  now: ["moment", tapShortcut],
  sure: ["moment", tapShortcut],
};

/** An id is trusted no further than typed text is. One that is stale, or not understood, changes nothing and brings the present. */
export function tap(context: Context, id: string, typed?: Readonly<Record<string, string>>): Result {
  const control = readControlId(id);
  if (!control) return present(context);
  if (!linkMayTap(context.caller, control.kind)) throw new UserError(say("link-may-not"));
  const [lifetime, handle] = TAPS[control.kind];
  if (lifetime !== "always" && !(context.fightIfAny && LIFETIMES[lifetime](context.fight, control)))
    return present(context);
  try {
    return handle(context, control, typed);
  } catch (error) {
    if (error instanceof NotOnOffer) return present(context);
    throw error;
  }
}

/** Whoever is awaited gets their choices with the refusal, so that they need not look for them. */
function present(context: Context): Reply {
  if (!context.fightIfAny) throw new UserError(say("tap-stale"), say("no-fight"));
  const { fight, caller, wording } = context;
  const user = caller.user.id;
  const { offer, cue } = viewOf(fight, user);
  const isAwaited =
    offer?.kind === "turn" ? offeredTo(fight).some((seat) => fight.isDecidedBy(seat, user)) : fight.isPlayedBy(user);
  const controls = isAwaited ? offerControls(offer, wording) : undefined;
  return { ...context.tellPrivately([say("tap-stale"), ...cue.slice(0, 1)], { tone: "refusal", controls }), ok: false };
}
