import { commands } from "../../app/input/invoke.ts";
import { linkMayChoose } from "../../app/input/link-rights.ts";
import type { Context } from "../../commands/core/context.ts";
import { byName } from "../../engine/names.ts";
import { isLockedOut } from "../../fights/lock.ts";
import type { Lesson, Offer, TurnOffer } from "../../fights/outcomes.ts";
import { ownSeats } from "../../fights/seats.ts";
import { looksOfAll } from "../../fights/viewing/offers.ts";
import { readControlId } from "../../views/control-id.ts";
import { buttonsOf, type Choice, type Control, choicesOf, menuOf } from "../../views/message.ts";

/** A channel's controls are for all who read it. A page shows only those that its viewer can use. */
export function usableControls(
  context: Context,
  controls: readonly Control[] | undefined,
  isWanted: (choice: Choice) => boolean,
): Control[] {
  return (controls ?? []).flatMap((control) => {
    const choices = choicesOf(control)
      .filter((choice) => isWanted(choice) && isUsable(context, choice))
      .map((choice) => withoutCall({ ...choice, icon: iconOf(choice), style: styleOf(choice) }));
    return "menu" in control ? menuOf(control.menu, choices) : buttonsOf(choices);
  });
}

/** In Discord the way out of a shop is a plain button after the wares. A page keeps it in reach, like any way on. */
function styleOf({ style, call }: Choice): Choice["style"] {
  return style ?? (call?.name === "adventure choose" ? "good" : undefined);
}

/** **Pass** and **More…** have no icon in Discord, whose rows are narrow. Here a child who cannot read needs one. */
function iconOf({ id, icon, call }: Choice): string | undefined {
  return icon ?? (call?.name === "pass" ? "⏭️" : readControlId(id)?.kind === "more" ? "🎒" : undefined);
}

/** A command may hold a user's id, and the page needs none. */
export function withoutCall({ call: _, ...choice }: Choice): Choice {
  return choice;
}

function isUsable(context: Context, choice: Choice): boolean {
  const { caller, latest } = context;
  // The entries that lead to further heroes or enemies stand for no command.
  const kind = readControlId(choice.id)?.kind;
  const name = kind === "spawns" ? "spawn" : kind === "joins" ? "join" : choice.call?.name;
  if (name === "join" && context.fightIfAny && isLockedOut(context.fight, caller.user.id)) return false;
  const needsGm = commands.get(name ?? "")?.access.startsWith("gm");
  return linkMayChoose(caller, choice) && (!needsGm || latest?.gm === caller.user.id);
}

/**
 * An offer cut down to what this viewer can use. A lobby also gains, at the top, the secret encounters that this viewer
 * may know.
 */
export function ownOffer(context: Context, offer: Offer | undefined): Offer | undefined {
  const { fight } = context;
  const user = context.caller.user.id;
  const own = fight.rosterFor(user).filter((seat) => fight.isDecidedBy(seat, user));
  const ownLessons = (lessons: readonly Lesson[]) =>
    lessons.filter(({ hero }) => byName(hero, ownSeats(context))).slice(0, 1);
  if (offer?.kind === "lobby") {
    const secret = (context.library(fight.rules).encounters ?? []).filter(
      ({ name }) => !byName(name, offer.encounters),
    );
    return { ...offer, encounters: [...looksOfAll(secret), ...offer.encounters] };
  }
  if (offer?.kind === "ending") return { ...offer, lessons: ownLessons(offer.lessons) };
  if (offer?.kind === "story") {
    const buyers = ownSeats(context);
    const purchases = offer.page.purchases.filter(({ hero }) => byName(hero, buyers));
    const potions = offer.potions.filter(({ action }) => byName(action.actor, own));
    return {
      ...offer,
      page: { ...offer.page, purchases },
      potions,
      lessons: ownLessons(offer.lessons),
      hasOneBuyer: buyers.length === 1,
    };
  }
  if (offer?.kind !== "turn") return offer;
  const mayGoFirst = fight.standing.phase === "fight" && fight.awaited.slice(1).some((seat) => own.includes(seat));
  const extras: TurnOffer["extras"] = [
    ...offer.extras.filter((extra) => extra === "loot"),
    ...(mayGoFirst ? (["actors"] as const) : []),
    ...(fight.rules.secrets.hands && own.length > 0 ? (["hand"] as const) : []),
  ];
  return { ...offer, extras };
}
