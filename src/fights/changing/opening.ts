import { lastRoundFrom } from "../../engine/autopilot/simulation.ts";
import { sha256 } from "../../engine/dice/seed.ts";
import type { Order } from "../../engine/game/orders.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { languageOf } from "../../engine/language.ts";
import type { Difficulty } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { finder } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { Change } from "../change.ts";
import { currentSeed, newDetails } from "../details.ts";
import { Fight, type FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { leftOut, type OpeningOptions, repeatDirections, type Stage, setUp, setupOf, stage } from "../setup.ts";
import { bringParty, keepNamesIn, withLimitsOf } from "./bringing.ts";
import { commit } from "./commit.ts";

type SetupOptions = OpeningOptions & { readonly difficulty?: Difficulty };
type Request = Omit<FightContext, "fight">;

/** Opens a fight in the caller's channel, with the caller as its GM. `last` is a fight whose party comes along. */
export function createFight(
  context: Request,
  rules: RuleSet,
  { difficulty, ...options }: SetupOptions,
  last?: Fight,
): Outcome {
  const opening = last?.rules === rules ? withLimitsOf(last, options) : options;
  const change = newFight(context, rules, stageFor(context, rules, opening), context.caller.user.id);
  giveDifficulty(change, difficulty);
  if (last) bringParty(change, last);
  return commitNew(change);
}

/** Opens an adventure in the caller's channel, with the bot as its enemies. */
export function openAdventure(
  context: Request,
  rules: RuleSet,
  which: Pick<OpeningOptions, "adventure" | "expedition">,
  difficulty?: Difficulty,
  last?: Fight,
): Outcome {
  const change = newFight(context, rules, stageFor(context, rules, which), context.caller.user.id);
  giveDifficulty(change, difficulty);
  change.fight.details.autopilot = { mode: "on", lastRound: lastRoundFrom(0) };
  if (last) bringParty(change, last);
  return commitNew(change);
}

/**
 * Opens the last fight again, or another encounter, with its party and settings. Where the bot played the enemies,
 * whoever asks is the GM, so that they can start it.
 */
export function rematch(context: FightContext, encounter: string | undefined): Outcome {
  const { fight: last, caller } = context;
  const setup = setupOf(last);
  if (!last.row.over) throw new UserError(say("fight-running", { gm: { user: last.row.gm } }));
  const wasInParty = last.rules.party(last.state).some(({ user }) => user.id === caller.user.id);
  if (!wasInParty && caller.user.id !== last.row.gm) throw new UserError(say("not-in-fight"));
  const opening = encounter === undefined ? setup?.opening : { encounter };
  if (!opening) throw new UserError(say("no-rematch"));

  const isPiloted = last.details.autopilot.mode === "on";
  const staged = stageFor(context, last.rules, opening, encounter === undefined ? last : undefined);
  const change = newFight(context, last.rules, staged, isPiloted ? caller.user.id : last.row.gm);
  const { details } = change.fight;
  details.telling.livesInWords = last.details.telling.livesInWords;
  if (isPiloted) details.autopilot = { mode: "on", lastRound: lastRoundFrom(0), level: last.chosenLevel };
  // Among rivals the host's teams come with the party.
  const directions = encounter === undefined && last.rules.sides.gmActsForPlayers ? (setup?.orders ?? []) : [];
  keepNamesIn(directions, last, change.fight);
  repeatDirections(change, directions, staged.library);
  giveDifficulty(change, last.rules.fitting?.difficultyOf(last.state));
  bringParty(change, last);
  return commitNew(change);
}

/** Before the start, puts another game, encounter or map in the place of the fight's own. The heroes stay if they can. */
export function changeSetup(context: FightContext, rules: RuleSet, { difficulty, ...options }: SetupOptions): Outcome {
  const { fight: old, services } = context;
  const onlyDifficulty =
    rules === old.rules && options.encounter === undefined && options.map === undefined && difficulty;
  if (onlyDifficulty) return commit(giveDifficulty(new Change(context, old), difficulty), "order");
  if (old.standing.phase !== "setup") throw new UserError(say("already-started"));
  const isSameGame = rules === old.rules;
  const before = isSameGame ? setupOf(old) : undefined;
  const keepsEncounter = options.encounter === undefined && options.map === undefined;
  const asked = keepsEncounter ? (before?.opening ?? {}) : options;
  const staged = stage(context, rules, asked, old.find, keepsEncounter ? old : undefined);

  const fight = new Fight(
    services,
    { ...old.row, rules: rules.name },
    old.details,
    staged.state,
    old.settings,
    context.caller,
  );
  const change = new Change(context, fight);
  change.replacesState = true;
  if (!isSameGame) {
    services.store.fights.change(fight.row, { rules: rules.name });
    // The earlier states are another game's, so no undo may lead back to them.
    Object.assign(fight.details.head, { current: 0, depth: 0 });
  }
  change.story.push(say("setup-changed"));
  setUp(change, staged);
  // An encounter brings its own enemies. On another map the GM's stay, but not their places.
  const enemies = options.encounter === undefined ? (before?.orders ?? []) : [];
  const unplaced = enemies.flatMap((order): Order[] => (order.verb === "spawn" ? [{ ...order, at: undefined }] : []));
  repeatDirections(change, keepsEncounter ? enemies : unplaced, staged.library);
  giveDifficulty(change, difficulty ?? (rules.fitting && old.rules.fitting?.difficultyOf(old.state)));
  for (const order of old.rules.party(old.state)) {
    if (!(isSameGame && change.tryOrder(order, fight.library)))
      change.story.push(leftOut(order.name ?? order.character));
  }
  return commit(change, "order");
}

function giveDifficulty(change: Change, to: Difficulty | undefined): Change {
  if (to && !change.fight.rules.fitting) throw new UserError(say("option-not-in-game", { option: "difficulty" }));
  return to ? change.order({ verb: "difficulty", to }) : change;
}

/** For a fight that has no language yet, names are found in the server's or the caller's. */
function stageFor(context: Request, rules: RuleSet, options: OpeningOptions, again?: Fight): Stage {
  const { services, caller } = context;
  const language = languageOf(services.store.settings.of(caller.guild).language ?? caller.language);
  return stage(context, rules, options, finder(services.translatorFor({ language, givenNames: [] }).name), again);
}

function newFight(context: Request, rules: RuleSet, staged: Stage, gm: string): Change {
  const { services, caller } = context;
  const { store } = services;
  const { guild, channel, language } = caller;
  if (store.fights.countLive(guild) >= LIMITS.openFights) {
    throw new UserError(say("too-many-fights", { most: LIMITS.openFights }));
  }
  const settings = store.settings.of(guild);

  const seed = services.dice.newSeed(`fight after ${store.fights.latest(guild, channel)?.id ?? 0}`);
  const fresh = { over: false, live: true, nudgeAt: null, tracker: null, details: "" };
  const row = store.fights.add({ guild, channel, rules: rules.name, gm, language, ...fresh });
  const change = new Change(
    context,
    new Fight(services, row, newDetails(seed, services.now()), staged.state, settings, caller),
  );
  const houseRules = rules.houseRules.filter((rule) => settings.houseRules.includes(rule));
  change.story.push(
    staged.opening.adventure || staged.opening.expedition
      ? say("adventure-opened", { gm: { user: gm } })
      : say("fight-opened", { gm: { user: gm }, game: say(`game-${rules.name}`) }),
    ...houseRules.map((rule) => say("aside", { text: say(`house-rule-${rule}`) })),
  );
  setUp(change, staged);
  return change;
}

function commitNew(change: Change): Outcome {
  change.story.push(say("seed-promised", { hash: sha256(currentSeed(change.fight.details.dice)) }));
  return commit(change, "order");
}
