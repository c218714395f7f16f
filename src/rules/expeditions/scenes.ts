// Writes an expedition's pieces out as an ordinary adventure.

import { CHAMPION_NAMES } from "../../engine/combatants/champions.ts";
import type { Dice } from "../../engine/dice/dice.ts";
import type { Expedition } from "../../engine/game/rule-set.ts";
import { byName, type Described, freshNames, type Named } from "../../engine/names.ts";
import type { Adventure, AdventureScene, ChoiceWay, SceneFight } from "../adventures/format.ts";
import type { MapEntry } from "../skirmish/content/maps.ts";
import type { Deal, DealtEvent, DealtFight } from "./dealing.ts";
import { between, diceFor, shuffled } from "./decks.ts";
import { digOut, isDungeon, posted } from "./dungeons.ts";
import { type Land, layOut } from "./maps.ts";

/** What differs between the games. */
export interface Country extends Land {
  /** The life that an event can cost. */
  readonly hurt: number;
  readonly roundsToHold: number;
}

/** The steps of `harder` that a risky way adds, and that paying at the gate takes off. */
const RISK = 2;
const HELP = 3;
/** The gate's price for each depth, so that there is a use for coins when every ware has been bought. */
const TOLL = 12;

interface Manuscript {
  readonly country: Country;
  readonly dice: Dice;
  /** The steps of `harder` that the depth gives every fight. */
  readonly harder: number;
  readonly maps: MapEntry[];
  /** The titles that are taken. */
  readonly titles: Named[];
}

/** Some scenes, and the ways into them. Each part is written after the one that it leads to. */
interface Part {
  readonly ways: readonly ChoiceWay[];
  readonly scenes: readonly AdventureScene[];
}

export function writeOut(
  deal: Deal,
  { seed, depth }: Expedition,
  country: Country,
): { adventure: Adventure; maps: MapEntry[] } {
  const { name, icon, description, story, clue } = deal.premise;
  const manuscript: Manuscript = {
    country,
    dice: diceFor(`maps ${seed}`),
    harder: depth - 1,
    maps: [],
    titles: [{ name }],
  };
  const { ways, scenes } = deal.forks.reduceRight(
    (onward: Part, fork, index): Part => {
      const parts = fork.map((way) =>
        "event" in way
          ? eventOf(manuscript, way, onward.ways)
          : fightOf(manuscript, way, onward.ways, index === 0 ? [clue] : []),
      );
      return {
        ways: parts.flatMap((part) => part.ways),
        scenes: [...parts, onward].flatMap((part) => part.scenes),
      };
    },
    finaleOf(manuscript, deal, depth),
  );
  const opening = { name, icon, story, choice: ways };
  return {
    adventure: { name, icon, description, fittedTo: "classes", scenes: [opening, ...scenes] },
    maps: manuscript.maps,
  };
}

/** Pieces of different packs may have the same title, which scenes may not. */
function titled({ titles }: Manuscript, { name: wanted, icon }: Described): Described {
  const [name = wanted] = byName(wanted, titles) ? freshNames(wanted, 1, titles) : [];
  titles.push({ name });
  return { name, icon };
}

function wayTo({ name, icon }: Described, more: Partial<ChoiceWay> = {}): ChoiceWay {
  return { label: name, icon, next: name, ...more };
}

