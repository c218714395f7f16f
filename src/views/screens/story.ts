import type { Page, PLAIN_WAYS } from "../../engine/game/adventure.ts";
import type { Call } from "../../engine/game/request.ts";
import { withIcon } from "../../engine/game/shelves.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, type Described } from "../../engine/names.ts";
import { groupsOf, type Key, type Phrase, say } from "../../engine/phrase.ts";
import { describeHealth } from "../../engine/viewer.ts";
import type { Stamp, StoryOffer, View } from "../../fights/outcomes.ts";
import { controlId, digest, NO_STAMP } from "../control-id.ts";
import { buttonsOf, type Choice, type Control, fewOrMenu, type Message, MOST_CHOICES, menuOf } from "../message.ts";
import type { Wording } from "../words/wording.ts";
import { ChoiceMenus } from "./choices.ts";
import { difficultyMenu, listMenu, ownCharacters } from "./lobby.ts";
import { shortcut } from "./shortcuts.ts";
import { toolChoice } from "./tools.ts";

// An adventure between its fights.

const MOST_HERO_LINES = 3;
const MOST_LISTED = 8;

/** Of the five rows of a message, the potions and the buttons take one each. */
const MOST_SHOP_MENUS = 3;

const LEAVE: (typeof PLAIN_WAYS)[number] = "leave";

/** The lines of a story that say nothing of the party. */
const SCENERY: readonly Key[] = [
  "way-chosen",
  "way-taken",
  "scene-title",
  "scene-text",
  "scene-roll-won",
  "scene-roll-lost",
];

/** A scene that the party has come to by this `story` shows them only if something of theirs has changed. */
export function pageLines({ scene: { figures }, standing }: View, page: Page, story: readonly Phrase[] = []): Phrase[] {
  const { title, text, heroes, concernsParty } = page;
  const isUnchanged = story.length > 0 && !concernsParty && story.every(({ key }) => SCENERY.includes(key));
  if (isUnchanged || standing.phase === "over") return [title, ...text];
  const party = heroes.flatMap(({ name, coins, potions }) => {
    const figure = byName(name, figures);
    return figure ? say("scene-hero", { name, life: describeHealth(figure.health), coins, potions }) : [];
  });
  const lines = party.length > MOST_HERO_LINES ? [say("plain", { text: groupsOf(party) })] : party;
  return [title, ...text, ...(party.length > 0 ? [say("plain", { text: "" }), ...lines] : [])];
}

/** What the party is to do now. */
export function pageCue({ heroes, isFirst, purchases, ways }: Page): Phrase {
  if (heroes.length === 0) return say("scene-cue-join");
  if (isFirst) return say("scene-cue-begin");
  return purchases.length > 0
    ? say("scene-cue-shop", { count: heroes.length })
    : ways.length > 1
      ? say("scene-cue-choose")
      : say("scene-cue-go-on");
}

export function storyControls(offer: StoryOffer, wording: Wording): Control[] {
  const { stamp, page } = offer;
  const { plain } = wording;
  const ways = wayChoices(offer, wording);
  if (!page.isFirst && page.heroes.length > 0) {
    const potions = potionControls(offer, wording);
    return [
      ...shopControls(offer, wording),
      ...potions,
      ...buttonsOf([...ways, { id: controlId("more", stamp), label: plain(say("label-more")) }]),
    ];
  }
  const hasHeroes = page.heroes.length > 0;
  return [
    ...listMenu("join", offer.joinable, 0, stamp, wording, MOST_CHOICES.menu).map((row) => ({
      ...row,
      menu: plain(say("menu-hero")),
    })),
    ...(hasHeroes ? difficultyMenu(stamp, wording) : []),
    {
      buttons: [
        ...(hasHeroes ? [...ways, toolChoice("name", stamp, wording), shortcut("back", stamp, wording)] : []),
        ownCharacters(stamp, wording),
      ],
    },
  ];
}

