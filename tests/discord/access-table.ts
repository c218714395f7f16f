import type { ControlId } from "../../src/views/control-id.ts";

/** The channels of the access test. In the three fights Ana has a combatant, and Bo another. */
export type Scene = "quest" | "seals" | "warband" | "lobby" | "aftermath" | "ended" | "shop";

/** Where something is tried, and the refusal that it must get, unless it is open to every member. */
export interface Rule {
  readonly refusal: RegExp | "open";
  readonly scene?: Scene;
  /** It is open to those who have a combatant in the fight. */
  readonly players?: "open";
}

const GM = /Only this fight’s GM/;
const MANAGER = /needs the Manage Server permission/;
const NOT_ANAS = /is not yours to command/;
const NOT_AWAITED = /You cannot act now|You have nobody in this fight/;
const NO_SUCH_CHARACTER = /You have no characters|no character called/;
const NOT_OF_PARTY = /You are not in the party/;
const NOT_ASKED = /Nothing is waiting for your agreement/;

/** The options aim each command at what is Ana's, the GM's or the server's. */
export const COMMAND_RULES: Record<string, Rule & { readonly options?: string }> = {
  "adventure start": { refusal: /already has a fight/ },
  "adventure status": { refusal: "open", scene: "shop" },
  "adventure choose": { refusal: NOT_OF_PARTY, scene: "shop", options: "option:leave" },
  "adventure buy": { refusal: NOT_OF_PARTY, scene: "shop", options: "item:Potion as:Ana" },
  "adventure end": { refusal: NOT_OF_PARTY, scene: "shop" },
  "combat new": { refusal: /already has a fight/ },
  "combat setup": { refusal: GM, scene: "lobby", options: "rules:seals" },
  "combat rematch": { refusal: NOT_AWAITED, scene: "ended" },
  "combat start": { refusal: GM, scene: "lobby" },
  "combat end": { refusal: GM },
  "combat status": { refusal: "open" },
  "combat log": { refusal: "open" },
  "combat export": { refusal: "open" },
  "combat odds": { refusal: NOT_AWAITED, scene: "lobby" },
  "combat list": { refusal: "open" },
  join: { refusal: NO_SUCH_CHARACTER, options: "character:Keepsake" },
  leave: { refusal: NOT_ANAS, options: "as:Ana" },
  spawn: { refusal: GM, options: "enemy:Goblin" },
  attack: { refusal: NOT_ANAS, options: "target:Goblin as:Ana" },
  cast: { refusal: NOT_ANAS, options: "spell:Whirlwind as:Ana" },
  move: { refusal: NOT_ANAS, options: "to:A2 as:Ana" },
  use: { refusal: NOT_ANAS, options: "what:potion as:Ana" },
  hint: { refusal: NOT_ANAS, options: "as:Ana" },
  pass: { refusal: NOT_AWAITED },
  loot: { refusal: NOT_AWAITED, scene: "aftermath" },
  concentrate: { refusal: NOT_ANAS, scene: "seals", options: "as:Ana" },
  release: { refusal: NOT_ANAS, scene: "seals", options: "spell:Gale as:Ana" },
  reload: { refusal: NOT_ANAS, scene: "seals", options: "as:Ana" },
  summon: { refusal: NOT_ANAS, scene: "seals", options: "as:Ana" },
  wait: { refusal: NOT_ANAS, scene: "seals", options: "as:Ana" },
  react: { refusal: NOT_ANAS, scene: "seals", options: "choice:no as:Ana" },
  reactions: { refusal: NOT_ANAS, scene: "seals", options: "block:never as:Ana" },
  draw: { refusal: NOT_ANAS, scene: "warband", options: "deck:any as:Ana" },
  recruit: { refusal: NOT_ANAS, scene: "warband", options: "character:Priest as:Ana" },
  consent: { refusal: NOT_ASKED, scene: "warband", options: "choice:yes" },
  undo: { refusal: GM },
  oops: { refusal: /last action is not yours|You have nobody in this fight/ },
  away: { refusal: NOT_ANAS, options: "as:Ana" },
  back: { refusal: NOT_ANAS, options: "as:Ana" },
  "gm effect": { refusal: GM, options: "who:Ana effect:stunned" },
  "gm give": { refusal: GM, options: "who:Ana coins:5" },
  "gm rename": { refusal: GM, options: "who:Ana name:Anna" },
  "pack add-spell": { refusal: MANAGER, options: "name:Zap effects:stunned" },
  "pack add-map": { refusal: MANAGER, options: "name:Yard rows:H.E" },
  "gm set": { refusal: GM, options: "who:Ana life:1" },
  "gm place": { refusal: GM, options: "who:Ana at:C3" },
  "gm terrain": { refusal: GM, options: "at:C3" },
  "gm remove": { refusal: GM, options: "who:Ana" },
  "gm reveal": { refusal: GM, options: "who:Goblin" },
  "gm skip": { refusal: GM },
  "gm khumaar": { refusal: GM },
  "gm auto": { refusal: GM, options: "mode:on" },
  "gm lives": { refusal: GM, options: "mode:words" },
  "gm handover": { refusal: GM },
  sheet: { refusal: "open", options: "who:Ana" },
  roll: { refusal: "open", options: "dice:2d6" },
  help: { refusal: "open" },
  privacy: { refusal: "open" },
  "character create": { refusal: "open", options: "name:Mine from:Warrior" },
  "character edit": { refusal: NO_SUCH_CHARACTER, options: "name:Keepsake life:1" },
  "character keep": { refusal: /played no hero in this channel/, scene: "ended" },
  "character list": { refusal: "open" },
  "character delete": { refusal: NO_SUCH_CHARACTER, options: "name:Keepsake" },
  "character import": { refusal: "open", options: "file:hero.yaml" },
  "character export": { refusal: NO_SUCH_CHARACTER, options: "name:Keepsake" },
  "band save": { refusal: /no `band` in/, options: "name:Mine" },
  "band list": { refusal: "open" },
  "band delete": { refusal: /You have no bands/, options: "name:Keepsake" },
  "band place": { refusal: NOT_ANAS, scene: "warband", options: "who:Ana at:A1" },
  "pack import": { refusal: MANAGER, options: "file:hero.yaml" },
  "pack list": { refusal: MANAGER },
  "pack export": { refusal: MANAGER, options: "name:Homebrew" },
  "pack remove": { refusal: MANAGER, options: "name:Homebrew" },
  "pack save-enemy": { refusal: MANAGER, options: "who:Goblin name:Copy" },
  "pack save-encounter": { refusal: MANAGER, options: "name:Copy" },
  "settings show": { refusal: MANAGER },
  "settings language": { refusal: MANAGER, options: "to:en" },
  "settings gm-role": { refusal: MANAGER, options: "role:@everyone" },
  "settings reminders": { refusal: MANAGER, options: "after:1d" },
  "settings house-rule": { refusal: MANAGER, options: "rule:healing-wakes to:on" },
};

