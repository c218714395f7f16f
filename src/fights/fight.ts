import type { Content } from "../engine/content.ts";
import type { Adventuring } from "../engine/game/adventure.ts";
import type { Call, Caller } from "../engine/game/request.ts";
import type { RuleSet, Seat, Standing } from "../engine/game/rule-set.ts";
import type { Scene } from "../engine/game/scene.ts";
import { type Locale, languageOf } from "../engine/language.ts";
import type { Level } from "../engine/levels.ts";
import { type Find, finder } from "../engine/names.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { orThrow } from "../engine/user-error.ts";
import { CHANNEL, type Viewer } from "../engine/viewer.ts";
import { isPackKeeper, libraryFor } from "../guilds/library.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { FightRow } from "../storage/tables/fights.ts";
import type { ServerSettings } from "../storage/tables/settings.ts";
import { nudgeTimeOf } from "./deadlines.ts";
import { type Details, detailsOf } from "./details.ts";
import type { Stamp } from "./outcomes.ts";
import type { FightServices } from "./services.ts";
import { isDeserted, isLeftToBot } from "./stand-ins.ts";

const MOST_GIVEN_NAMES = 300;

/** One request to a fight. */
export interface FightContext {
  readonly services: FightServices;
  readonly fight: Fight;
  readonly caller: Caller;
  /** The slash command that is running. A tap runs one too. */
  readonly call: Call;
  /** Everyone whose consent the command needs has given it. */
  readonly agreed: boolean;
}

/** A fight, read for one request. Its state changes only through a `Change`, and nothing is stored until it is saved. */
export class Fight {
  readonly rules: RuleSet;

  /** Finds what a user typed, in English or in the fight's language. */
  readonly find: Find;

  constructor(
    readonly services: FightServices,
    readonly row: FightRow,
    readonly details: Details,
    public state: unknown,
    readonly settings: ServerSettings,
    /** Whose request it is read for. Only a request tells which roles a user has. */
    readonly reader?: Caller,
  ) {
    this.rules = ruleSetNamed(row.rules);
    const { name, formsOf } = services.translatorFor(this.plainLocale);
    this.find = finder(name, formsOf);
  }

  /** How it is told, with the icons of whoever is in it by now. */
  get locale(): Locale {
    const faces = this.rules.faces(this.state).toReversed();
    return { ...this.plainLocale, icons: Object.fromEntries(faces.map(({ name, icon = "" }) => [name, icon])) };
  }

  get plainLocale(): Locale {
    const { settings, row, details } = this;
    return {
      language: languageOf(settings.language ?? row.language),
      givenNames: details.telling.givenNames,
      game: row.rules,
    };
  }

  static read(services: FightServices, row: FightRow, settings: ServerSettings, reader?: Caller): Fight {
    try {
      const details = detailsOf(row);
      const state = services.states.current(row, details.head, ruleSetNamed(row.rules));
      return new Fight(services, { ...row }, details, state, settings, reader);
    } catch (error) {
      // A parser's own message quotes its input, which holds the seed.
      throw error instanceof SyntaxError ? new Error(`Fight ${row.id} cannot be read`) : error;
    }
  }

  get standing(): Standing {
    return this.rules.standing(this.state);
  }

  get awaited(): readonly Seat[] {
    const seats = this.rules.awaited(this.state);
    return this.isReadByBlindGm ? seats.filter((seat) => this.rosterFor(null).includes(seat)) : seats;
  }

  get adventuring(): Adventuring | undefined {
    return this.rules.adventuring?.(this.state);
  }

  get isFogged(): boolean {
    return this.rules.secrets.isFogged?.(this.state) ?? false;
  }

  /** Whether it matters in its game where somebody looks. */
  get hasFacings(): boolean {
    return this.rules.verbs.place?.options?.includes("facing") ?? false;
  }

  get chosenLevel(): Level | undefined {
    return this.details.autopilot.level;
  }

  /** How well the autopilot plays the GM's side. */
  get level(): Level {
    return this.chosenLevel ?? this.rules.fitting?.levelOf(this.state) ?? "skilled";
  }

  /** Its start waits for it to be fitted to the party. */
  get awaitsFitting(): boolean {
    return this.rules.fitting?.isDue(this.state) ?? false;
  }

  /** The bot has yet to finish its answer to the last command. */
  get awaitsAutopilot(): boolean {
    return this.awaitsFitting || this.details.autopilot.behind !== undefined;
  }

  get stamp(): Stamp {
    return { fight: this.row.id, moment: this.details.controls.moment };
  }

  /** All that the fight's server can use in its game, secrets included. It is for the rules, and not for showing. */
  get library(): Content {
    return libraryFor(this.services.store, this.row.guild, this.rules).whole;
  }

  /** As much of that as the channel may know. */
  get openLibrary(): Content {
    return libraryFor(this.services.store, this.row.guild, this.rules).open;
  }

