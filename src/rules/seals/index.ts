import type { RuleSet } from "../../engine/rule-set.ts";
import { takings } from "../skirmish/coins.ts";
import { sceneryOf } from "../skirmish/encounters.ts";
import { enemiesOf, heroesOf, partyOrders } from "../skirmish/entering.ts";
import { leave, remove } from "../skirmish/leaving.ts";
import { place } from "../skirmish/placing.ts";
import { reportOf, rosterOf } from "../skirmish/scene.ts";
import { SECRETS } from "../skirmish/secrets.ts";
import { byId, named } from "../skirmish/state.ts";
import { changeTerrain } from "../skirmish/terrain.ts";
import { reveal } from "../skirmish/unseen.ts";
import { SIDES } from "../skirmish/victory.ts";
import { release } from "./active-seals.ts";
import { apply } from "./apply.ts";
import { attack } from "./attack.ts";
import { cast } from "./casting.ts";
import { concentrate } from "./concentration.ts";
import { FIELD_LABELS, format, type SealsContent } from "./content.ts";
import { set } from "./corrections.ts";
import { cue } from "./cue.ts";
import { terrainKinds } from "./elements.ts";
import { end, share } from "./ending.ts";
import type { SealsEvent } from "./events.ts";
import { wait } from "./initiative.ts";
import { move } from "./movement.ts";
import { narrate } from "./narration.ts";
import { options } from "./options.ts";
import { reload } from "./pistols.ts";
import { drink } from "./potions.ts";
import { react, setAnswers } from "./reactions.ts";
import { scene } from "./scene.ts";
import { settle } from "./settle.ts";
import { arrive, open, start } from "./setup.ts";
import { sheet } from "./sheet.ts";
import { activeOf, type Seals } from "./state.ts";
import { actionsLeft } from "./stats.ts";
import { summon } from "./summoning.ts";
import { choose } from "./tactics/index.ts";
import { awaitedOf, onTurn, pass, skip } from "./turns.ts";

/** Tactical fights with elemental magic on a hex arena. */
export const seals: RuleSet<Seals, SealsEvent, SealsContent> = {
  name: "seals",
  format,
  fieldLabels: FIELD_LABELS,
  houseRules: [],
  ruleNumbers: Array.from({ length: 24 }, (_, index) => `S${index + 1}`),
  sides: SIDES,
  secrets: SECRETS,

  joinable: heroesOf,
  spawnable: enemiesOf,
  terrainKinds,

  openingOptions: ["map", "encounter"],
  open,
  verbs: {
    join: { options: ["character", "name", "at"], run: arrive },
    spawn: { options: ["enemy", "count", "name", "at", "initiative", "hidden"], run: arrive },
    leave: { run: leave },
    start: { run: start },
    end: { run: end },
    move: { options: ["to"], run: onTurn(move) },
    attack: { options: ["target", "weapon", "aim"], run: onTurn(attack) },
    cast: { options: ["spell", "target"], run: onTurn(cast) },
    concentrate: { run: onTurn(concentrate) },
    release: { options: ["spell", "target"], run: onTurn(release) },
    reload: { options: ["weapon"], run: onTurn(reload) },
    summon: { run: onTurn(summon) },
    use: { options: ["what", "target"], run: onTurn(drink) },
    wait: { run: onTurn(wait) },
    pass: { run: onTurn(pass) },
    react: { options: ["choice"], run: react },
    reactions: { options: ["block", "from", "opportunity"], run: setAnswers },
    loot: { options: ["to", "amount"], run: share },
    set: { options: ["life", "potions", "initiative", "actions", "gold"], run: set },
    place: { options: ["at"], run: place },
    terrain: {
      options: ["at", "kind"],
      run: (play, order, library) => changeTerrain(play, order, terrainKinds(library)),
    },
    remove: { run: remove },
    reveal: { run: reveal },
    skip: { run: skip },
  },
  settle,
  apply,

  standing: (state) => {
    const { phase, round, winner, question } = state;
    const waitingFor = question && byId(state, question.who).name;
    return { phase, round, active: activeOf(state)?.name ?? null, waitingFor, winner };
  },
  awaited: (state) => {
    const awaited = awaitedOf(state);
    return awaited ? [awaited] : [];
  },
  options,
  choose,

  roster: rosterOf,
  narrate,
  cue,
  scene,
  sheet,
  report: (state) => ({
    combatants: state.combatants.map((fighter) => ({ ...reportOf(fighter), actions: actionsLeft(fighter) })),
  }),

  // A summoned monster is not there when the odds are asked for, so its fall is not counted.
  tally: (state, event) => {
    const fallen = event.type === "fell" ? byId(state, event.who) : undefined;
    return fallen && !fallen.summoned ? { fallen: fallen.name } : undefined;
  },

  party: partyOrders,
  takings,
  creatureOf: (state, who) => named(state, who).block,
  // Before the start, the only initiatives are those that the GM has fixed.
  encounterOf: (state, name) =>
    sceneryOf(state, name, ({ initiative }) => (state.phase === "setup" && initiative !== null ? { initiative } : {})),
};
