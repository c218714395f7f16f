import type { Content, Reference } from "../../engine/content.ts";
import type { Expedition, RuleSet } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Adventure, AdventureWords } from "../adventures/format.ts";
import type { Travelling } from "../adventures/journey.ts";
import type { MapEntry } from "../skirmish/content/maps.ts";
import { checkDecks, deal } from "./dealing.ts";
import { type Pieces, pieceFormats } from "./pieces.ts";
import { type Country, writeOut } from "./scenes.ts";

/** A game with adventures that also makes them up. Once one is open, only its depth and seed set it apart. */
export function withExpeditions<Event extends { type: string }>(
  rules: RuleSet<Travelling, Event>,
  words: AdventureWords,
  country: Country,
): RuleSet<Travelling, Event> {
  return {
    ...rules,
    format: { ...rules.format, ...pieceFormats(words, "weapons" in rules.format) },
    openingOptions: [...rules.openingOptions, "expedition"],
    open({ expedition, ...opening }, library, find) {
      if (!expedition) return rules.open(opening, library, find);
      const lack = checkDecks(library as Content & Pieces);
      if (lack) return lack;
      const { adventures, maps, used } = makeExpedition(library, expedition, country);
      const opened = rules.open({ ...opening, adventure: adventures[0].name }, { ...library, adventures, maps }, find);
      if (opened instanceof Refusal) return opened;
      const { journey } = opened.state;
      return { ...opened, state: { ...opened.state, journey: journey && { ...journey, expedition } }, used };
    },
    adventuring(state) {
      const [adventuring, expedition] = [rules.adventuring?.(state), state.journey?.expedition];
      if (!adventuring || !expedition) return adventuring;
      const { adventure, page } = adventuring;
      // As text, so that a seed has no separator for its thousands.
      const about = say("expedition-about", { depth: expedition.depth, seed: String(expedition.seed) });
      return {
        ...adventuring,
        adventure: { ...adventure, depth: expedition.depth },
        page: page?.isFirst ? { ...page, text: [...page.text, about] } : page,
      };
    },
  };
}

/** The lists of a pack that would hold it, and the pieces that it was made from. */
export function makeExpedition(
  library: Content,
  expedition: Expedition,
  country: Country,
): { adventures: [Adventure]; maps: MapEntry[]; used: readonly Reference[] } {
  const dealt = deal(library as Content & Pieces, expedition);
  const { adventure, maps } = writeOut(dealt, expedition, country);
  return { adventures: [adventure], maps, used: dealt.used };
}
