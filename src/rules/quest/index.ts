import type { RuleSet } from "../../engine/game/rule-set.ts";
import { THINGS } from "../../engine/game/scene.ts";
import { CHANNEL } from "../../engine/viewer.ts";
import { give, remove, rename, rule, setStandIn } from "../skirmish/actions/rulings.ts";
import { SPAWN_OPTIONS } from "../skirmish/combatants/arrivals.ts";
import { enemiesOf, heroesOf, leave, partyOrders } from "../skirmish/combatants/roster.ts";
import { checkEncounters } from "../skirmish/content/doors.ts";
import { encounterContentOf } from "../skirmish/content/encounters.ts";
import { mappingOf } from "../skirmish/content/mapping.ts";
import { takings } from "../skirmish/ending/coins.ts";
import { GOAL_OPTIONS, setGoal } from "../skirmish/ending/goals.ts";
import { SIDES } from "../skirmish/ending/victory.ts";
import { place } from "../skirmish/ground/placing.ts";
import { revealPlace } from "../skirmish/ground/searching.ts";
import { changeTerrain } from "../skirmish/ground/terrain.ts";
import { mentionsOf } from "../skirmish/model/mentions.ts";
import { byId, named } from "../skirmish/model/state.ts";
import { reveal } from "../skirmish/model/unseen.ts";
import { FIT_OPTIONS, fitEnemies, onceFitted, setDifficulty } from "../skirmish/tactics/fitting.ts";
import { reasonOfGoal } from "../skirmish/tactics/goal-tactics.ts";
import { reportOf, rosterOf, threatsOf } from "../skirmish/view/scene.ts";
import { secretsOf } from "../skirmish/view/secrets.ts";
import { facesOf } from "../skirmish/view/traces.ts";
import { afflictOne } from "./actions/affect.ts";
import { attack } from "./actions/attack.ts";
import { canBeHealed, givePotion } from "./actions/healing.ts";
import { callKhumaar, faintedHeroes } from "./actions/khumaar.ts";
import { move } from "./actions/movement.ts";
import { cast } from "./actions/spells.ts";
import { format, type QuestContent, VOCABULARY } from "./model/content.ts";
import { apply, type QuestEvent } from "./model/events.ts";
import { HOUSE_RULES, type Quest } from "./model/state.ts";
import { activeOf, awaited, pass, searchAround, skip } from "./model/turns.ts";
import { optionsWithFirst } from "./tactics/first-option.ts";
import { FORESIGHT } from "./tactics/foresight.ts";
import { reasonFor } from "./tactics/reasons.ts";
import { choose, effort } from "./tactics/tactics.ts";
import { FITTING, TUNING } from "./tactics/tuning.ts";
import { end, lootOnceHealed } from "./turns/aftermath.ts";
import { set } from "./turns/corrections.ts";
import { SENSES } from "./turns/senses.ts";
import { settle } from "./turns/settle.ts";
import { arrive, open, start } from "./turns/setup.ts";
import { narrate, trace } from "./view/narration.ts";
import { previews } from "./view/previews.ts";
import { cue, scene, sheet } from "./view/scene.ts";
import { shelves } from "./view/shelves.ts";

const TERRAIN = ["wall", "floor", ...THINGS];

/** Heroes against the GM on a square grid. */
export const quest: RuleSet<Quest, QuestEvent, QuestContent> = {
  name: "quest",
  format,
  vocabulary: VOCABULARY,
  houseRules: HOUSE_RULES,
  ruleNumbers: Array.from({ length: 16 }, (_, index) => `Q${index + 1}`),
  sides: { ...SIDES, toAct: ({ side }) => side },
  mentions: mentionsOf(),
  fitting: FITTING,
  mapping: mappingOf("squares"),
  secrets: secretsOf(apply),

  joinable: heroesOf,
  spawnable: enemiesOf,
  shelves,
  terrainKinds: () => TERRAIN,

  openingOptions: ["map", "encounter"],
  open,
  checkContent: (content, library) => checkEncounters("squares", content, library),
  verbs: {
    join: { options: ["character", "name", "icon", "at"], run: arrive },
    spawn: { options: [...SPAWN_OPTIONS, "essential"], run: arrive },
    goal: { options: GOAL_OPTIONS, run: setGoal },
    leave: { run: leave },
    difficulty: { options: ["to"], run: setDifficulty },
    fit: { options: FIT_OPTIONS, run: (play, order) => fitEnemies(play, TUNING, order) },
    start: { options: ["surprise"], run: onceFitted(start) },
    end: { run: end },
    move: { options: ["to"], run: move },
    attack: { options: ["target"], run: attack },
    cast: { options: ["spell", "target"], run: cast },
    use: { options: ["what", "target"], run: givePotion },
    search: { run: searchAround },
    pass: { run: pass },
    loot: { options: ["to", "amount"], run: lootOnceHealed },
    set: { options: ["life", "potions", "initiative", "gold"], run: set },
    place: { options: ["at"], run: place },
    terrain: { options: ["at", "kind", "holds"], run: (play, order) => changeTerrain(play, order, TERRAIN) },
    remove: { options: ["how"], run: remove },
    give: { options: ["coins", "potions"], run: give },
    rename: { options: ["name", "icon"], run: rename },
    away: { run: setStandIn },
    effect: {
      options: ["note"],
      run: (play, order) => rule(play, order, afflictOne, (target) => canBeHealed(play.state, target)),
    },
    reveal: { run: reveal },
    uncover: { options: ["at"], run: revealPlace },
    skip: { run: skip },
    khumaar: { run: callKhumaar },
  },
  settle,
  apply,

  standing: (state) => {
    const { phase, round, winner } = state;
    return { phase, round, active: activeOf(state)?.name ?? null, waitingFor: null, winner };
  },
  awaited,
  options: optionsWithFirst,
  holdsLoot: (state) => faintedHeroes(state).length > 0,
  choose,
  explain: (state, action) => reasonOfGoal(state, action) ?? reasonFor(state, action),
  effort,
  foresight: FORESIGHT,

  roster: rosterOf,
  narrate,
  trace,
  faces: facesOf,
  previews,
  cue,
  scene,
  sheet,
  threats: threatsOf(SENSES),
  report: (state, viewer = CHANNEL) => ({ combatants: state.combatants.map((each) => reportOf(state, viewer, each)) }),

  // Khumaar makes a rematch unlosable, so the party's first fall counts as its loss.
  tally: (state, event) => {
    if (event.type === "party-fell" || (event.type === "goal-decided" && !event.isMet)) return { winner: "enemies" };
    if (event.type === "phase-began" && event.side === "heroes") {
      return { turns: event.pending.length, turnsDown: faintedHeroes(state).length };
    }
    return event.type === "fell" ? { fallen: byId(state, event.who).name } : undefined;
  },

  party: partyOrders,
  takings,
  creatureOf: (state, who) => named(state, who).block,
  encounterOf: (state, name) =>
    encounterContentOf(state, name, ({ essential, block }) => (essential || block.essential ? { essential } : {})),
};
