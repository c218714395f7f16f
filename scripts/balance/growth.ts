import { starterPack } from "../../src/content/library.ts";
import { quickDice } from "../../src/engine/dice/dice.ts";
import { decide, playOn } from "../../src/engine/game/decide.ts";
import { belongingOf, levelOf, talentsIn } from "../../src/engine/game/growth.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import type { Fight } from "../../src/fights/fight.ts";
import { savedPartyOf } from "../../src/fights/party/party.ts";
import type { OwnCharacter } from "../../src/heroes/characters.ts";
import { heroesOf, joining, newSession, playEvening } from "../adventurer.ts";
import { fittedTo, starterFights } from "../starter-fights.ts";
import { FIGHTS, games, MIX, measured, percent, row, share, wanted } from "./measuring.ts";

const EVENINGS = Number(process.env.EVENINGS ?? 12);

export async function printEvenings(): Promise<void> {
  console.log(`\n${EVENINGS} evenings of expeditions on easy, each at the deepest depth that is open.\n`);
  row(["Game", "Heroes", "Evening", "Depth", "Level", "Coins", "Wares", "Taps", "Fights", "Lost", "First button"]);
  console.log(`|---|${"--:|".repeat(10)}`);
  for (const rules of games.filter(({ fitting }) => fitting)) {
    for (const size of wanted(["1", "4"]).map(Number)) {
      const session = newSession(MIX + size);
      for (let evening = 1; evening <= EVENINGS; evening += 1) {
        const chances: number[] = [];
        const note = ({ state, level }: Fight) =>
          chances.push(share(measured(rules, JSON.stringify(state), level, "novice"))) > 0;
        const options = { rules: rules.name, party: evening > 1 ? "last" : undefined };
        const party = evening > 1 ? [] : heroesOf(rules).slice(MIX, MIX + size);
        const opening = [{ name: "adventure expedition", options }, ...joining(party)];
        const { taps, fights, lost } = await playEvening(session, opening, MIX + evening, note);
        const { fight } = session;
        const heroes = (fight ? savedPartyOf(fight) : []).map(({ hero }) => hero);
        const mean = (of: (hero: OwnCharacter) => number) =>
          Math.round(heroes.reduce((sum, hero) => sum + of(hero), 0) / size);
        const growth = [
          mean(({ creature }) => levelOf(creature)),
          mean(({ creature }) => creature.coins ?? 0),
          mean(({ won }) => won.filter(({ isTalent }) => !isTalent).length),
        ];
        const counts = [size, evening, fight?.adventuring?.adventure.depth, ...growth, taps, fights, lost];
        row([rules.name, ...counts.map(String), chances.map(percent).join(" ")]);
      }
    }
  }
}

/** The chance that a result is the best of three, when the other two are drawn from `others`. A tie counts half. */
function chanceToBeBest(own: number, others: readonly number[]): number {
  const beaten = others.reduce((sum, other) => sum + (Math.sign(own - other) + 1) / 2, 0);
  return (beaten * Math.max(0, beaten - 1)) / (others.length * (others.length - 1));
}

export async function printTalents(): Promise<void> {
  console.log(
    `\nTalents: each class with one, beside the next class, in ${FIGHTS} fights of each starter encounter on hard.\n`,
  );
  console.log("| Game | Talent | Points that it adds to a skilled party's wins | Best of three |\n|---|---|--:|--:|");
  for (const rules of games.filter(({ fitting }) => fitting)) {
    const [{ content }, heroes] = [starterPack(rules), heroesOf(rules)];
    const results = new Map<string, { gain: number; best: number }[]>();
    for (const [index, who] of heroes.entries()) {
      const talents = talentsIn(content).filter(({ classes }) => classes.length === 0 || classes.includes(who));
      const party = [who, heroes[(index + 1) % heroes.length] ?? who];
      for (const encounter of starterFights(rules).filter(({ from }) => !from)) {
        const { state, level } = await fittedTo(rules, encounter, "hard", party);
        // The first button casts only what wounds or heals, and so would find most talents worthless.
        const without = share(measured(rules, state, level, "skilled"));
        const gains = talents.flatMap((talent) => {
          const learnt: unknown = JSON.parse(state);
          const order = { verb: "gain", who, belonging: belongingOf(talent) } as const;
          if (decide(rules, playOn(rules, learnt, quickDice(0)), order, content) instanceof Refusal) return [];
          return {
            name: talent.name,
            gain: share(measured(rules, JSON.stringify(learnt), level, "skilled")) - without,
          };
        });
        for (const { name, gain } of gains) {
          const others = gains.flatMap((other) => (other.name === name ? [] : other.gain));
          results.set(name, [...(results.get(name) ?? []), { gain, best: chanceToBeBest(gain, others) }]);
        }
      }
    }
    for (const [name, all] of results) {
      const mean = (field: "gain" | "best") => all.reduce((sum, each) => sum + each[field], 0) / all.length;
      row([rules.name, name, (100 * mean("gain")).toFixed(0), percent(mean("best"))]);
    }
  }
}
