// Legal inputs that take as much work as the limits allow.
import { LIMITS } from "../../src/engine/limits.ts";

export interface HeavyInput {
  readonly name: string;
  readonly packs: readonly { readonly name: string; readonly text: string }[];
  /** Slash commands, all by one user with Manage Server. */
  readonly lines: readonly string[];
  /** A line typed up to the option for which suggestions are then asked. */
  readonly typing?: readonly string[];
}

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

/** Numbers in letters, since a name that ends in digits stands for a copy. */
const nameOf = (kind: string, index: number) =>
  `${kind} ${String(index).replace(/\d/g, (digit) => "abcdefghij"[+digit])}`;

const pack = (name: string, rules: string, lists: object) => ({
  name: `${name.replace(" ", "-")}.json`,
  text: JSON.stringify({ pack: name, rules, ...lists }),
});

const namesIn = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);

/** Enemies all over the largest map, so that an area reaches somebody else from nearly every place. */
const scattered = (enemy: string, count: number, more = "") =>
  times(count, (index) => `/spawn enemy:${enemy} at:${"CFILORUX"[index % 8]}${3 + 3 * Math.floor(index / 8)}${more}`);

const EIGHT_EFFECTS = [
  { damage: 1, area: 5 },
  ...["attack", "defence", "move"].map((stat) => ({ bonus: { [stat]: -1 }, rounds: 20, area: 5 })),
  ...times(4, (index) => ({ damage: index % 2, area: index + 1 })),
];

function casters(effects: readonly object[], more: object = {}) {
  const spells = times(24, (index) => ({ name: nameOf("Seal", index), element: "air", level: 0, range: 50, effects }));
  const weapons = times(12, (index) => ({ name: nameOf("Bow", index), kind: "ranged", damage: 1, range: 50 }));
  const stats = { hero: true, life: 999, actions: 50, move: 50, concentration: 99, defence: 20, ...more };
  const creatures = [{ name: "Archmage", ...stats, spells: namesIn(spells), weapons: namesIn(weapons) }];
  return pack("casters", "seals", { creatures, weapons, spells });
}

function castersFight(heroes: number, enemies: number): string[] {
  return [
    "/combat new rules:seals map:26x26",
    ...times(heroes, () => "/join character:Archmage"),
    ...scattered("Archmage", enemies, " initiative:-99"),
    "/gm auto mode:on",
    "/combat start",
  ];
}

/** With the starter pack's 40 cards in three decks, these are as many as a server may have. */
const cards = times(LIMITS.cards - 40, (index) => ({
  name: nameOf("Ring", index),
  deck: nameOf("Deck", index % (LIMITS.decks - 3)),
  slot: "ring",
}));

export const DECKS: HeavyInput = {
  name: "1,000 cards in 30 decks",
  packs: [pack("decks", "warband", { cards })],
  lines: [
    "/combat new rules:warband gold:999",
    "/join character:Footman",
    "/spawn enemy:Grunt",
    "/gm auto mode:on",
    "/combat start",
    "/pass",
    "/combat status",
  ],
  typing: ["/draw deck:", "/draw deck:Deck b second:"],
};

const statBlocks = (part: number) =>
  times(2000, (index) => ({
    name: nameOf("Beast", part * 2000 + index),
    life: 5,
    attack: 2,
    defence: 2,
    move: 3,
    spells: ["Whirlwind", "Pinning Shot", "Shield Bash", "Throwing Knife", "Fire Breath"],
  }));

const questSpells = times(12, (index) => ({ name: nameOf("Storm", index), range: 50, effects: EIGHT_EFFECTS }));
const monsters = times(300, (index) => ({
  name: nameOf("Monster", index),
  life: 1,
  spells: ["Fire Dart", "Flame Burst"],
  monsters: times(24, (card) => nameOf("Monster", (index * 24 + card) % 300)),
}));

