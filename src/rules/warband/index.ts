import type { RuleSet } from "../../engine/rule-set.ts";
import { apply } from "./apply.ts";
import { attack } from "./attack.ts";
import { consenters } from "./consent.ts";
import { place, set } from "./corrections.ts";
import { draw } from "./drawing.ts";
import { join, partyOrders, spawn } from "./entering.ts";
import type { WarbandEvent } from "./events.ts";
import { leave, remove } from "./leaving.ts";
import { bandsAndCreatures, format, type Library } from "./library.ts";
import { move } from "./movement.ts";
import { narrate } from "./narration.ts";
import { options } from "./options.ts";
import { recruit } from "./recruiting.ts";
import { cue, report, scene } from "./scene.ts";
import { forgetSecrets } from "./secrets.ts";
import { settle } from "./settle.ts";
import { open, start } from "./setup.ts";
import { sheet } from "./sheet.ts";
import { cast } from "./spells.ts";
import { activeOf, byId, named, type Warband } from "./state.ts";
import { choose } from "./tactics.ts";
import { pass, skip } from "./turns.ts";
import { use } from "./use.ts";
import { end, SIDES } from "./victory.ts";

/** Teams in battle lines, with cards and gold. */
export const warband: RuleSet<Warband, WarbandEvent, Library> = {
  name: "warband",
  format,
  houseRules: [],
  ruleNumbers: Array.from({ length: 18 }, (_, index) => `W${index + 1}`),
  sides: SIDES,
  secrets: { hands: true, forget: forgetSecrets },

  joinable: bandsAndCreatures,
  spawnable: bandsAndCreatures,

  openingOptions: ["strength", "gold"],
  open,
  verbs: {
    join: { options: ["character", "name", "at", "team", "reserve"], run: join },
    spawn: { options: ["enemy", "count", "name", "at", "team"], run: spawn },
    leave: { run: leave },
    start: { run: start },
    end: { run: end },
    draw: { options: ["deck", "second"], run: draw },
    attack: { options: ["target"], run: attack },
    cast: { options: ["spell", "target"], run: cast },
    use: { options: ["what", "target", "replace"], run: use },
    move: { options: ["to"], run: move },
    recruit: { options: ["character", "at"], run: recruit },
    pass: { run: pass },
    set: { options: ["life", "mana", "gold"], run: set },
    place: { options: ["at"], run: place },
    remove: { run: remove },
    skip: { run: skip },
  },
  settle,
  apply,

  standing: (state) => {
    const { phase, round, winner } = state;
    return { phase, round, active: activeOf(state)?.name ?? null, waitingFor: null, winner };
  },
  awaited: (state) => {
    const active = activeOf(state);
    return active ? [active] : [];
  },
  options,
  choose,

  roster: (state) => state.characters,
  narrate,
  cue,
  scene,
  sheet,
  report,

  tally: (state, event) => (event.type === "died" ? { fallen: byId(state, event.who).name } : undefined),
  consenters,

  party: partyOrders,
  creatureOf: (state, who) => named(state, who).block,
};
