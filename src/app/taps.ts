import { submitBandForm } from "../commands/band/save.ts";
import { submitCharacterForm } from "../commands/character/edit.ts";
import type { Context } from "../commands/core/context.ts";
import type { Result } from "../commands/core/reply.ts";
import { undoSideEffect } from "../commands/core/side-effects.ts";
import { callForRows } from "../commands/pack/add-map.ts";
import { tapPrivacy } from "../commands/privacy.ts";
import { say } from "../engine/phrase.ts";
import type { RawOptions } from "../engine/request.ts";
import { UserError } from "../engine/user-error.ts";
import { answerConsent } from "../fights/consent.ts";
import type { ControlId } from "../views/control-id.ts";
import { readControlId } from "../views/control-id.ts";
import { callToPlay } from "../views/ending.ts";
import { SHORTCUTS } from "../views/shortcuts.ts";
import { tapAdventure, tapInScene } from "./adventure-taps.ts";
import { invoke } from "./invoke.ts";
import { pickedEncounter, tapInLobby } from "./lobby-taps.ts";
import { tapMore, tapShortcut } from "./shortcut-taps.ts";
import { tapTool } from "./tool-taps.ts";
import { ownView, tapInTurn, withMap } from "./turn-taps.ts";

/** A tap stands for a slash command, and runs as one. Its id is trusted no further than typed text is. */
export function tap(context: Context, id: string, typed?: RawOptions): Result {
  const outsideFights = tapPrivacy(context, id);
  if (outsideFights) return outsideFights;
  const control = readControlId(id);
  // These hold whatever fight the channel has by now, or if it has none.
  const lasting = (["begin", "adventures", "keep"] as const).find((name) => name === control?.detail);
  if (control?.kind === "run" && lasting) return invoke(context, SHORTCUTS[lasting]);
  if (control?.kind === "run" && control.detail === "restore") return restoreByTap(context, control);
  if (control?.kind === "adventure") return tapAdventure(context, control.detail);
  if (!control || control.fight !== context.latest?.id) throw new UserError(say("tap-other-fight"));

  switch (control.kind) {
    case "map":
      return withMap(context);
    case "mine":
      return ownView(context);
    case "agree":
    case "decline":
      return answerConsent(context, control.kind === "agree", Number(control.detail));
    case "run":
    case "sure":
      return tapShortcut(context, control);
    case "next":
      return invoke(context, callToPlay(pickedEncounter(context.fight, control.detail)));
    case "scene":
      return tapInScene(context, control);
    case "tool":
      return tapTool(context, control, typed);
    case "more":
      return tapMore(context, control);
    case "act":
    case "proxy":
    case "page":
    case "actors":
    case "actor":
    case "loot":
      return tapInTurn(context, control);
    default:
      return tapInLobby(context, control, `${context.caller.user.id} ${id}`);
  }
}

/** A box that has been filled in stands for a command too. */
export function submit(context: Context, id: string, texts: Readonly<Record<string, string>>): Result {
  if (readControlId(id)?.kind === "tool") return tap(context, id, texts);
  const call = callForRows(id, texts.rows ?? "");
  if (call) return invoke(context, call);
  const { text = "" } = texts;
  return submitBandForm(context, id, text) ?? submitCharacterForm(context, id, text);
}

/** The button under a change to a pack must not undo anything else. */
function restoreByTap(context: Context, { moment }: ControlId): Result {
  const isLast = context.store.sideEffects.last({ ...context.caller, user: context.caller.user.id })?.id === moment;
  const undone = isLast ? undoSideEffect(context) : undefined;
  if (!undone) throw new UserError(say("restore-too-late"));
  return undone;
}
