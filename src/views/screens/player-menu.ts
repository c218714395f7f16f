import type { Order } from "../../engine/game/orders.ts";
import type { Call, RawOptions } from "../../engine/game/request.ts";
import type { Described, Named } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { Stamp } from "../../fights/outcomes.ts";
import { allPlaces, placeName, type Size } from "../../geometry/place.ts";
import { controlId, digest } from "../control-id.ts";
import { type Choice, type Control, MOST_CHOICES, menuOf } from "../message.ts";
import type { Wording } from "../words/wording.ts";
import { shortcut } from "./shortcuts.ts";

const STEPS = [
  "topics",
  "topic",
  "players",
  "player",
  "band",
  "member",
  "place",
  "reserve",
  "drop",
  "save",
  "bands",
  "discard",
  "delete",
] as const;

type Step = (typeof STEPS)[number];

/** What a tap within **My characters…** asks for. `subject` is the digest of a name or a user. */
export interface MenuTap {
  readonly step: Step;
  readonly subject: string;
  readonly place: string;
}

/** The menu's first page has a number in place of a step: where its list starts. */
export function readMenuTap(detail: string): MenuTap | undefined {
  const [name, subject = "", place = ""] = detail.split("_");
  const step = STEPS.find((each) => each === name);
  return step && { step, subject, place };
}

/** Each page keeps some room for its buttons. */
export const MENU_ROOM: number = MOST_CHOICES.message - MOST_CHOICES.menu;

const call = (name: string, options: RawOptions = {}): Call => ({ name, options });

/** The command that each of these steps stands for. */
export const CALLS = {
  bands: call("band list"),
  topic: (name: string, game: string): Call => call("help", { topic: `${name} (${game})` }),
  player: (player: string): Call => call("character list", { player }),
  place: (who: string, at: string): Call => call("band place", { who, at }),
  reserve: (who: string): Call => call("band place", { who, reserve: true }),
  drop: (as: string): Call => call("leave", { as }),
  delete: (name: string): Call => call("band delete", { name }),
} as const;

/** A player's character, under the name that they have in the fight. */
export type Member = Order<"join"> & Named;

/** The controls of the private pages behind **My characters…**, where a player gets ready for a fight. */
export class PlayerMenu {
  constructor(
    private readonly stamp: Stamp,
    private readonly wording: Wording,
  ) {}

  buttons({ canArrange, isGm }: { canArrange: boolean; isGm: boolean }): Control {
    return {
      buttons: [
        ...(canArrange ? [this.choice("band", say("button-band"), { icon: "🚩", style: "main" })] : []),
        this.choice("topics", say("button-topics"), { icon: "📖" }),
        shortcut("odds", this.stamp, this.wording),
        shortcut("fights", this.stamp, this.wording),
        ...(isGm ? [this.choice("players", say("button-players"))] : []),
      ],
    };
  }

  /** `/help` has those that there is no room for. */
  topics(game: string, characters: readonly Described[], decks: readonly Described[]): Control[] {
    const entryOf = ({ name, icon }: Described) =>
      this.choice("topic", plainly(name), { icon: icon || undefined, call: CALLS.topic(name, game) }, name);
    return [
      ...this.menus(say("menu-topics"), characters.slice(0, MENU_ROOM - MOST_CHOICES.menu).map(entryOf)),
      ...this.menus(say("menu-decks"), decks.slice(0, MOST_CHOICES.menu).map(entryOf)),
      this.withBack([]),
    ];
  }

  /** Each is known by one of their combatants, since a menu cannot mention anybody. */
  players(players: ReadonlyMap<string, string>): Control[] {
    const entries = [...players].map(([user, name]) =>
      this.choice("player", say("label-player-of", { name }), { call: CALLS.player(user) }, user),
    );
    return [...this.menus(say("menu-players"), entries), this.withBack([])];
  }

  band(members: readonly Member[]): Control[] {
    const entries = members.map(({ name, at }) => {
      const note = at ?? this.wording.plain(say("note-in-reserve"));
      return this.choice("member", plainly(name), { icon: this.wording.iconOf(name) || undefined, note }, name);
    });
    const save =
      members.length > 0 ? [this.choice("save", say("button-save-band"), { icon: "💾", style: "good" })] : [];
    const saved = this.choice("bands", say("button-bands"), { call: CALLS.bands });
    return [...this.menus(say("menu-members"), entries), this.withBack([...save, saved])];
  }

  /** Somebody in the lines can swap with a teammate, and somebody in the reserve needs an empty place. */
  member({ name, at: own }: Member, teammates: readonly Member[], formation: Size): Control[] {
    const places = allPlaces(formation)
      .map(placeName)
      .flatMap((at): Choice[] => {
        const other = teammates.find((each) => each.at === at);
        if (at === own || (other && !own)) return [];
        const note = other && this.wording.plain(say("note-swaps", { name: other.name }));
        const label = say("label-place-at", { place: at });
        return [this.choice("place", label, { note, call: CALLS.place(name, at) }, name, at)];
      });
    const buttons = [
      ...(own ? [this.choice("reserve", say("button-reserve"), { icon: "⛺", call: CALLS.reserve(name) }, name)] : []),
      this.choice("drop", say("button-drop"), { style: "bad", call: CALLS.drop(name) }, name),
      this.choice("band", say("button-menu-back")),
    ];
    return [...this.menus(say("menu-places"), places), { buttons }];
  }

  bands(bands: readonly Named[]): Control[] {
    const entries = bands.map(({ name }) => this.choice("discard", say("label-delete-band", { name }), {}, name));
    return [...this.menus(say("menu-delete-band"), entries), this.withBack([])];
  }

  deletion({ name }: Named): Control[] {
    const yes = this.choice("delete", say("button-delete-band"), { style: "bad", call: CALLS.delete(name) }, name);
    return [{ buttons: [yes, this.choice("bands", say("button-keep-band"), { call: CALLS.bands })] }];
  }

  private withBack(buttons: readonly Choice[]): Control {
    const back = { id: controlId("joins", this.stamp, 0), label: this.wording.plain(say("button-menu-back")) };
    return { buttons: [...buttons, back] };
  }

  private menus(title: Phrase, entries: readonly Choice[]): Control[] {
    return menuOf(this.wording.plain(title), entries.slice(0, MENU_ROOM));
  }

  private choice(step: Step, label: Phrase, more: Partial<Choice> = {}, subject?: string, place?: string): Choice {
    const detail = [step, subject && digest(subject), place].filter(Boolean).join("_");
    return { id: controlId("joins", this.stamp, detail), label: this.wording.plain(label), ...more };
  }
}

function plainly(text: string): Phrase {
  return say("plain", { text });
}
