import type { Action } from "../../engine/game/orders.ts";
import type { Option, Seat } from "../../engine/game/rule-set.ts";
import type { Scene, Site, Spot } from "../../engine/game/scene.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { parsePlace, placeOfSpot, spotOf } from "../../geometry/place.ts";
import type { Fight } from "../fight.ts";
import { optionsOf } from "../options.ts";
import type { Happening, PlacedOption, View } from "../outcomes.ts";
import { asHeard } from "../record/record.ts";
import { isLeftToBot } from "../stand-ins.ts";
import { offeredTo, offerFor } from "./offers.ts";
import { surplusOf } from "./surplus.ts";

interface Wanted {
  /** The number of the last entry that the viewer knows of. Without it, nothing is told of what has happened. */
  readonly since?: number;
  /** Where the active combatant can go, in the place of what the last turn left on the map. */
  readonly withReach?: boolean;
  /** Where each choice leads. That takes a search, and only a map that can be touched has a use for it. */
  readonly withPlaces?: boolean;
}

const MOST_HAPPENINGS = 500;

/** A fight as one user may see it, or with `null` as the channel may. All that a front end shows of it comes from here. */
export function viewOf(fight: Fight, user: string | null, { since, withReach, withPlaces }: Wanted = {}): View {
  const { rules, state, row, standing, locale, stamp } = fight;
  const viewer = fight.viewerFor(user);
  const threats = withReach || withPlaces ? rules.threats?.(state, viewer) : undefined;
  const scene = withThreats(rules.scene(state, viewer, withReach), threats);
  const offer = offerFor(fight, user);
  const [seat] = standing.phase === "fight" ? offeredTo(fight) : [];
  const isNamed = seat && !isTurnVeiled(fight, seat, user);
  return {
    stamp,
    locale,
    isPrivate: user !== null,
    game: rules.name,
    gm: row.gm,
    piloted: viewer.piloted,
    // The rules' own standing names whoever is awaited, seen or not.
    standing: { ...standing, active: scene.figures.find(({ active }) => active)?.name ?? null, waitingFor: null },
    result: standing.winner === null ? undefined : rules.sides.describeWin(standing.winner),
    scene,
    page: fight.adventuring?.page,
    traces: withReach ? [] : fight.details.traces.shown,
    cue: fight.cueFor(user),
    offer: offer?.kind === "turn" && withPlaces ? { ...offer, options: placed(fight, scene, offer.options) } : offer,
    actor: isNamed ? seat.name : undefined,
    awaited: seat && !isLeftToBot(seat) ? fight.userOf(seat) : undefined,
    happened: since === undefined ? [] : happenedSince(fight, since),
  };
}

/** A user's view, in which another of their combatants who may act now stands in the place of the first. */
export function withPicked(fight: Fight, view: View, seat: Seat): View {
  const { offer, scene, standing, cue } = view;
  const { name } = seat;
  if (offer?.kind !== "turn" || name === view.actor) return view;
  return {
    ...view,
    actor: name,
    standing: { ...standing, active: name },
    cue: [say("cue-turn", { name }), ...cue.slice(1)],
    scene: { ...scene, figures: scene.figures.map((figure) => ({ ...figure, active: figure.name === name })) },
    offer: { ...offer, picked: name, options: placed(fight, scene, optionsOf(fight, [seat])) },
  };
}

function withThreats(scene: Scene, threats: readonly Spot[] = []): Scene {
  const { board } = scene;
  if (board.shape === "lines" || threats.length === 0) return scene;
  const tiles = new Map(board.tiles.map((tile) => [placeOfSpot(tile), tile]));
  for (const spot of threats)
    tiles.set(placeOfSpot(spot), { ...spot, ...tiles.get(placeOfSpot(spot)), threatened: true });
  return { ...scene, board: { ...board, tiles: [...tiles.values()] } };
}

function isTurnVeiled(fight: Fight, seat: Seat, user: string | null): boolean {
  const { rules, state } = fight;
  const isSecret = rules.secrets.isUnseen?.(state, seat.name) || rules.secrets.hidesTurnOf?.(state, seat.name);
  return Boolean(isSecret) && !fight.isDecidedBy(seat, user) && !fight.isUnopposed(seat);
}

function happenedSince(fight: Fight, since: number): Happening[] {
  const { last } = fight.details.head;
  const entries = fight.services.store.entries.recent(fight.row, last, Math.min(last - since, MOST_HAPPENINGS));
  return [...asHeard(fight, [entries])]
    .flat()
    .map(({ user, kind, story }) => ({ user, isAction: kind === "action", story }));
}

function placed({ rules, state }: Fight, scene: Scene, options: readonly Option[]): PlacedOption[] {
  const actors = new Set(options.map(({ action }) => action.actor));
  const surplus = surplusOf(options);
  return [...actors].flatMap((actor) => {
    const own = options.filter(({ action }) => action.actor === actor);
    const wanted = own.filter((option) => !surplus.has(option));
    const previews = rules.previews?.(state, actor, wanted);
    const previewOf = new Map(wanted.map((option, index) => [option, previews?.[index]]));
    return own.map((option) => {
      if (surplus.has(option)) return option;
      const preview = previewOf.get(option);
      return { ...option, ...preview, at: preview?.path?.at(-1) ?? siteOf(scene, option.action) };
    });
  });
}

/** A name wins over the place that is spelt like it. In battle lines, a place is in the actor's own formation. */
function siteOf({ board, figures }: Scene, action: Action): Site | undefined {
  const aim = "target" in action ? action.target : "to" in action ? action.to : "at" in action ? action.at : undefined;
  if (aim === undefined) return undefined;
  const figure = "target" in action ? figures.find(({ name }) => name === aim) : undefined;
  const place = parsePlace(aim, board);
  const spot = figure ? figure.at : place !== undefined && spotOf(place);
  const team = board.shape === "lines" ? (figure ?? byName(action.actor, figures))?.side : undefined;
  return spot ? { ...spot, team } : undefined;
}
