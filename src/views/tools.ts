import type { KeysAfter } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Call, RawOptions } from "../engine/request.ts";
import type { Stamp } from "../fights/outcomes.ts";
import { controlId } from "./control-id.ts";
import type { Choice } from "./message.ts";
import type { Wording } from "./wording.ts";

/** A command that is put together by taps: some options from a menu each, and then the others in a box. */
interface Tool {
  readonly icon: string;
  readonly call: Call;
  readonly needsMap?: boolean;
  readonly picks: readonly string[];
  readonly boxes: readonly KeysAfter<"box-">[];
}

const call = (name: string, options: RawOptions = {}): Call => ({ name, options });

/** The message `tool-…` labels each. */
export const TOOLS = {
  quick: { icon: "✨", call: call("gm effect"), picks: ["who", "effect"], boxes: [] },
  effect: { icon: "✍️", call: call("gm effect"), picks: ["who"], boxes: ["effect", "note"] },
  give: { icon: "🎁", call: call("gm give"), picks: ["who"], boxes: ["coins", "potions"] },
  rename: { icon: "🎭", call: call("gm rename"), picks: ["who"], boxes: ["name", "icon"] },
  flee: { icon: "💨", call: call("gm remove", { how: "flees" }), needsMap: true, picks: ["who"], boxes: [] },
  surrender: { icon: "🏳️", call: call("gm remove", { how: "surrenders" }), needsMap: true, picks: ["who"], boxes: [] },
  ally: { icon: "🤝", call: call("spawn", { ally: true }), needsMap: true, picks: ["enemy"], boxes: [] },
  terrain: { icon: "🚪", call: call("gm terrain"), needsMap: true, picks: ["kind"], boxes: ["at", "holds"] },
  bed: { icon: "😴", call: call("away"), picks: ["as"], boxes: [] },
  spell: { icon: "🪄", call: call("pack add-spell"), picks: [], boxes: ["name", "effects", "range", "uses"] },
  map: { icon: "🗺️", call: call("pack add-map"), needsMap: true, picks: [], boxes: ["name", "rows"] },
  friend: { icon: "🧑‍🤝‍🧑", call: call("away"), picks: ["to"], boxes: [] },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export function toolNamed(name: string): Tool | undefined {
  return Object.hasOwn(TOOLS, name) ? TOOLS[name as ToolName] : undefined;
}

export function toolChoice(name: ToolName, stamp: Stamp, { plain }: Wording): Choice {
  return { id: controlId("tool", stamp, name), label: `${plain(say(`tool-${name}`))}…`, icon: TOOLS[name].icon };
}

/** All that a GM can rule or invent. */
export function gmTools(hasMap: boolean, stamp: Stamp, wording: Wording): Choice[] {
  const names = (Object.keys(TOOLS) as ToolName[]).filter((name) => name !== "friend");
  return names.filter((name) => hasMap || !toolNamed(name)?.needsMap).map((name) => toolChoice(name, stamp, wording));
}
