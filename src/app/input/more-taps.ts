import type { Context } from "../../commands/core/context.ts";
import type { Reply } from "../../commands/core/reply.ts";
import type { Seat } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import { seatsToHandOver } from "../../fights/changing/away.ts";
import { optionsOf } from "../../fights/options.ts";
import { heroesIn } from "../../fights/party/party.ts";
import { ownSeats } from "../../fights/seats.ts";
import { type ControlId, controlId, digest, NotOnOffer } from "../../views/control-id.ts";
import {
  buttonsOf,
  type Choice,
  type Control,
  choicesOf,
  fewOrMenu,
  MOST_CHOICES,
  menuOf,
} from "../../views/message.ts";
import { ChoiceMenus } from "../../views/screens/choices.ts";
import { mapButton } from "../../views/screens/controls.ts";
import { ownCharacters } from "../../views/screens/lobby.ts";
import { SHORTCUTS, shortcut } from "../../views/screens/shortcuts.ts";
import { toolChoice } from "../../views/screens/tools.ts";
import { linkMayChoose } from "./link-rights.ts";
import { toolMenu } from "./tool-taps.ts";
import { seatsMeant } from "./turn-taps.ts";

const ANSWERS = ["block_ask", "block_always", "block_never", "strike_ask", "strike_always", "strike_never"] as const;

/** Handing heroes to the bot and taking them back, each with the tool that does it for one of them. */
const HANDOVERS = { away: "bed", return: "wake" } as const;
type Handover = keyof typeof HANDOVERS;

/** **More…**, and the private pages behind it. Any other detail says whose rare actions are wanted. */
export function tapMore(context: Context, { detail }: ControlId): Reply {
  if (detail === "away" || detail === "return")
    return context.tellPrivately([say("pick-own-hero")], { controls: heroesFor(context, detail) });
  const controls = detail === "rest" ? seldomNeeded(context) : oftenNeeded(context, detail);
  return context.tellPrivately([say("more-heading")], { controls });
}

function oftenNeeded(context: Context, detail: string): Control[] {
  const { fight, wording } = context;
  const { stamp } = fight;
  const user = context.caller.user.id;
  const { scope, seats } = seatsMeant(context, detail);
  const isGm = user === fight.row.gm;
  const hasRest = seldomNeeded(context)
    .flatMap(choicesOf)
    .some((choice) => linkMayChoose(context.caller, choice));
  const buttons = [
    ...new ChoiceMenus(optionsOf(fight, seats), stamp, wording, scope).rare(),
    ...(hasSeat(context) ? [shortcut("sheet", stamp, wording)] : []),
    fight.standing.phase === "story"
      ? { ...ownCharacters(stamp, wording), label: wording.plain(say("button-join")) }
      : mapButton(stamp, wording),
    ...(isGm || hasSeat(context) ? [shortcut(isGm ? "undo" : "oops", stamp, wording)] : []),
    ...handoverButton(context, "return"),
    ...handoverButton(context, "away"),
    ...(fight.standing.phase === "story" && context.services.boardUrl ? [shortcut("board", stamp, wording)] : []),
    ...(hasRest ? [{ id: controlId("more", stamp, "rest"), label: wording.plain(say("button-rest")) }] : []),
  ];
  return [...buttonsOf(buttons), ...(isRefereed(context) ? toolMenu(context) : [])];
}

function seldomNeeded(context: Context): Control[] {
  const { fight, wording } = context;
  const { stamp, rules } = fight;
  const isPlayer = fight.isPlayedBy(context.caller.user.id);
  const hasHero = ownSeats(context).length > 0;
  const canGive = fight.standing.phase !== "fight" && heroesIn(fight).length > 1;
  const leaving = fight.adventuring ? "part" : rules.sides.gmActsForPlayers ? "leave" : "concede";
  const buttons = [
    ...(hasHero ? [toolChoice("name", stamp, wording)] : []),
    ...(hasHero && canGive ? (["share", "thing"] as const).map((tool) => toolChoice(tool, stamp, wording)) : []),
    ...(seatsFor(context, "away").length > 0 ? [toolChoice("friend", stamp, wording)] : []),
    ...(isPlayer && fight.standing.phase !== "story" ? [shortcut("odds", stamp, wording)] : []),
    ...(isPlayer && rules.takings ? [shortcut("heroes", stamp, wording)] : []),
    ...(isPlayer ? [shortcut("fights", stamp, wording)] : []),
    ...(hasHero ? [shortcut(leaving, stamp, wording, "bad")] : []),
    ...(fight.adventuring && isPlayer ? [shortcut("quit", stamp, wording, "bad")] : []),
  ];
  const answers =
    hasSeat(context) && rules.verbs.reactions ? ANSWERS.map((name) => shortcut(name, stamp, wording)) : [];
  return [
    ...buttonsOf(buttons),
    ...(isRefereed(context) ? [] : toolMenu(context)),
    ...menuOf(wording.plain(say("menu-answers")), answers),
  ];
}

/** Where the bot plays the enemies, the GM is only whoever began the game, and seldom rules on anything. */
function isRefereed({ fight }: Context): boolean {
  return !fight.viewerFor(null).piloted;
}

function hasSeat({ fight, caller: { user } }: Context): boolean {
  return fight.rosterFor(user.id).some((seat) => fight.isDecidedBy(seat, user.id));
}

function seatsFor(context: Context, handover: Handover): Seat[] {
  const { fight, caller } = context;
  if (handover === "away") return seatsToHandOver(context).filter(({ standIn }) => !standIn);
  return fight.rosterFor(caller.user.id).filter((seat) => seat.standIn && fight.ownerOf(seat) === caller.user.id);
}

function isHero({ owner }: Seat): boolean {
  return owner !== null;
}

/** Whoever has several heroes is first asked which. */
function handoverButton(context: Context, handover: Handover): Choice[] {
  const { fight, wording } = context;
  const seats = seatsFor(context, handover);
  const button = shortcut(handover, fight.stamp, wording, handover === "return" ? "good" : undefined);
  if (seats.length === 0) return [];
  if (seats.length === 1 || !seats.some(isHero)) return [button];
  return [{ ...button, id: controlId("more", fight.stamp, handover), label: `${button.label}…`, call: undefined }];
}

function heroesFor(context: Context, handover: Handover): Control[] {
  const { fight, wording } = context;
  const heroes = seatsFor(context, handover)
    .filter(isHero)
    .map(
      ({ name }): Choice => ({
        id: controlId("tool", fight.stamp, `${HANDOVERS[handover]}_${digest(name)}`),
        label: wording.name(name),
        icon: wording.iconOf(name) || undefined,
        call: { ...SHORTCUTS[handover], options: { as: name } },
      }),
    );
  if (heroes.length === 0) throw new NotOnOffer();
  const all = { ...shortcut(handover, fight.stamp, wording), label: wording.plain(say("button-all-heroes")) };
  return fewOrMenu(wording.plain(say("pick-own-hero")), [...heroes.slice(0, MOST_CHOICES.message - 1), all]);
}
