import { describeBlock } from "../../engine/combatants/stat-block.ts";
import type { Content, Creature } from "../../engine/content.ts";
import { describeLevel } from "../../engine/game/growth.ts";
import type { Entrant } from "../../engine/game/orders.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { withIcon } from "../../engine/game/shelves.ts";
import type { Language } from "../../engine/language.ts";
import { baseOf, type Described } from "../../engine/names.ts";
import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import type { Message } from "../message.ts";
import { wordingOf } from "../words/wording.ts";

// What a server has saved: its packs, and its users' characters and bands.

export function describePack({ name, rules, content }: { name: string; rules: string; content: Content }): Phrase {
  const lists = Object.entries(content).filter(([, entries]) => entries.length > 0);
  const counts = lists.map(([list, { length }]) => say(`list-${list}`, { count: length }));
  return say("packs-pack", { name, game: say(`game-${rules}`), counts: listOf(counts) });
}

/** The stat blocks of some characters, whose names are not translated unless they are their class's. */
export function charactersMessage(
  language: Language,
  news: readonly Phrase[],
  shown: readonly { readonly rules: RuleSet; readonly creature: Creature; readonly class?: string | null }[],
): Message {
  const given = shown.filter((each) => baseOf(each.creature.name) !== each.class);
  const wording = wordingOf({ language, givenNames: given.map(({ creature }) => creature.name) });
  const sheets = shown.flatMap(({ rules, creature }) =>
    wording
      .inGame(rules.name)
      .lines([
        withIcon(creature.icon, say("character-heading", { name: creature.name, game: say(`game-${rules.name}`) })),
        say("aside", { text: describeBlock(creature, { labels: rules.fieldLabels }) }),
        ...(rules.format.talents ? [say("aside", { text: describeLevel(creature) })] : []),
      ]),
  );
  return { private: true, tone: "info", text: [...wording.lines(news), ...sheets] };
}

interface ShownBand extends Described {
  readonly present: readonly Entrant[];
  readonly missing: readonly string[];
}

/** Some saved bands, each with its lines, its reserve and whoever it has lost. */
export function bandsMessage(language: Language, news: readonly Phrase[], bands: readonly ShownBand[]): Message {
  const lines = bands.flatMap(({ name, icon, present, missing }) => [
    withIcon(icon, say("band-heading", { name })),
    ...formationLines(present),
    ...(missing.length > 0 ? [say("band-missing", { names: listOf(missing) })] : []),
  ]);
  const givenNames = bands.flatMap(({ name, present }) => [
    name,
    ...present.flatMap((member) => member.name ?? member.saved?.creature.name ?? []),
  ]);
  return { private: true, tone: "info", text: wordingOf({ language, givenNames }).lines([...news, ...lines]) };
}

/** Who stands where, and who is in the reserve. */
export function formationLines(members: readonly Entrant[]): Phrase[] {
  const nameOf = ({ name, character }: Entrant) => name ?? character;
  const fielded = members.flatMap((member) =>
    member.at ? say("label-at", { label: nameOf(member), place: member.at }) : [],
  );
  const reserve = members.filter((member) => member.reserve).map(nameOf);
  return [
    ...(fielded.length > 0 ? [say("plain", { text: listOf(fielded) })] : []),
    ...(reserve.length > 0 ? [say("article-reserve", { names: listOf(reserve) })] : []),
  ];
}
