import type { Roll } from "../dice/dice.ts";
import { writeAmount } from "../effects/amounts.ts";
import type { LandingEvent } from "../effects/apply-effect.ts";
import { describeBonus } from "../effects/effects.ts";
import { describeImmunity } from "../effects/immunity.ts";
import type { Mark } from "../effects/marks.ts";
import { namesOf, withSharedNames } from "../names.ts";
import { type Arg, allOf, firstOf, groupsOf, type Key, type Phrase, say } from "../phrase.ts";
import type { Trace } from "./scene.ts";

/** What one event adds to a fight's story: a whole line, or a part of a sentence. `condensed` puts them together. */
export interface Line extends Phrase {
  /**
   * An `opening` ("Knight hits Goblin") or an `act` ("drinks a potion") starts a sentence. Each `outcome` ("loses a life")
   * and `detail` (the dice) goes on with the sentence that has its subject, or else starts one.
   */
  readonly part?: "opening" | "act" | "outcome" | "detail";
  /** The combatant whom a part is about. A detail without one belongs to the last sentence. */
  readonly subject?: string;
  /** Several such lines in one round become the one message `key`, with all their `member`s as its `names`. */
  readonly crowd?: { readonly key: Key; readonly member: Arg };
  /** The dice that it tells of, and what it leaves on the map, for a front end that plays the story out. */
  readonly dice?: readonly ShownDice[];
  readonly traces?: readonly Trace[];
}

/** Without a name, the whole party has rolled them. */
interface ShownDice {
  readonly name?: string;
  readonly faces: readonly number[];
}

export function diceOf(name: string, { faces }: Roll): ShownDice {
  return { name, faces };
}

/** The lines that tell an event, the first with the event's traces. */
export function withTraces([first, ...others]: readonly Line[], traces: readonly Trace[]): Line[] {
  return first ? [traces.length > 0 ? { ...first, traces } : first, ...others] : [];
}

export function opening(subject: string, phrase: Phrase): Line {
  return { ...phrase, part: "opening", subject };
}

export function act(subject: string, phrase: Phrase): Line {
  return { ...phrase, part: "act", subject };
}

export function outcome(subject: string, phrase: Phrase): Line {
  return { ...phrase, part: "outcome", subject };
}

export function detail(phrase: Phrase, subject?: string): Line {
  return { ...phrase, part: "detail", subject };
}

export function inCrowd(key: Key, member: Arg, phrase: Phrase): Line {
  return { ...phrase, crowd: { key, member } };
}

/** Numbers with their sum, as one word: `5+2=7`. */
export function sumOf(terms: readonly number[]): string | number {
  const sum = terms.reduce((all, term) => all + term, 0);
  return terms.length > 1 ? `${terms.join("+").replaceAll("+-", "−")}=${sum}` : sum;
}

export function tellLifeChange(
  name: string,
  by: "wound" | "healing" | "gm",
  { amount, before, after }: { amount: number; before: Arg; after: Arg },
): Line[] {
  if (by === "gm") return [say("life-by-gm", { name, before, after })];
  const left = after === 0 ? [] : [detail(say("life-left", { life: after }), name)];
  return [outcome(name, say(`outcome-${by}`, { amount })), ...left];
}

export function tellMark(name: string, { condition, label, immunity, bonus = {} }: Mark): Line {
  if (label) return outcome(name, say("outcome-label", { label }));
  if (immunity) return outcome(name, say("outcome-immunity", { what: describeImmunity(immunity) }));
  return outcome(name, condition ? say(`outcome-${condition}`) : say("outcome-bonus", { bonus: describeBonus(bonus) }));
}

export function tellLanding(name: string, event: LandingEvent): Line {
  if (event.type === "shrugged-off")
    return outcome(name, say("outcome-immune", { what: describeImmunity(event.immunity) }));
  const { roll, added } = event;
  const dice = writeAmount({ amount: added, dice: { count: roll.faces.length, sides: roll.sides } });
  const sum = sumOf(added === 0 ? roll.faces : [...roll.faces, added]);
  return { ...detail(say("amount-rolled", { dice, sum }), name), dice: [{ faces: roll.faces }] };
}

interface Sentence {
  readonly name: string;
  readonly opening?: Phrase;
  readonly outcomes: Line[];
  readonly details: Phrase[];
}

interface Crowd {
  readonly key: Key;
  readonly first: Phrase;
  readonly members: Arg[];
}

type Told = Phrase | Sentence | Crowd;

const MOST_IN_A_CROWD = 12;
/** The map has an arrow for each mover. Initiative has dice, and none of those is left out. */
const MOST_NAMED: Partial<Record<Key, number>> = { "crowd-moved": 6, "crowd-initiative": Number.POSITIVE_INFINITY };

