import type { RuleSet } from "../../engine/game/rule-set.ts";
import { fold } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { RULE_SETS, ruleSetNamed } from "../../rules/index.ts";
import { NO_STAMP } from "../../views/control-id.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import { paragraphs, type Text } from "../../views/words/text.ts";
import { Wording } from "../../views/words/wording.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { text } from "../core/options.ts";
import { Articles } from "./articles.ts";

interface Topic {
  /** What always finds it: `Q7`, `gm`, `/attack`. */
  readonly key: string;
  readonly title: Phrase;
  readonly page: readonly Phrase[];
  readonly game?: string;
}

const GUIDES = ["gm", "characters", "packs", "dice"] as const;
const MOST_SHOWN = 3;

export const help: Command = command({
  name: "help",
  access: "anyone",
  options: {
    topic: text("help-topic", (context, { topic = "" }) => [
      ...topicsOf(context).map(({ key, title }) => ({ label: `${key}: ${context.wording.plain(title)}`, value: key })),
      ...new Articles(context, gameOf(context)).suggest(String(topic)),
    ]),
  },
  run(context, { topic }) {
    if (topic !== undefined) return context.tellPrivately([], { text: paragraphs(...lookUp(context, topic)) });
    const opening = context.hasOpenFight ? [] : [say("help-adventure"), say("help-start")];
    return context.tellPrivately([...opening, say(`help-${gameOf(context).name}`), say("help-more")], {
      controls:
        opening.length > 0
          ? [
              {
                buttons: [
                  shortcut("adventures", NO_STAMP, context.wording, "good"),
                  shortcut("begin", NO_STAMP, context.wording),
                ],
              },
            ]
          : undefined,
    });
  },
});

function gameOf({ latest }: Context): RuleSet {
  return latest ? ruleSetNamed(latest.rules) : RULE_SETS[0];
}

function topicsOf(context: Context): Topic[] {
  const rulesOf = ({ name, ruleNumbers }: RuleSet): Topic[] => [
    { key: name, title: say(`game-${name}-about`), page: [say(`help-${name}`)], game: name },
    ...ruleNumbers.map((number) => {
      const title = say(`rule-${number}-title`);
      return {
        key: number,
        title,
        page: [say("help-heading", { key: number, title }), say(`rule-${number}`)],
        game: name,
      };
    }),
  ];
  const commands = [...context.services.commands.values()].map(({ name, options }): Topic => {
    const [key, title] = [`/${name}`, say(`command-${name.replace(" ", "-")}`)];
    const lines = Object.entries(options).map(([option, { about }]) =>
      say("help-option", { option, about: say(`option-${about}`) }),
    );
    return { key, title, page: [say("help-heading", { key, title }), ...lines] };
  });
  const current = gameOf(context);
  return [
    ...rulesOf(current),
    ...GUIDES.map((key) => ({ key, title: say(`guide-${key}-title`), page: [say(`guide-${key}`)] })),
    { key: "commands", title: say("guide-commands-title"), page: commands.flatMap(({ page }) => page.slice(0, 1)) },
    ...commands,
    ...RULE_SETS.filter((rules) => rules !== current).flatMap(rulesOf),
  ];
}

/**
 * The pages on a topic: by key, or else by an entry's name, by a title, by a part of an entry's name, or by any word of
 * a page; in the readers' language or in English. The words of a game other than the channel's come last.
 */
function lookUp(context: Context, typed: string): Text[] {
  const wanted = fold(typed);
  const wordings = [context.wording, new Wording("en")];
  const mentions = (phrase: Phrase) => wordings.some(({ plain }) => fold(plain(phrase)).includes(wanted));
  const topics = topicsOf(context);
  const pagesWhere = (test: (topic: Topic) => boolean) =>
    topics
      .filter(test)
      .slice(0, MOST_SHOWN)
      .map(({ page }) => context.wording.lines(page));
  const articles = new Articles(context, gameOf(context));
  const isNear = ({ game }: Topic) => !game || !context.latest || game === context.latest.rules;
  const isTitled = ({ key, title }: Topic) => key === `/${wanted}` || (!key.startsWith("/") && mentions(title));
  const isMentioned = ({ key, page }: Topic) => key !== "commands" && page.some(mentions);
  const searches = [
    () => pagesWhere(({ key }) => fold(key) === wanted),
    () => articles.named(typed),
    () => pagesWhere((topic) => isNear(topic) && isTitled(topic)),
    () => articles.resembling(typed, MOST_SHOWN),
    () => pagesWhere((topic) => isNear(topic) && isMentioned(topic)),
    () => pagesWhere(isTitled),
    () => pagesWhere(isMentioned),
  ];
  for (const search of searches) {
    const pages = search();
    if (pages.length > 0) return pages;
  }
  throw new UserError(say("help-unknown", { typed }));
}