export const ENDLESS_SEAL: HeavyInput = {
  name: "A seal that costs nothing",
  packs: [
    pack("cantrip", "seals", {
      creatures: [{ name: "Imp", life: 10, concentration: 2, spells: ["Smoke Bomb"] }],
      spells: [
        {
          name: "Smoke Bomb",
          element: "air",
          level: 0,
          cost: 0,
          range: 5,
          effects: [{ bonus: { attack: -1 } }, { condition: "invisible" }],
        },
      ],
    }),
  ],
  lines: [
    "/combat new rules:seals map:5x5",
    "/gm terrain at:A1:E5 kind:air",
    "/join character:Brawler",
    "/spawn enemy:Imp initiative:99",
    "/gm auto mode:on",
    "/combat start",
  ],
};

export const DRUIDS: HeavyInput = {
  name: "Six bot teams of 15 Druids with 999 life",
  packs: [],
  lines: [
    "/combat new rules:warband strength:999",
    ...times(6, (team) => `/spawn enemy:Druid count:15 life:999 team:${nameOf("Grove", team)}`),
    "/gm auto mode:on",
    "/combat start",
  ],
};

export const AMONG_59: HeavyInput = {
  name: "A caster with 24 area seals, 12 weapons and 50 actions among 59 foes",
  packs: [casters([{ damage: 1, area: 5 }])],
  lines: [
    ...castersFight(1, LIMITS.combatantsOnAMap - 1),
    "/cast spell:Seal a target:Archmage 50",
    "/combat status",
    "/move to:M13",
  ],
  typing: ["/cast spell:", "/cast spell:Seal b target:", "/attack target:", "/move to:"],
};

export const HEAVY_INPUTS: readonly HeavyInput[] = [
  ENDLESS_SEAL,
  DRUIDS,
  AMONG_59,
  {
    name: "Such casters, 10 against 10, and their odds",
    packs: [casters([{ damage: 1, area: 5 }])],
    lines: [...castersFight(10, 10), "/combat odds", ...times(10, () => "/pass")],
  },
  {
    name: "60 such casters with eight effects in each seal",
    packs: [casters(EIGHT_EFFECTS)],
    lines: [...castersFight(1, LIMITS.combatantsOnAMap - 1), "/cast spell:Seal a target:Archmage 50", "/pass", "/undo"],
  },
  DECKS,
  {
    name: "A 1 MB YAML file",
    packs: [
      {
        name: "large.yaml",
        text: `pack: large\nrules: quest\ncreatures:\n${statBlocks(0)
          .map((block) => `  - ${JSON.stringify(block)}\n    # ${"a long remark ".repeat(23)}`)
          .join("\n")}`,
      },
    ],
    lines: ["/pack export name:large", "/pack list", "/pack remove name:large"],
  },
  {
    name: "4 MB of packs",
    packs: times(8, (part) => pack(nameOf("beasts", part), "quest", { creatures: statBlocks(part) })),
    lines: [
      "/combat new",
      "/spawn enemy:Beast bcd life:3",
      "/pack save-enemy who:Beast bcd name:Other",
      "/combat status",
    ],
    typing: ["/spawn enemy:zzz", "/pack export name:", "/help topic:zzz"],
  },
  {
    name: "60 quest casters with 12 spells of eight effects",
    packs: [
      pack("storms", "quest", {
        creatures: [
          {
            name: "Stormcaller",
            hero: true,
            life: 999,
            attack: 20,
            defence: 20,
            move: 50,
            range: 50,
            spells: namesIn(questSpells),
          },
        ],
        spells: questSpells,
      }),
    ],
    lines: [
      "/combat new map:26x26",
      "/join character:Stormcaller",
      ...scattered("Stormcaller", LIMITS.combatantsOnAMap - 1),
      "/gm auto mode:on",
      "/combat start",
      "/combat status",
      "/pass",
    ],
    typing: ["/cast spell:Storm a target:"],
  },
  {
    name: "As many summoners as fit, whose decks lead to 300 monsters",
    packs: [pack("monsters", "seals", { creatures: monsters })],
    lines: [
      "/combat new rules:seals map:26x26",
      "/join character:Brawler",
      "/spawn enemy:Monster a count:5",
      "/gm auto mode:on",
      "/combat start",
      "/combat status",
    ],
  },
];