/** The story in as few lines as it allows. */
export function condensed(story: readonly Line[]): Phrase[] {
  const lines: Told[] = [];
  const crowds = new Map<Key, Crowd>();
  /** The sentences of the deed that is being told, which may touch several combatants by turns. */
  let open: Sentence[] = [];
  for (const told of story) {
    const { part, subject, crowd } = told;
    if (part !== "outcome" && part !== "detail") open = [];
    if (told.key === "round-began") crowds.clear();
    if (subject !== undefined && part) {
      let sentence = open.find(({ name }) => name === subject);
      if (!sentence) {
        sentence = { name: subject, opening: part === "opening" ? told : undefined, outcomes: [], details: [] };
        open.push(sentence);
        lines.push(sentence);
      }
      if (part !== "opening") sentence[part === "detail" ? "details" : "outcomes"].push(told);
    } else if (part) {
      const last = open.at(-1);
      if (last) last.details.push(told);
      else lines.push(say("aside", { text: told }));
    } else if (crowd) {
      const known = crowds.get(crowd.key);
      const all = known ?? { key: crowd.key, first: told, members: [] };
      if (all.members.includes(crowd.member)) continue;
      all.members.push(crowd.member);
      crowds.set(crowd.key, all);
      // A pass ends a turn, so it is not told before what was done in it.
      if (known && crowd.key === "crowd-passed") lines.push(...lines.splice(lines.indexOf(known), 1));
      else if (!known) lines.push(all);
    } else {
      lines.push(told);
    }
  }
  return withAlikeJoined(withMissesJoined(lines)).map((line) =>
    "members" in line ? tellCrowd(line) : "outcomes" in line ? tellSentence(line) : line,
  );
}

/** Those who miss the same target one after another share a sentence, which has all their dice in order. */
function withMissesJoined(lines: readonly Told[]): Told[] {
  const isMiss = (line: Told | undefined): line is Sentence =>
    line !== undefined && "outcomes" in line && line.opening?.key === "opening-miss" && line.outcomes.length === 0;
  const runs: Told[][] = [];
  for (const line of lines) {
    const run = runs.at(-1) ?? [];
    if (isMiss(line) && isMiss(run[0]) && run[0].name === line.name && run.length < MOST_IN_A_CROWD) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run): Told[] => {
    const misses = run.filter(isMiss);
    if (!misses[0] || misses.length === 1) return run;
    const names = allOf(withSharedNames(misses.map(({ opening }) => opening?.args?.name ?? "")));
    const opening = say("opening-misses", { names, target: misses[0].name });
    return [{ ...misses[0], opening, details: misses.flatMap(({ details }) => details) }];
  });
}

/** Those to whom one deed does the very same share a sentence, as after a spell that spreads. */
function withAlikeJoined(lines: readonly Told[]): Told[] {
  const runs: (Told | Sentence[])[] = [];
  let alike = new Map<string, Sentence[]>();
  for (const line of lines) {
    const isBare = "outcomes" in line && !line.opening && line.details.length === 0 && !line.outcomes.some(isAct);
    if (!isBare) {
      alike = new Map();
      runs.push(line);
      continue;
    }
    const what = JSON.stringify(line.outcomes.map(({ key, args }) => [key, args]));
    const run = alike.get(what) ?? [];
    if (run.push(line) === 1) runs.push(run);
    if (run.length < MOST_IN_A_CROWD) alike.set(what, run);
    else alike.delete(what);
  }
  return runs.flatMap((run): Told[] => {
    if (!Array.isArray(run)) return [run];
    if (!run[0] || run.length === 1) return run;
    // The outcomes agree with "each", and with none of the names.
    const outcomes = allOf(run[0].outcomes.map(({ key, args }) => say(key, { ...args, name: "" })));
    return [say("sentence-each", { names: allOf(withSharedNames(namesOf(run))), outcomes })];
  });
}

function isAct({ part }: Line): boolean {
  return part === "act";
}

function tellCrowd({ key, first, members }: Crowd): Phrase {
  if (members.length === 1) return first;
  return say(key, { names: allOf(withSharedNames(firstOf(members, MOST_NAMED[key] ?? MOST_IN_A_CROWD))) });
}

function tellSentence({ name, opening, outcomes, details }: Sentence): Phrase {
  // In some languages an outcome agrees with its subject.
  const args = { name, outcomes: allOf(outcomes.map(({ key, args }) => say(key, { name, ...args }))) };
  const goingOn = opening ? say("sentence-going-on", { opening, ...args }) : say("sentence-about", args);
  const words = outcomes.length > 0 ? goingOn : (opening ?? name);
  return details.length > 0
    ? say("sentence-detailed", { words, details: groupsOf(details) })
    : say("sentence", { words });
}

/** Tells a story in plain words, and gives names in the readers' language. */
export interface Translator {
  story(lines: readonly Line[]): string;
  readonly name: (name: string) => string;
  readonly formsOf: (name: string) => string[];
}