function fightOf(manuscript: Manuscript, way: DealtFight, choice: Part["ways"], afterwards: readonly string[]): Part {
  const { venue, gang, task, isRisky, prize, chest } = way;
  const { dice, country } = manuscript;
  const [here, won, lost] = [titled(manuscript, venue), titled(manuscript, task), titled(manuscript, gang)];
  const wishes = { ...venue, name: here.name, goal: task.goal, chest, hasTrap: isRisky };
  const dungeon = isDungeon(wishes) ? digOut(dice, country, wishes) : undefined;
  const { map, flag } = dungeon ?? layOut(dice, country, wishes);
  manuscript.maps.push(map);
  const goals = {
    rout: undefined,
    reach: { reach: flag },
    hold: { hold: country.roundsToHold },
    protect: { protect: task.ward },
  };
  const [champion] = shuffled(dice, CHAMPION_NAMES);
  const enemies = [
    ...(task.ward === undefined ? [] : [{ enemy: task.ward, ally: true }]),
    ...(isRisky ? gang.enemies.slice(0, 1).map(({ enemy }) => ({ enemy, champion })) : []),
    ...gang.enemies,
  ];
  const harder = manuscript.harder + (isRisky ? RISK : 0);
  const fight = {
    map: map.name,
    enemies: dungeon ? posted(enemies, dungeon.posts) : enemies,
    goal: goals[task.goal],
    harder,
    won: won.name,
    lost: lost.name,
  };
  return {
    ways: [wayTo(here, { risk: isRisky ? "high" : "low" })],
    scenes: [
      { ...here, story: [venue.story, gang.story, task.story].join("\n"), fight },
      { ...won, story: [task.won, ...afterwards].join("\n"), gift: prize, choice },
      { ...lost, story: [task.lost ?? [], gang.lost, afterwards].flat().join("\n"), choice },
    ],
  };
}

function eventOf(manuscript: Manuscript, { event, prize }: DealtEvent, choice: Part["ways"]): Part {
  const { icon, story, need, hurts } = event;
  const here = titled(manuscript, event);
  const [won, lost] = [titled(manuscript, { ...event.won, icon }), titled(manuscript, { ...event.lost, icon })];
  return {
    ways: [wayTo(here, { risk: hurts ? "high" : "low" })],
    scenes: [
      { ...here, story, roll: { dice: 2, need, won: won.name, lost: lost.name } },
      { ...won, story: event.won.story, gift: prize, choice },
      { ...lost, story: event.lost.story, ...(hurts && { hurt: manuscript.country.hurt }), choice },
    ],
  };
}

/** The shop, the camp, the gate, the boss and the two endings. */
function finaleOf(manuscript: Manuscript, deal: Deal, depth: number): Part {
  const { premise, gate, wares, hoard, reward } = deal;
  const { icon, boss, followers } = premise;
  const [shop, camp, before] = [titled(manuscript, deal.shop), titled(manuscript, deal.camp), titled(manuscript, gate)];
  const [lair, paid] = [
    titled(manuscript, { ...premise.lair, icon }),
    titled(manuscript, { ...gate.paid, icon: gate.icon }),
  ];
  const [won, lost] = [titled(manuscript, { ...premise.won, icon }), titled(manuscript, { ...premise.lost, icon })];
  const layout = between(manuscript.dice, 0, 1) === 0 ? "pillars" : "scattered";
  const { map } = layOut(manuscript.dice, manuscript.country, {
    ...premise.lair,
    name: lair.name,
    layout,
    chest: hoard,
  });
  manuscript.maps.push(map);
  const fight: SceneFight = {
    map: map.name,
    enemies: [
      { enemy: boss, name: boss },
      { enemy: followers, count: 4 },
    ],
    goal: { defeat: boss },
    harder: manuscript.harder,
    won: won.name,
    lost: lost.name,
  };
  const choice = [wayTo(lair), wayTo(paid, { risk: "low", needs: { coins: TOLL * depth } })];
  return {
    ways: [wayTo(shop)],
    scenes: [
      { ...shop, story: deal.shop.story, shop: { wares, next: camp.name } },
      { ...camp, story: [deal.camp.story, premise.news ?? []].flat().join("\n"), rest: { next: before.name } },
      { ...before, story: gate.story, choice },
      { ...lair, story: premise.lair.story, fight },
      {
        ...paid,
        story: `${gate.paid.story}\n${premise.lair.story}`,
        fight: { ...fight, harder: manuscript.harder - HELP },
      },
      { ...won, story: premise.won.story, gift: reward, ending: true },
      { ...lost, story: premise.lost.story, ending: true },
    ],
  };
}
