import type { Line } from "../engine/story.ts";
import type { Happening } from "../fights/outcomes.ts";
import type { Wording } from "../views/wording.ts";
import type { People } from "./people.ts";
import type { Step } from "./protocol.ts";

/** Nobody sits through more. */
const MOST_STEPS = 200;

/** What has happened, cut into the deeds that a page plays out one by one. */
export function stepsOf(happened: readonly Happening[], wording: Wording, people: People): Step[] {
  const deeds: Line[][] = [];
  for (const line of happened.flatMap(({ story }) => story)) {
    const deed = deeds.at(-1);
    if (deed && goesOnWith(deed, line)) deed.push(line);
    else deeds.push([line]);
  }
  return deeds.slice(-MOST_STEPS).map((lines) => ({
    text: people.named(wording.story(lines)),
    dice: lines.flatMap(({ dice = [] }) => dice),
    traces: lines.flatMap(({ traces = [] }) => traces),
  }));
}

/** A crowd, such as all who roll initiative, is one deed. Those who walk do so one after another. */
function goesOnWith([first]: readonly Line[], { part, crowd, traces }: Line): boolean {
  if (part === "outcome" || part === "detail") return true;
  return crowd !== undefined && crowd.key === first?.crowd?.key && !traces;
}
