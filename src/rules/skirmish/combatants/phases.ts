// A boss changes as it loses life: it says a line, learns spells, calls helpers or takes up another tactic.

import * as z from "zod";
import {
  type ListFormat,
  LOOKS,
  nameSchema,
  names,
  type Reference,
  referring,
  resolve,
  whole,
} from "../../../engine/content.ts";
import type { Described } from "../../../engine/names.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { placeName } from "../../../geometry/place.ts";
import type { SkirmishPlay } from "../model/events.ts";
import { type BossPhase, byId, type Combatant, partyOf, type StatBlock, stands } from "../model/state.ts";
import { TACTIC_NAMES, type Tactic } from "../model/tactics.ts";
import { enter } from "./arrivals.ts";

/** A phase as a pack has it. */
export interface PhaseEntry extends Described {
  /** It begins once the boss has no more than this share of its life. */
  readonly percent: number;
  readonly line?: string;
  readonly tactic?: Tactic;
  readonly spells: readonly string[];
  readonly helpers: readonly string[];
}

const tactic = z.enum(TACTIC_NAMES).optional();

/** The fields that give a stat block its character. */
export const CHARACTER_FIELDS: {
  tactic: z.ZodType<Tactic | undefined>;
  phases: z.ZodOptional<z.ZodArray<z.ZodString>>;
} = {
  tactic,
  phases: z.array(nameSchema).max(3).optional(),
};

export const phaseFormat: ListFormat<PhaseEntry> = {
  entry: z.strictObject({
    name: nameSchema,
    percent: whole(1, 99).default(50),
    line: LOOKS.description,
    tactic,
    spells: names(4),
    helpers: names(4),
    ...LOOKS,
  }),
  references: ({ spells, helpers }) => [...referring("spells", spells), ...referring("helpers", helpers, "creatures")],
};

export function referencesToPhases({ phases = [] }: StatBlock): Reference[] {
  return referring("phases", phases);
}

interface Library<B, Spell> {
  readonly creatures: readonly B[];
  readonly spells: readonly Spell[];
  /** An adventure that an older release has stored has no such list. */
  readonly phases?: readonly PhaseEntry[];
}

/** The fight's own copy of a stat block's phases, in the order in which they begin. A helper has no phases of its own. */
export function phasesOf<B extends StatBlock, Spell extends Described, Kit extends { readonly block: B }>(
  boss: B,
  library: Library<B, Spell>,
  kitOf: (helper: B) => Kit | Refusal,
): { phases?: BossPhase<Spell, Kit>[] } | Refusal {
  const entries = resolve(boss.phases ?? [], library.phases ?? []);
  if (entries instanceof Refusal) return entries;
  const known = resolve(boss.spells ?? [], library.spells);
  if (known instanceof Refusal) return known;

  const phases: BossPhase<Spell, Kit>[] = [];
  for (const { name, percent, line, tactic, ...entry } of [...new Set(entries)].sort((a, b) => b.percent - a.percent)) {
    const [named, blocks] = [resolve(entry.spells, library.spells), resolve(entry.helpers, library.creatures)];
    if (named instanceof Refusal) return named;
    if (blocks instanceof Refusal) return blocks;
    const helpers: Kit[] = [];
    for (const { phases: _, ...block } of blocks) {
      const kit = kitOf(block as B);
      if (kit instanceof Refusal) return kit;
      helpers.push(kit);
    }
    const spells = [...new Set(named)].filter((spell) => !known.includes(spell));
    known.push(...spells);
    phases.push({ name, percent, line, tactic, spells, helpers });
  }
  return phases.length > 0 ? { phases } : {};
}

type Boss<Kit extends { readonly block: StatBlock }> = Combatant & {
  readonly spells: readonly Described[];
  readonly phases?: readonly BossPhase<Described, Kit>[];
};

/**
 * Begins the phases that are due. The fitting does not change how many helpers there are, so at most one comes for each hero.
 * `complete` makes one of them a combatant of the game, and `admit` gives them their place in the order of turns.
 */
export function beginPhases<Kit extends { readonly block: C["block"] }, C extends Boss<Kit>>(
  play: SkirmishPlay<C>,
  complete: (helper: Kit, newcomer: Combatant<C["block"]>) => C,
  admit?: (helper: C) => void,
): void {
  const { state } = play;
  for (const boss of state.combatants) {
    if (!boss.phases || boss.side !== "enemies" || boss.hidden || !stands(boss)) continue;
    for (const { percent, spells, helpers } of boss.phases.slice(boss.phase ?? 0)) {
      if (boss.life * 100 > boss.block.life * percent) break;
      play.emit({ type: "boss-changed", who: boss.id, spells: [...boss.spells, ...spells] });
      for (const helper of helpers.slice(0, partyOf(state).length) as Kit[]) {
        const arrival = { side: boss.side, owner: null, block: helper.block, count: 1, hidden: false };
        const entered = enter<C>(play, { ...arrival, near: placeName(boss.at) }, (newcomer) => ({
          ...complete(helper, newcomer),
          standIn: boss.standIn,
        }));
        // On a full map nobody comes.
        for (const { id } of entered instanceof Refusal ? [] : entered) admit?.(byId(state, id));
      }
    }
  }
}