  /** Whether it has secrets of the server's packs that a user may not see, not even as its GM. */
  keepsSecretsFrom(user: string | null): boolean {
    const { details, reader, settings } = this;
    if (!details.hasSecrets) return false;
    if (reader?.user.id !== user) return true;
    return !(isPackKeeper(reader, settings) || (reader.link && user === this.row.gm && details.isGmKeeper));
  }

  /** Whether the request is from a GM who may not see the fight's secrets. They can only play against the bot. */
  get isReadByBlindGm(): boolean {
    return this.reader?.user.id === this.row.gm && this.keepsSecretsFrom(this.row.gm);
  }

  /** Here and below, the user `null` is the channel. */
  viewerFor(user: string | null): Viewer {
    const { autopilot, telling } = this.details;
    const piloted = autopilot.mode !== "off";
    // Whoever started an adventure, or a fight under fog, is a player like the others, while they have a hero and the bot has the enemies.
    const isPlayer = () =>
      piloted &&
      (this.adventuring || this.isFogged) &&
      this.rules.roster(this.state, CHANNEL).some(({ owner }) => owner === user);
    const isGm = this.isRunBy(user) && !isPlayer() && !this.keepsSecretsFrom(user);
    return {
      user,
      isGm,
      piloted,
      isAgainstBot: autopilot.mode === "on",
      level: autopilot.level,
      livesInWords: telling.livesInWords,
    };
  }

  isUnopposed({ name }: Seat): boolean {
    return this.rules.secrets.isUnopposed?.(this.state, name, this.viewerFor(null)) ?? false;
  }

  rosterFor(user: string | null): readonly Seat[] {
    return this.rules.roster(this.state, this.viewerFor(user));
  }

  sceneFor(user: string | null): Scene {
    return this.rules.scene(this.state, this.viewerFor(user));
  }

  cueFor(user: string | null): Phrase[] {
    if (this.awaitsFitting) return [say("fitting")];
    if (this.awaitsAutopilot) return [say("auto-thinking")];
    return [...this.rules.cue(this.state, this.viewerFor(user)), ...(this.isWaitingForReturn ? [say("all-away")] : [])];
  }

  /** The combatant that a user means, among those whom they may know of. */
  seat(typed: string, user: string): Seat {
    return orThrow(this.find(typed, this.rosterFor(user), "combatant"));
  }

  /** The user who decides for a combatant. */
  userOf(seat: Seat): string {
    return seat.standIn?.owner ?? this.ownerOf(seat);
  }

  ownerOf({ owner }: Seat): string {
    return owner ?? this.row.gm;
  }

  /** Every player is away, and it is the turn of one of them. */
  get isWaitingForReturn(): boolean {
    if (this.standing.phase === "story") return false;
    return this.awaited.slice(0, 1).some(isLeftToBot) && isDeserted(this.rules, this.state);
  }

  isDecidedBy(seat: Seat, user: string | null): boolean {
    return this.userOf(seat) === user && (user !== this.reader?.user.id || this.isWithinLink(seat));
  }

  /** Whether the request may command a combatant of its user's. A hero's link commands only that hero and their monsters. */
  isWithinLink(seat: Seat): boolean {
    const hero = this.reader?.link?.hero;
    if (!hero) return true;
    return (
      seat.owner !== null && (seat.name === hero || Boolean(this.rules.isSummonedBy?.(this.state, seat.name, hero)))
    );
  }

  /** Whether a user is the GM. A request from a link to one of the GM's heroes has the GM's id, but none of their rights. */
  private isRunBy(user: string | null): boolean {
    return user === this.row.gm && !(user === this.reader?.user.id && this.reader.link?.hero);
  }

  mayActFor(user: string, seat: Seat): boolean {
    return this.isDecidedBy(seat, user) || (this.isRunBy(user) && this.rules.sides.gmActsForPlayers);
  }

  /** Whether a user is the GM, has a combatant, or stands in for one. */
  isPlayedBy(user: string): boolean {
    const isOwn = (seat: Seat) => this.isDecidedBy(seat, user) || (seat.owner === user && this.isWithinLink(seat));
    return this.isRunBy(user) || this.rosterFor(user).some(isOwn);
  }

  /** Notes names that a user chose, so that they are never translated. */
  keepAsGiven(...names: (string | undefined)[]): void {
    const { givenNames } = this.details.telling;
    for (const name of names) {
      if (name && !givenNames.includes(name) && givenNames.length < MOST_GIVEN_NAMES) givenNames.push(name);
    }
  }

  save(): void {
    const { row } = this;
    const { store, states } = this.services;
    const over = this.standing.phase === "over";
    if (row.over !== over || row.live === over) {
      Object.assign(row, { over, live: !over });
      store.fights.change(row, { over, live: !over });
    }
    store.fights.save({ ...row, details: JSON.stringify(this.details), nudgeAt: nudgeTimeOf(this) });
    if (over) states.drop(row);
    else states.keep(row, this.details.head, this.state);
  }
}
