import { finder } from "../../engine/names.ts";
import type { RuleSet, Seat, Standing } from "../../engine/rule-set.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import type { FightRow } from "../../storage/fights.ts";
import type { ServerSettings } from "../../storage/settings.ts";
import type { Stamp } from "../../views/control-id.ts";
import { languageOf, Wording } from "../../views/wording.ts";
import { must, refused } from "../core/refused.ts";
import type { Services } from "../core/services.ts";
import type { Ledger } from "./ledger.ts";
import type { States } from "./states.ts";

const MOST_GIVEN_NAMES = 300;

/** A fight, read for one request. Its state changes only through a `Step`, and nothing is stored until it is saved. */
export class Table {
  readonly rules: RuleSet;
  readonly wording: Wording;

  constructor(
    readonly row: FightRow,
    readonly ledger: Ledger,
    public state: unknown,
    private readonly settings: ServerSettings,
  ) {
    this.rules = ruleSetNamed(row.rules);
    this.wording = new Wording(languageOf(settings.language ?? row.language), ledger.given);
  }

  static read(row: FightRow, settings: ServerSettings, states: States): Table {
    try {
      const ledger: Ledger = JSON.parse(row.ledger);
      return new Table({ ...row }, ledger, states.current(row, ledger, ruleSetNamed(row.rules)), settings);
    } catch (error) {
      // A parser's own message quotes its input, which holds the seed.
      throw error instanceof SyntaxError ? new Error(`Fight ${row.id} cannot be read`) : error;
    }
  }

  get standing(): Standing {
    return this.rules.standing(this.state);
  }

  get awaited(): readonly Seat[] {
    return this.rules.awaited(this.state);
  }

  get stamp(): Stamp {
    return { fight: this.row.id, moment: this.ledger.moment };
  }

  get channel(): Viewer {
    return this.viewerFor(null);
  }

  viewerFor(user: string | null): Viewer {
    const { pilot, livesInWords } = this.ledger;
    return { user, isGm: user === this.row.gm, piloted: pilot.mode !== "off", livesInWords };
  }

  rosterFor(user: string | null): readonly Seat[] {
    return this.rules.roster(this.state, this.viewerFor(user));
  }

  /** The combatant that a user means, among those whom they may know of. */
  seat(typed: string, user: string): Seat {
    return must(finder(this.wording.name)(typed, this.rosterFor(user), "combatant"));
  }

  /** The user who decides for a combatant. */
  userOf({ owner }: Seat): string {
    return owner ?? this.row.gm;
  }

  /** The combatant that a user most likely means by their own: one who is awaited, and their hero before a GM's enemy. */
  ownSeat(user: string): Seat {
    const isOwn = (seat: Seat) => this.userOf(seat) === user;
    const roster = this.rosterFor(user);
    const seat = this.awaited.find(isOwn) ?? roster.find(({ owner }) => owner === user) ?? roster.find(isOwn);
    if (!seat) throw refused("not-in-fight");
    return seat;
  }

  /** Whether the channel knows where a combatant stands. */
  isInSight(name: string): boolean {
    return !this.rules.secrets.isUnseen?.(this.state, name);
  }

  /** Notes names that a user chose, so that they are never translated. */
  keepAsGiven(...names: (string | undefined)[]): void {
    const { given } = this.ledger;
    for (const name of names) if (name && !given.includes(name) && given.length < MOST_GIVEN_NAMES) given.push(name);
  }

  save({ store, states }: Services): void {
    const { row } = this;
    const over = this.standing.phase === "over";
    if (row.over !== over || row.live === over) {
      Object.assign(row, { over, live: !over });
      store.fights.change(row, { over, live: !over });
    }
    store.fights.save({ ...row, ledger: JSON.stringify(this.ledger), nudgeAt: this.nudgeAt() });
    states.keep(row, this.ledger, this.state);
  }

  /** A round in which the bot has passed for everybody means that nobody is playing, and it leaves them be. */
  nudgeAt(): number | null {
    const { remindAfter, passAfter } = this.settings;
    if ((remindAfter ?? passAfter) === null || this.standing.phase !== "fight") return null;
    const { waitingSince, reminded, passes } = this.ledger;
    const isDeserted = passes > 0 && passes >= this.rosterFor(this.row.gm).length;
    const wait = (reminded ? null : remindAfter) ?? (isDeserted ? null : passAfter);
    return wait === null ? null : waitingSince + wait;
  }
}