/** Buttons for a few purchases, or else a menu for each hero, or for a large party one for all. */
function shopControls(offer: StoryOffer, wording: Wording): Control[] {
  const all = purchaseChoices(offer, wording);
  if (all.length <= MOST_CHOICES.glance) return buttonsOf(all);
  const buyers = [...new Set(offer.page.purchases.map(({ hero }) => hero))];
  // A talent on offer takes one of the five rows.
  if (buyers.length > MOST_SHOP_MENUS - Math.min(offer.lessons.length, 1))
    return menuOf(wording.plain(say("menu-shop")), all);
  return buyers.flatMap((name) =>
    menuOf(
      wording.plain(say("menu-shop-of", { name })),
      all.filter(({ call }) => call?.options.as === name),
    ),
  );
}

function potionControls({ potions, stamp }: StoryOffer, wording: Wording): Control[] {
  const menus = new ChoiceMenus(potions, stamp, wording);
  const choices = potions.filter(({ unlisted }) => !unlisted).map((option) => menus.leaf(option));
  return fewOrMenu(wording.plain(say("menu-potions")), choices.slice(0, 2 * LIMITS.party));
}

/** The detail of the button **Leave the shop**, which waits for those who are still shopping. */
export const DONE_SHOPPING = "done";

/** The way out of a shop that waits for nobody. */
export function leaveNowChoice(stamp: Stamp, { plain }: Wording): Choice {
  const label = plain(say("button-leave-now"));
  return { id: controlId("scene", stamp, digest(LEAVE)), label, style: "bad", call: callToChoose(LEAVE) };
}

function callToChoose(option: string): Call {
  return { name: "adventure choose", options: { option, onward: true } };
}

export function sceneChoices(offer: StoryOffer, wording: Wording): Choice[] {
  return [...wayChoices(offer, wording), leaveNowChoice(offer.stamp, wording), ...purchaseChoices(offer, wording)];
}

function wayChoices({ stamp, page }: StoryOffer, { plain }: Wording): Choice[] {
  return page.ways.map(({ name, icon, label }) => ({
    id: controlId("scene", stamp, label.key === "way-leave" ? DONE_SHOPPING : digest(name)),
    label: plain(label),
    icon: icon || undefined,
    style: page.purchases.length > 0 ? undefined : "good",
    call: callToChoose(name),
  }));
}

function purchaseChoices({ stamp, page, hasOneBuyer }: StoryOffer, { plain }: Wording): Choice[] {
  return page.purchases.map(({ name, icon, hero, price, note }) => {
    const label = say("label-price", { item: say("label-buy", { item: name }), price });
    return {
      id: controlId("scene", stamp, digest([hero, name])),
      label: plain(page.heroes.length > 1 && !hasOneBuyer ? say("label-by", { name: hero, label }) : label),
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
    id: controlId("adventure", NO_STAMP, detail),
    label: wording.name(name),
    icon: icon || undefined,
    note,
    call: callToStart(name, starting),
  };
}

/** Each tap on it makes up a new one. */
export function expeditionChoice(rules: string, { difficulty, party }: Starting, wording: Wording): Choice {
  return {
    id: controlId("adventure", NO_STAMP, [`expedition-${rules}`, difficulty, party].join("_")),
    label: wording.plain(say("label-expedition", { game: say(`game-${rules}`) })),
    icon: "🧭",
    note: wording.plain(say("expedition-note")),
    call: { name: "adventure expedition", options: { rules, difficulty, party } },
  };
}

/** One that the party has finished has a tick in the place of its icon. */
export function adventuresMessage(
  listed: readonly (Described & { isDone: boolean })[],
  expeditionGames: readonly string[],
  starting: Starting,
  wording: Wording,
): Message {
  const all = listed.map((each) => (each.isDone ? { ...each, icon: "✅" } : each));
  const choices = all.slice(0, MOST_CHOICES.message).map((each) => adventureChoice(each, starting, wording));
  const lines = all
    .slice(0, MOST_LISTED)
    .map(({ name, icon, description = "" }) => withIcon(icon, say("adventure-listed", { name, description })));
  const expeditions = expeditionGames.map((rules) => expeditionChoice(rules, starting, wording));
  const controls = [...fewOrMenu(wording.plain(say("adventures-heading")), choices), ...buttonsOf(expeditions)];
  const text = wording.lines([say("adventures-heading"), ...lines, say("expedition-listed")]);
  return { private: false, tone: "info", text, controls };
}