export const BUTTON_RULES: Record<ControlId["kind"], Rule> = {
  act: { refusal: NOT_AWAITED },
  page: { refusal: NOT_AWAITED },
  actors: { refusal: NOT_AWAITED },
  actor: { refusal: NOT_AWAITED },
  mine: { refusal: NOT_AWAITED, players: "open" },
  map: { refusal: "open" },
  loot: { refusal: NOT_AWAITED, scene: "aftermath" },
  join: { refusal: "open", scene: "lobby" },
  joins: { refusal: "open", scene: "lobby" },
  bring: { refusal: "open", scene: "lobby" },
  sure: { refusal: GM },
  spawn: { refusal: GM, scene: "lobby" },
  spawns: { refusal: GM, scene: "lobby" },
  start: { refusal: GM, scene: "lobby" },
  auto: { refusal: GM, scene: "lobby" },
  game: { refusal: GM, scene: "lobby" },
  encounter: { refusal: GM, scene: "lobby" },
  tool: { refusal: GM },
  proxy: { refusal: NOT_AWAITED },
  scene: { refusal: NOT_OF_PARTY, scene: "shop" },
  adventure: { refusal: /is under way here/, scene: "shop" },
  more: { refusal: "open" },
  run: { refusal: NOT_AWAITED, scene: "ended" },
  next: { refusal: NOT_AWAITED, scene: "ended" },
  agree: { refusal: NOT_ASKED, scene: "warband" },
  decline: { refusal: NOT_ASKED, scene: "warband" },
};
