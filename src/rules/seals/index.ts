import type { RuleSet } from "../../engine/game/rule-set.ts";
import { CHANNEL } from "../../engine/viewer.ts";
import { placeName } from "../../geometry/place.ts";
import { give, remove, rename, rule, setStandIn } from "../skirmish/actions/rulings.ts";
import { SPAWN_OPTIONS } from "../skirmish/combatants/arrivals.ts";
import { enemiesOf, heroesOf, leave, partyOrders } from "../skirmish/combatants/roster.ts";
import { checkEncounters } from "../skirmish/content/doors.ts";
import { encounterContentOf } from "../skirmish/content/encounters.ts";
import { mappingOf } from "../skirmish/content/mapping.ts";
import { takings } from "../skirmish/ending/coins.ts";
import { GOAL_OPTIONS, setGoal } from "../skirmish/ending/goals.ts";
import { SIDES } from "../skirmish/ending/victory.ts";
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
import { attack } from "./combat/attack.ts";
import { reload } from "./combat/pistols.ts";
import { drink } from "./combat/potions.ts";
import { afflictOne } from "./effects/affect.ts";
import { cast } from "./magic/casting.ts";
import { concentrate, release } from "./magic/concentration.ts";
import { elementsIn, terrainKinds } from "./magic/elements.ts";
import { summon } from "./magic/summoning.ts";
import { apply } from "./model/apply.ts";
import { FIELD_LABELS, format, type SealsContent, VOCABULARY } from "./model/content.ts";
import type { SealsEvent } from "./model/events.ts";
import { activeOf, type Seals } from "./model/state.ts";
import { actionsLeft } from "./model/stats.ts";
import { move } from "./movement/move.ts";
import { effort } from "./tactics/effort.ts";
import { optionsWithFirst } from "./tactics/first-option.ts";
import { FORESIGHT } from "./tactics/foresight.ts";
import { chooseAt } from "./tactics/levels.ts";
import { reasonFor } from "./tactics/skilled/reasons.ts";
import { FITTING, TUNING } from "./tactics/tuning.ts";
import { placeAndTurn, set } from "./turns/corrections.ts";
import { end, lootInOrder } from "./turns/ending.ts";
import { isSummonedBy } from "./turns/initiative.ts";
import { react, setAnswers } from "./turns/reactions.ts";
import { searchAround } from "./turns/searching.ts";
import { SENSES } from "./turns/senses.ts";
import { settle } from "./turns/settle.ts";
import { arrive, open, start } from "./turns/setup.ts";
import { awaited, awaitedOf, onTurn, pass, skip } from "./turns/turns.ts";
import { wait } from "./turns/waiting.ts";
import { cue } from "./view/cue.ts";
import { narrate, trace } from "./view/narration.ts";
import { previews } from "./view/previews.ts";
import { scene } from "./view/scene.ts";
import { sheet } from "./view/sheet.ts";
import { shelves } from "./view/shelves.ts";

/** Tactical fights with elemental magic on a hex arena. */
export const seals: RuleSet<Seals, SealsEvent, SealsContent> = {
  name: "seals",
  format,
  vocabulary: VOCABULARY,
  inventedSpell: { element: "air", level: 0 },
  fieldLabels: FIELD_LABELS,
  houseRules: [],
  ruleNumbers: Array.from({ length: 24 }, (_, index) => `S${index + 1}`),
  sides: { ...SIDES, toAct: (state) => awaitedOf(state)?.side },
  mentions: mentionsOf(),
  fitting: FITTING,
  secrets: secretsOf(apply),

  joinable: heroesOf,
  spawnable: enemiesOf,
  shelves,
  terrainKinds,
  mapping: mappingOf("hexes", elementsIn),

  openingOptions: ["map", "encounter"],
  open,
  checkContent: (content, library) => checkEncounters("hexes", content, library),
  verbs: {
    join: { options: ["character", "name", "icon", "at"], run: arrive },
    spawn: { options: [...SPAWN_OPTIONS, "initiative", "facing"], run: arrive },
    goal: { options: GOAL_OPTIONS, run: setGoal },
    leave: { run: leave },
    difficulty: { options: ["to"], run: setDifficulty },
    fit: { options: FIT_OPTIONS, run: (play, order) => fitEnemies(play, TUNING, order) },
    start: { options: ["surprise"], run: onceFitted(start) },
    end: { run: end },
    move: { options: ["to", "pass"], run: onTurn(move) },
    attack: { options: ["target", "weapon", "aim", "pass"], run: onTurn(attack) },
    cast: { options: ["spell", "target", "pass"], run: onTurn(cast) },
    concentrate: { options: ["pass"], run: onTurn(concentrate) },
    release: { options: ["spell", "target"], run: onTurn(release) },
    reload: { options: ["weapon", "pass"], run: onTurn(reload) },
    summon: { run: onTurn(summon) },
    search: { run: onTurn(searchAround) },
    use: { options: ["what", "target"], run: onTurn(drink) },
    wait: { options: ["for"], run: onTurn(wait) },
    pass: { run: onTurn(pass) },
    react: { options: ["choice"], run: react },
    reactions: { options: ["block", "from", "opportunity"], run: setAnswers },
    loot: { options: ["to", "amount"], run: lootInOrder },
    set: { options: ["life", "potions", "initiative", "actions", "gold"], run: set },
    place: { options: ["at", "facing"], run: placeAndTurn },
    terrain: {
      options: ["at", "kind", "holds"],
      run: (play, order, library) =>
        changeTerrain(
          play,
          order,
          terrainKinds(library),
          library.spells.map(({ element }) => element),
        ),
    },
    remove: { options: ["how"], run: remove },
    give: { options: ["coins", "potions"], run: give },
    rename: { options: ["name", "icon"], run: rename },
    away: { run: setStandIn },
    effect: { options: ["note"], run: (play, order) => rule(play, order, afflictOne) },
    reveal: { run: reveal },
    uncover: { options: ["at"], run: revealPlace },
    skip: { run: skip },
  },
  settle,
  apply,

  standing: (state) => {
    const { phase, round, winner, question } = state;
    const waitingFor = question && byId(state, question.who).name;
    return { phase, round, active: activeOf(state)?.name ?? null, waitingFor, winner };
  },
  awaited,
  options: optionsWithFirst,
  choose: chooseAt,
  explain: (state, action) => reasonOfGoal(state, action) ?? reasonFor(state, action),
  effort,
  foresight: FORESIGHT,

  roster: rosterOf,
  narrate,
  trace,
  faces: facesOf,
  previews,
  isSummonedBy,
  cue,
  scene,
  sheet,
  threats: threatsOf(SENSES),
  report: (state, viewer = CHANNEL) => ({
    combatants: state.combatants.map((fighter) => ({
      ...reportOf(state, viewer, fighter),
      actions: actionsLeft(fighter),
    })),
  }),

  // A summoned monster is not there when the odds are asked for, so its fall is not counted.
  tally: (state, event) => {
    const fallen = event.type === "fell" ? byId(state, event.who) : undefined;
    return fallen && !fallen.summoned ? { fallen: fallen.name } : undefined;
  },

  party: partyOrders,
  takings,
  creatureOf: (state, who) => named(state, who).block,
  // Before the start, the only initiatives and facings are those that the GM has fixed.
  encounterOf: (state, name) =>
    encounterContentOf(state, name, ({ initiative, turnedTo }) =>
      state.phase === "setup"
        ? { ...(initiative !== null && { initiative }), ...(turnedTo !== undefined && { facing: placeName(turnedTo) }) }
        : {},
    ),
};
