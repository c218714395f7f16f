import type { Roll } from "./dice.ts";
import type { Mark } from "./marks.ts";
import { describeMark } from "./marks.ts";
import type { Arg, Key, Phrase } from "./phrase.ts";
import { allOf, firstOf, say } from "./phrase.ts";
import type { Trace } from "./scene.ts";

/** A line of a fight's story, and how it may be told more briefly together with others. */
export interface Line extends Phrase {
  /** The combatant to whom it happens. */
  readonly subject?: string;
  /** Whoever does it. It then goes on only from a line of theirs. */
  readonly by?: string;
  /** What is said instead, at the end of the line before, if that has the same subject. */
  readonly brief?: Phrase;
  /** Several such lines in one round become the one message `key`, with all their `member`s as its `names`. */
  readonly crowd?: { readonly key: Key; readonly member: Arg };
  /** The dice that it tells of, and what it leaves on the map, for a front end that plays the story out. */
  readonly dice?: readonly ShownDice[];
  readonly traces?: readonly Trace[];
}

/** Without a name, the whole party has rolled them. */
export interface ShownDice {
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

export function about(subject: string, phrase: Phrase, brief?: Phrase): Line {
  return { ...phrase, subject, brief };
}

export function inCrowd(key: Key, member: Arg, phrase: Phrase): Line {
  return { ...phrase, crowd: { key, member } };
}

export function tellLifeChange(
  name: string,
  by: "wound" | "healing" | "gm",
  args: { amount: number; before: Arg; after: Arg },
): Line {
  return about(name, say(`life-by-${by}`, { name, ...args }), by === "gm" ? undefined : say(`brief-${by}`, args));
}

const MOST_IN_A_CROWD = 12;
/** The map has an arrow for each. */
const MOST_MOVERS = 4;

/** The story in as few lines as it allows, each made of one or more phrases. */
export function condensed(story: readonly Line[]): Phrase[][] {
  const lines: Phrase[][] = [];
  const crowds = new Map<Key, { line: Phrase[]; members: Arg[] }>();
  let last: Line | undefined;
  for (const told of story) {
    const { crowd, brief } = told;
    if (told.key === "round-began") crowds.clear();
    const known = crowd && crowds.get(crowd.key);
    if (crowd && known) {
      if (known.members.includes(crowd.member)) continue;
      known.members.push(crowd.member);
      const most = crowd.key === "crowd-moved" ? MOST_MOVERS : MOST_IN_A_CROWD;
      known.line[0] = say(crowd.key, { names: allOf(firstOf(known.members, most)) });
      // A pass ends a turn, so it is not told before what was done in it.
      if (crowd.key === "crowd-passed") {
        lines.push(...lines.splice(lines.indexOf(known.line), 1));
        last = told;
      }
    } else if (brief && told.subject === last?.subject && (told.by ?? last?.by) === last?.by) {
      lines.at(-1)?.push(brief);
    } else {
      const line = [told];
      lines.push(line);
      last = told;
      if (crowd) crowds.set(crowd.key, { line, members: [crowd.member] });
    }
  }
  return lines;
}

export function tellMark(name: string, mark: Mark): Line {
  const args = { mark: describeMark(mark) };
  const whole = mark.condition ? say(`marked-${mark.condition}`, { name }) : say("marked", { name, ...args });
  return about(name, whole, say("brief-marked", args));
}

/** Tells a story in plain words, and gives names in the readers' language. */
export interface Translator {
  story(lines: readonly Line[]): string;
  readonly name: (name: string) => string;
  readonly formsOf: (name: string) => string[];
}
