import type { Call, RawOptions } from "../../engine/game/request.ts";
import { type KeysAfter, say } from "../../engine/phrase.ts";
import type { Stamp } from "../../fights/outcomes.ts";
import { controlId } from "../control-id.ts";
import type { Choice } from "../message.ts";
import type { Wording } from "../words/wording.ts";

/**
 * What a tool may need. `maps` is a game with maps, `lobby` a fight that is being set up, and `field` a map whose fight
 * is not yet won. `facings` is a game in which it matters where somebody looks, and `packs` the right to change the
 * server's packs.
 */
type Need = "maps" | "lobby" | "field" | "facings" | "packs";

/** A command that is put together by taps: some options from a menu each, and then the others in a box. */
interface Tool {
  readonly icon: string;
  readonly call: Call;
  readonly needs?: readonly Need[];
  readonly picks: readonly string[];
  readonly boxes: readonly KeysAfter<"box-">[];
  /** It is a player's, and not in the GM's menu. It does not ask which hero is meant of somebody who has only one. */
  readonly isPlayers?: boolean;
}

const call = (name: string, options: RawOptions = {}): Call => ({ name, options });

/** The message `tool-…` labels each. */
const TOOLS = {
  // The lobby's own menus are public, and so leave out the secrets of the server's packs.
  encounter: { icon: "📦", call: call("combat setup"), needs: ["lobby", "packs"], picks: ["encounter"], boxes: [] },
  enemy: { icon: "👹", call: call("spawn"), needs: ["field"], picks: ["enemy"], boxes: [] },
  quick: { icon: "✨", call: call("gm effect"), picks: ["who", "effect"], boxes: [] },
  effect: { icon: "✍️", call: call("gm effect"), picks: ["who"], boxes: ["effect", "note"] },
  give: { icon: "🎁", call: call("gm give"), picks: ["who"], boxes: ["coins", "potions"] },
  reward: { icon: "⭐", call: call("gm give"), needs: ["maps"], picks: ["who"], boxes: ["xp", "item", "spell"] },
  wounds: { icon: "🩹", call: call("gm wounds"), needs: ["field"], picks: ["mode"], boxes: [] },
  lock: { icon: "🔒", call: call("gm lock"), picks: ["mode"], boxes: [] },
  turn: { icon: "🧭", call: call("gm place"), needs: ["field", "facings"], picks: ["who", "facing"], boxes: [] },
  rename: { icon: "🎭", call: call("gm rename"), picks: ["who"], boxes: ["name", "icon"] },
  flee: { icon: "💨", call: call("gm remove", { how: "flees" }), needs: ["field"], picks: ["who"], boxes: [] },
  surrender: { icon: "🏳️", call: call("gm remove", { how: "surrenders" }), needs: ["field"], picks: ["who"], boxes: [] },
  ally: { icon: "🤝", call: call("spawn", { ally: true }), needs: ["field"], picks: ["enemy"], boxes: [] },
  terrain: { icon: "🚪", call: call("gm terrain"), needs: ["field"], picks: ["kind"], boxes: ["at", "holds"] },
  bed: { icon: "😴", call: call("away"), picks: ["as"], boxes: [] },
  spell: {
    icon: "🪄",
    call: call("pack add-spell"),
    needs: ["packs"],
    picks: [],
    boxes: ["name", "effects", "range", "uses"],
  },
  map: { icon: "🗺️", call: call("pack add-map"), needs: ["maps", "packs"], picks: [], boxes: ["name", "rows"] },
  friend: { icon: "🧑‍🤝‍🧑", call: call("away"), picks: ["to"], boxes: [], isPlayers: true },
  share: { icon: "🪙", call: call("give"), picks: ["as", "to"], boxes: ["coins", "potions"], isPlayers: true },
  thing: { icon: "🎁", call: call("give"), picks: ["as", "to", "item"], boxes: [], isPlayers: true },
  wake: { icon: "👋", call: call("back"), picks: ["as"], boxes: [], isPlayers: true },
  name: { icon: "🎨", call: call("character rename"), picks: ["as", "icon"], boxes: ["name"], isPlayers: true },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export function toolNamed(name: string): Tool | undefined {
  return Object.hasOwn(TOOLS, name) ? TOOLS[name as ToolName] : undefined;
}

export function toolChoice(name: ToolName, stamp: Stamp, { plain }: Wording): Choice {
  return { id: controlId("tool", stamp, name), label: `${plain(say(`tool-${name}`))}…`, icon: TOOLS[name].icon };
}

/** What a GM can rule or invent just now. */
export function gmTools(has: Readonly<Record<Need, boolean>>, stamp: Stamp, wording: Wording): Choice[] {
  const names = (Object.keys(TOOLS) as ToolName[]).filter((name) => !toolNamed(name)?.isPlayers);
  const usable = names.filter((name) => toolNamed(name)?.needs?.every((need) => has[need]) ?? true);
  return usable.map((name) => toolChoice(name, stamp, wording));
}
