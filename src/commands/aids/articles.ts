import type { RuleSet } from "../../engine/game/rule-set.ts";
import { type Shelf, withIcon } from "../../engine/game/shelves.ts";
import type { Language } from "../../engine/language.ts";
import { type Described, fold } from "../../engine/names.ts";
import { type Args, say } from "../../engine/phrase.ts";
import { CHANNEL, type Viewer } from "../../engine/viewer.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { Text } from "../../views/words/text.ts";
import { Wording } from "../../views/words/wording.ts";
import type { Context } from "../core/context.ts";
import type { Suggestion } from "../core/options.ts";
import { MOST_SUGGESTIONS } from "../core/suggestions.ts";

/** What `/help` has on one entry of a game's packs. */
interface Article {
  readonly rules: RuleSet;
  readonly shelf: Shelf;
  readonly entry: Described;
}

/** What an entry's spellings must hold, to fit what was typed in one way. */
type Fit = (wanted: string) => string;

const asWhole: Fit = (wanted) => `\n${wanted}\n`;
const asStart: Fit = (wanted) => `\n${wanted}`;
const asWordStart: Fit = (wanted) => ` ${wanted}`;

/** Folding thousands of names is too slow for every keystroke, so it is done once for as long as a list lives. */
const spellings = new WeakMap<readonly Described[], Partial<Record<Language, string[]>>>();

/** For each entry, its folded names in the readers' language and in English, each on a line of its own. */
function spellingsOn(shelf: Shelf, wording: Wording): string[] {
  const known = spellings.get(shelf.entries) ?? {};
  spellings.set(shelf.entries, known);
  const spelt =
    known[wording.language] ??
    shelf.entries.map((entry) => {
      const shown = shelf.titleOf ? wording.plain(shelf.titleOf(entry)) : wording.name(entry.name);
      return ["", ...[...new Set([shown, entry.name])].map(fold), ""].join("\n");
    });
  known[wording.language] = spelt;
  return spelt;
}

/** The entries of a server's packs and the starter packs, found by name in the readers' language or in English. */
export class Articles {
  private readonly shelves: readonly Omit<Article, "entry">[];
  private readonly wording: Wording;

  constructor(
    private readonly context: Context,
    private readonly current: RuleSet,
  ) {
    const games = [current, ...RULE_SETS.filter((rules) => rules !== current)];
    this.shelves = games.flatMap((rules) => rules.shelves(context.library(rules)).map((shelf) => ({ rules, shelf })));
    // The names that users gave in a fight would show through as the ones left untranslated.
    this.wording = new Wording(context.wording.language);
  }

  /** The pages of all that have just this name, or with `Lightning (seals)` of that game's. */
  named(typed: string): Text[] {
    const wanted = fold(typed);
    const [, name = "", game] = /^(.*) \((\w+)\)$/.exec(wanted) ?? [];
    const picked = this.matching(
      name,
      [asWhole],
      this.shelves.filter(({ rules }) => rules.name === game),
    );
    return (picked.length > 0 ? picked : this.matching(wanted, [asWhole])).map(this.pageOf);
  }

  /** The pages of those with a word in their name that starts so. */
  resembling(typed: string, most: number): Text[] {
    return this.matching(fold(typed), [asStart, asWordStart]).slice(0, most).map(this.pageOf);
  }

  /** Outside the current game a value says which game it is of, since games share names. */
  suggest(typed: string): Suggestion[] {
    const [name = ""] = fold(typed).split(" (");
    return this.matching(name, [asWhole, asStart, asWordStart]).map((article) => {
      const { rules, entry } = article;
      const value = rules === this.current ? entry.name : `${entry.name} (${rules.name})`;
      return { label: this.wording.plain(say("article-label", headingOf(article))), value };
    });
  }

  /** The best fits first, and among equals the current game's. A condition is the same in all, and comes once. */
  private matching(wanted: string, fits: readonly Fit[], shelves = this.shelves): Article[] {
    const needles = fits.map((needleOf) => needleOf(wanted));
    const ranks = fits.map((): Article[] => []);
    const conditions = new Set<string>();
    for (const { rules, shelf } of shelves) {
      for (const [index, spelt] of spellingsOn(shelf, this.wording).entries()) {
        const best = needles.findIndex((needle) => spelt.includes(needle));
        if (best < 0) continue;
        const [rank, entry] = [ranks[best], shelf.entries[index]];
        if (!rank || !entry || rank.length === MOST_SUGGESTIONS) continue;
        if (shelf.kind === "condition" && conditions.has(entry.name)) continue;
        if (shelf.kind === "condition") conditions.add(entry.name);
        rank.push({ rules, shelf, entry });
      }
    }
    return ranks.flat().slice(0, MOST_SUGGESTIONS);
  }

  private readonly pageOf = (article: Article): Text => {
    const { rules, shelf, entry } = article;
    return this.wording
      .inGame(rules.name)
      .lines([
        withIcon(entry.icon, say("article-heading", headingOf(article))),
        ...(entry.description ? [say("plain", { text: entry.description })] : []),
        ...shelf.describe(entry, this.viewer),
      ]);
  };

  private get viewer(): Viewer {
    const { context } = this;
    return context.hasOpenFight ? context.fight.viewerFor(context.caller.user.id) : CHANNEL;
  }
}

function headingOf({ rules, shelf, entry }: Article): Args {
  return {
    name: shelf.titleOf?.(entry) ?? entry.name,
    kind: say(`shelf-${shelf.kind}`),
    game: say(`game-${rules.name}`),
  };
}
