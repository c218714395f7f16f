/** The format of the JSON that this release stores. Each row says in which format its own was written. */
export const FORMAT = 3;

export const FIRST_WITH_PHRASES = 3;

type Fields = Readonly<Record<string, unknown>>;

/** Brings data from one format to the next. Each function rewrites the objects under its key, wherever that stands. */
type Upgrade = Readonly<Record<string, (old: Fields) => Fields>>;

/** The first leads from format 1 to 2. An upgrade never changes once it is released. */
const UPGRADES: readonly Upgrade[] = [
  {
    block: withIcon,
    turns: (turn) => ({ ...turn, triedFree: [] }),
    creature: withIcon,
    creatures: withIcon,
    details: groupedByConcern,
    effects: withKind,
    events: withBurningNamed,
    snapshot: withUpcomingTurns,
  },
  { details: withHeroesKeptByName, events: withWareIncluded },
];

/**
 * What was stored under a name, such as `snapshot` or `creature`, as this release would have written it.
 * The stored JSON itself stays as it is, since a record's hash covers it.
 */
export function upgraded<T>(name: string, stored: T, format: number): T {
  let value: unknown = stored;
  for (const upgrade of UPGRADES.slice(format - 1)) value = rewritten(name, value, upgrade);
  return value as T;
}

function rewritten(key: string, value: unknown, upgrade: Upgrade): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => rewritten(key, item, upgrade));
  const fields = Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [field, rewritten(field, inner, upgrade)]),
  );
  return upgrade[key]?.(fields) ?? fields;
}

function withIcon(creature: Fields): Fields {
  return { ...creature, icon: "" };
}

function withKind(old: Fields): Fields {
  const { damage, heal, push, slow, wall, ...rest } = old;
  const kind = ["damage", "heal", "bonus", "condition", "push", "wall", "slow"].find((field) => field in old);
  const amount = damage ?? heal ?? push ?? slow;
  return { kind, ...(amount !== undefined && { amount }), ...rest };
}

/** In seals, damage with no source was a burn. */
function withBurningNamed(event: Fields): Fields {
  const isBurn = event.type === "damaged" && event.source === null;
  return isBurn ? { type: "suffered", who: event.who, condition: "burning" } : event;
}

/** Only a quest fight has a `side`. The turns that it awaited had begun: one hero's, or every enemy's. */
function withUpcomingTurns(state: Fields): Fields {
  if (!("side" in state) || !Array.isArray(state.pending)) return state;
  return { ...state, upcoming: state.side === "heroes" ? state.pending.slice(1) : [] };
}

function groupedByConcern(old: Fields): Fields {
  return {
    head: { last: old.last, hash: old.hash, current: old.head, depth: old.depth },
    dice: { seeds: old.seeds, rolled: old.rolled },
    autopilot: old.pilot,
    consent: { requests: old.petitions, made: old.petitionsMade },
    waiting: { since: old.waitingSince, reminded: old.reminded, passes: old.passes },
    controls: { moment: old.moment, tapped: old.tapped },
    telling: { livesInWords: old.livesInWords, givenNames: old.given, lacksTold: old.lacksTold },
    setup: [],
    traces: { shown: [], isTurnGoingOn: false },
    paid: old.paid,
  };
}

/** Format 2 did not note which heroes were saved after their fight. Its side effects have been migrated to a table of their own. */
function withHeroesKeptByName({ sideEffects: _, ...details }: Fields): Fields {
  return { ...details, areKeptByName: true };
}

/** In format 2 a purchase also gave the hero its gear or spell. Since then an `equipped` event follows it. */
function withWareIncluded(event: Fields): Fields {
  return event.type === "bought" ? { ...event, includesWare: true } : event;
}
