import type { Line } from "../../engine/game/story.ts";
import type { Key } from "../../engine/phrase.ts";
import type { Happening } from "../../fights/outcomes.ts";
import type { Wording } from "../../views/words/wording.ts";
import type { Step } from "../protocol.ts";
import type { People } from "./people.ts";

/** Of more steps than this, only the latest are sent. */
const MOST_STEPS = 200;

const SCENE_LINES: readonly Key[] = [
  "scene-text",
  "scene-hurt",
  "scene-gift",
  "scene-thing",
  "scene-rest",
  "way-taken",
];
const SCENE_ROLLS: readonly Key[] = ["scene-roll-won", "scene-roll-lost"];

/** What has happened, cut into the steps that a page plays out one by one. */
export function stepsOf(happened: readonly Happening[], wording: Wording, people: People): Step[] {
  const lines = happened.flatMap(({ story }) => withWalkFirst(story));
  const deeds = runsOf(lines, goesOnWith);
  const steps = runsOf(deeds, ([first = []], deed) => isRemark(first) && isRemark(deed) && !isStart(deed)).map((run) =>
    run.flat(),
  );
  return steps.slice(-MOST_STEPS).map((step) => ({
    text: people.named(wording.story(step.filter(({ key }) => key !== "way-taken"))).filter(({ spans }) => spans[0]),
    scene: sceneOf(step),
    isStart: isStart(step) || undefined,
    dice: step.flatMap(({ dice = [] }) => dice),
    traces: step.flatMap(({ traces = [] }) => traces),
  }));
}

/** A party's exploring is told last, after what it has found. A page shows the walk, and then the find. */
function withWalkFirst(story: readonly Line[]): readonly Line[] {
  const walk = story.find(({ key }) => key === "explored");
  const [find, ...rest] = story.filter((line) => line !== walk);
  return walk && find && walk !== story[0] && !find.traces ? [{ ...find, traces: walk.traces }, ...rest] : story;
}

function runsOf<T>(items: readonly T[], goesOn: (run: readonly T[], item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && goesOn(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** A crowd, such as all who roll initiative, is one deed. Those who walk do so one after another. */
function goesOnWith([first]: readonly Line[], { key, part, crowd, traces }: Line): boolean {
  if (first?.key === "scene-title") return SCENE_LINES.includes(key);
  if (part === "outcome" || part === "detail") return true;
  return crowd !== undefined && crowd.key === first?.crowd?.key && !traces;
}

/** A deed with no dice and no traces has nothing to play out, so several of those are shown at once. */
function isRemark(deed: readonly Line[]): boolean {
  return !sceneOf(deed) && deed.every(({ dice, traces }) => !dice && !traces);
}

function isStart([first]: readonly Line[]): boolean {
  return first?.key === "started";
}

function sceneOf([first, second]: readonly Line[]): Step["scene"] {
  if (first?.key === "scene-title") return second ? "passed" : "entered";
  return first && SCENE_ROLLS.includes(first.key) ? "passed" : undefined;
}
