// How an enemy's character and intent are shown: on the map, in the story and on a sheet.

import { CHAMPIONS } from "../../../engine/combatants/champions.ts";
import { describeEffects, type WithEffects } from "../../../engine/effects/effects.ts";
import { losesTurn } from "../../../engine/effects/marks.ts";
import type { Intention } from "../../../engine/game/scene.ts";
import { byName, namesOf } from "../../../engine/names.ts";
import { allOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { placeName } from "../../../geometry/place.ts";
import { windUpOf } from "../actions/wind-ups.ts";
import type { PhaseEntry } from "../combatants/phases.ts";
import { chargeOf, errandOf, tacticOf } from "../enemies/characters.ts";
import { targetOf } from "../enemies/intents.ts";
import { type Combatant, type Skirmish, type StatBlock, stands } from "../model/state.ts";
import { isUnseen } from "../model/unseen.ts";

const SIGNS = { windUp: "⏳", spell: "💥", guard: "🛡️", chest: "💰", escape: "🏃" };

export function isPlayedByBot({ isAgainstBot = false }: Viewer, { side, standIn }: Combatant): boolean {
  return side === "enemies" && (standIn ? standIn.owner === null : isAgainstBot);
}

/** What somebody is about to do. All may see a wind-up, but only the bot is bound to a target. The unseen show nothing. */
export function intentionOf(state: Skirmish, viewer: Viewer, of: Combatant): Intention | undefined {
  if (state.phase !== "fight" || !stands(of) || isUnseen(of) || losesTurn(of)) return undefined;
  const isBound = isPlayedByBot(viewer, of);
  const [target, errand] = isBound ? [targetOf(state, of, viewer.level ?? state.level), errandOf(state, of)] : [];
  const blow = windUpOf(state, of);
  const winding = blow && say("intent-wind-up", { spell: blow.spell, place: placeName(blow.at) });
  if (target && !errand) {
    const going = say("intent-target", { name: target.name });
    const words = winding ? say("plain", { text: allOf([winding, going]) }) : going;
    return { signs: blow ? [SIGNS.windUp] : [], target: target.name, words };
  }
  if (winding) return { signs: [blow.icon ?? SIGNS.spell, SIGNS.windUp], words: winding };
  if (errand)
    return { signs: [SIGNS[errand.kind]], words: say(`intent-${errand.kind}`, { place: placeName(errand.at) }) };
  const charge = isBound ? chargeOf(state, of) : undefined;
  return charge && { signs: [SIGNS.guard], words: say("intent-guard", { name: charge.name }) };
}

export function characterBadgesOf({ champion, escape: exit }: Combatant): string[] {
  return [...(champion ? [CHAMPIONS[champion].icon] : []), ...(exit === undefined ? [] : [SIGNS.chest])];
}

/** A sentence each for a combatant's tactic, what makes it a champion, and the phases that it has yet to begin. */
export function characterLines(combatant: Combatant): Phrase[] {
  const { side, champion, phases = [], phase } = combatant;
  const championLines = champion ? [say(`champion-${champion}`, { icon: CHAMPIONS[champion].icon })] : [];
  if (side !== "enemies") return championLines;
  const tactic = tacticOf(combatant);
  const coming = phases
    .slice(phase)
    .map(({ spells, helpers, ...rest }) =>
      describePhase({ ...rest, spells: namesOf(spells), helpers: helpers.map(({ block }) => block.name) }),
    );
  return [...(tactic ? [say(`tactic-${tactic}`)] : []), ...championLines, ...coming];
}

/** The same for a stat block in a pack. */
export function characterLinesOf({ tactic, phases = [] }: StatBlock, entries: readonly PhaseEntry[]): Phrase[] {
  const known = phases.flatMap((name) => byName(name, entries) ?? []);
  return [...(tactic ? [say(`tactic-${tactic}`)] : []), ...known.map(describePhase)];
}

function describePhase({ name, percent, tactic, spells, helpers }: PhaseEntry): Phrase {
  const changes = [
    ...(spells.length > 0 ? [say("boss-learns", { spells: allOf(spells) })] : []),
    ...(helpers.length > 0 ? [say("boss-calls", { names: allOf([...new Set(helpers)]) })] : []),
    ...(tactic ? [say("boss-turns")] : []),
  ];
  const sentence = say("boss-phase", {
    phase: name,
    percent,
    changes: changes.length > 0 ? allOf(changes) : say("boss-speaks"),
  });
  return tactic ? say("boss-with-tactic", { sentence, tactic: say(`tactic-${tactic}`) }) : sentence;
}

/** A spell's effects, and that they come a turn later if they do. */
export function describeSpellEffects(
  { effects, windUp }: WithEffects & { readonly windUp?: boolean },
  power?: number,
): Phrase {
  const words = describeEffects(effects, power);
  return windUp ? say("effects-wound-up", { effects: words }) : words;
}
