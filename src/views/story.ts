import type { Page } from "../engine/adventure.ts";
import { DIFFICULTIES } from "../engine/levels.ts";
import type { Described } from "../engine/names.ts";
import { byName } from "../engine/names.ts";
import type { Phrase } from "../engine/phrase.ts";
import { groupsOf, say } from "../engine/phrase.ts";
import type { Call } from "../engine/request.ts";
import { withIcon } from "../engine/shelves.ts";
import { describeHealth } from "../engine/viewer.ts";
import type { Status, StoryOffer } from "../fights/outcomes.ts";
import { ChoiceMenus } from "./choices.ts";
import { controlId, digest } from "./control-id.ts";
import { listRows, ownCharacters } from "./lobby.ts";
import type { Choice, Message, Row } from "./message.ts";
import { CAPACITY } from "./message.ts";
import { buttonRows, menuRows, PAGE } from "./rows.ts";
import { shortcut } from "./shortcuts.ts";
import type { Wording } from "./wording.ts";

// An adventure between its fights.

const MOST_HERO_LINES = 3;
const MOST_LISTED = 8;

export function pageLines({ scene: { figures }, standing }: Status, { title, text, heroes }: Page): Phrase[] {
  const party = heroes.flatMap(({ name, coins, potions }) => {
    const figure = byName(name, figures);
    return figure ? say("scene-hero", { name, life: describeHealth(figure.health), coins, potions }) : [];
  });
  const lines = party.length > MOST_HERO_LINES ? [say("plain", { text: groupsOf(party) })] : party;
  return [
    title,
    ...text,
    ...(party.length > 0 && standing.phase !== "over" ? [say("plain", { text: "" }), ...lines] : []),
  ];
}

/** What the party is to do now. */
export function pageCue({ heroes, isFirst, purchases, ways }: Page): Phrase {
  if (heroes.length === 0) return say("scene-cue-join");
  if (isFirst) return say("scene-cue-begin");
  return purchases.length > 0
    ? say("scene-cue-shop")
    : ways.length > 1
      ? say("scene-cue-choose")
      : say("scene-cue-go-on");
}

export function storyRows(offer: StoryOffer, wording: Wording): Row[] {
  const { stamp, page } = offer;
  const { plain } = wording;
  const ways = wayChoices(offer, wording);
  if (!page.isFirst && page.heroes.length > 0) {
    const potions = potionRows(offer, wording);
    return [
      ...shopRows(offer, wording, CAPACITY.rows - potions.length - 1),
      ...potions,
      ...buttonRows([...ways, { id: controlId("more", stamp), label: plain(say("label-more")) }]),
    ];
  }
  const hasHeroes = page.heroes.length > 0;
  return [
    ...listRows("join", offer.joinable, 0, stamp, wording, CAPACITY.entries).map((row) => ({
      ...row,
      menu: plain(say("menu-hero")),
    })),
    ...(hasHeroes
      ? menuRows(
          plain(say("menu-difficulty")),
          DIFFICULTIES.map((each) => shortcut(each, stamp, wording)),
        )
      : []),
    { buttons: [...(hasHeroes ? [...ways, shortcut("back", stamp, wording)] : []), ownCharacters(stamp, wording)] },
  ];
}

/** Buttons for a few purchases, or else a menu for each hero while there are rows for that. */
function shopRows(offer: StoryOffer, wording: Wording, rows: number): Row[] {
  const all = purchaseChoices(offer, wording);
  if (all.length <= CAPACITY.buttons) return buttonRows(all);
  const buyers = [...new Set(offer.page.purchases.map(({ hero }) => hero))];
  if (buyers.length > rows) return menuRows(wording.plain(say("menu-shop")), all);
  return buyers.flatMap((name) =>
    menuRows(
      wording.plain(say("menu-shop-of", { name })),
      all.filter(({ call }) => call?.options.as === name),
    ),
  );
}

function potionRows({ potions, stamp }: StoryOffer, wording: Wording): Row[] {
  const menus = new ChoiceMenus(potions, stamp, wording);
  const choices = potions.filter(({ unlisted }) => !unlisted).map((option) => menus.leaf(option));
  if (choices.length <= CAPACITY.buttons) return buttonRows(choices);
  return menuRows(wording.plain(say("menu-potions")), choices.slice(0, CAPACITY.entries));
}

export function sceneChoices(offer: StoryOffer, wording: Wording): Choice[] {
  return [...wayChoices(offer, wording), ...purchaseChoices(offer, wording)];
}

function wayChoices({ stamp, page }: StoryOffer, { plain }: Wording): Choice[] {
  return page.ways.map(({ name, icon, label }) => ({
    id: controlId("scene", stamp, digest(name)),
    label: plain(label),
    icon: icon || undefined,
    style: page.purchases.length > 0 ? undefined : "good",
    call: { name: "adventure choose", options: { option: name } },
  }));
}

function purchaseChoices({ stamp, page }: StoryOffer, { plain }: Wording): Choice[] {
  return page.purchases.map(({ name, icon, hero, price, note }) => {
    const label = say("label-price", { item: say("label-buy", { item: name }), price });
    return {
      id: controlId("scene", stamp, digest([hero, name])),
      label: plain(page.heroes.length > 1 ? say("label-by", { name: hero, label }) : label),
      icon: icon || undefined,
      note: plain(note),
      style: "main",
      call: { name: "adventure buy", options: { item: name, as: hero } },
    };
  });
}

interface Starting {
  readonly difficulty?: string;
  readonly party?: string;
}

export function callToStart(name: string, { difficulty, party }: Starting): Call {
  return { name: "adventure start", options: { name, difficulty, party } };
}

export function adventureChoice({ name, icon, description }: Described, starting: Starting, wording: Wording): Choice {
  const detail = [digest(name), starting.difficulty, starting.party].join("_");
  const note = description && wording.name(description);
  return {
    id: controlId("adventure", { fight: 0, moment: 0 }, detail),
    label: wording.name(name),
    icon: icon || undefined,
    note,
    call: callToStart(name, starting),
  };
}

export function adventuresMessage(all: readonly Described[], starting: Starting, wording: Wording): Message {
  const choices = all.slice(0, PAGE).map((each) => adventureChoice(each, starting, wording));
  const lines = all
    .slice(0, MOST_LISTED)
    .map(({ name, icon, description = "" }) => withIcon(icon, say("adventure-listed", { name, description })));
  const rows =
    choices.length > CAPACITY.buttons
      ? menuRows(wording.plain(say("adventures-heading")), choices)
      : buttonRows(choices);
  return { private: false, tone: "info", text: wording.lines([say("adventures-heading"), ...lines]), rows };
}
