import { namesOf } from "../engine/names.ts";
import type { Seat } from "../engine/rule-set.ts";
import type { Fight } from "./fight.ts";
import { optionsOf } from "./options.ts";
import type { Offer, Prompt, Status, TurnOffer } from "./outcomes.ts";

/** Those whose choices are offered: the default one in a fight, and all who may act in its aftermath. */
export function offeredTo(fight: Fight): readonly Seat[] {
  if (fight.isBehind) return [];
  return fight.standing.phase === "fight" ? fight.awaited.slice(0, 1) : fight.awaited;
}

export function hasSecretOptions(fight: Fight): boolean {
  return optionsOf(fight, offeredTo(fight)).some(({ secret }) => secret);
}

/** The fight as one user may see it, or with `null` as the channel may. */
export function statusFor(fight: Fight, user: string | null): Status {
  const { rules, state, row, standing, locale } = fight;
  const viewer = fight.viewerFor(user);
  return {
    locale,
    isPrivate: user !== null,
    game: rules.name,
    gm: row.gm,
    piloted: viewer.piloted,
    standing,
    result: standing.winner === null ? undefined : rules.sides.describeWin(standing.winner),
    scene: rules.scene(state, viewer),
    cue: fight.cueFor(user),
  };
}

export function promptFor(fight: Fight, user: string | null): Prompt {
  const [seat] = user === null && fight.standing.phase === "fight" && !fight.isBehind ? fight.awaited : [];
  return { cue: fight.cueFor(user), offer: offerFor(fight, user), awaited: seat && fight.userOf(seat) };
}

/** What one user can tap, or with `null` the channel. */
export function offerFor(fight: Fight, user: string | null): Offer | undefined {
  const { rules, stamp } = fight;
  const { phase } = fight.standing;
  if (phase === "over" || fight.isBehind) return undefined;
  if (phase === "setup") {
    const { library } = fight;
    const { piloted } = fight.viewerFor(user);
    return { kind: "lobby", stamp, joinable: rules.joinable(library), spawnable: rules.spawnable(library), piloted };
  }

  const known = new Set(namesOf(fight.rosterFor(user)));
  const loot = phase === "aftermath" && !rules.holdsLoot?.(fight.state) ? (["loot"] as const) : [];
  const othersMayAct = phase === "fight" && fight.awaited.slice(1).some(({ name }) => known.has(name));
  const extras = othersMayAct ? ([...loot, "actors"] as const) : loot;
  if (user === null) return channelOffer(fight, known, extras);

  const own = offeredTo(fight).filter((seat) => fight.userOf(seat) === user);
  const options = optionsOf(fight, own);
  return { kind: "turn", stamp, options, veiled: new Set(), extras: own.length > 0 ? extras : loot };
}

function channelOffer(fight: Fight, known: ReadonlySet<string>, extras: TurnOffer["extras"]): TurnOffer {
  const { secrets } = fight.rules;
  const all = optionsOf(fight, offeredTo(fight));
  const veiled = new Set(all.filter((option) => secrets.isVeiled?.(fight.state, option)));
  const options = all.filter((option) => veiled.has(option) || (!option.secret && known.has(option.action.actor)));
  const secret = options.length < all.length ? (["secret"] as const) : [];
  // The hand is always offered, since a button that came and went would say what it holds.
  const own = secrets.hands ? (["hand"] as const) : secret;
  return { kind: "turn", stamp: fight.stamp, options, veiled, extras: [...extras, ...own, "map"] };
}
