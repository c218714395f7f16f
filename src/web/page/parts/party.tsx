import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Piece } from "../../protocol.ts";
import { tap } from "../model/session.ts";
import { word } from "../model/words.ts";
import { Emoji } from "./emoji.tsx";

/** More than these would be too small to count. */
const MOST_HEARTS = 6;

export function Party({ pieces }: { pieces: readonly Piece[] }): VNode | null {
  const heroes = pieces.filter(({ isHero }) => isHero);
  if (heroes.length === 0) return null;
  return (
    <ul class="party" aria-label={word("party")}>
      {heroes.map((hero) => (
        <li key={hero.name}>
          <Hero hero={hero} />
        </li>
      ))}
    </ul>
  );
}

function Hero({ hero }: { hero: Piece }): VNode {
  const { shownName, player, life, purse, sheet, active, down, isOwn } = hero;
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (active) element.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [active]);
  return (
    <button
      type="button"
      class="hero"
      ref={element}
      aria-current={active}
      aria-disabled={!sheet}
      data-own={isOwn}
      data-down={down}
      onClick={() => sheet && tap(sheet)}
    >
      <Face piece={hero} />
      <span class="words">
        <span class="name">{shownName}</span>
        {player && <span class="player">{player}</span>}
        <Life health={hero.health} />
        <span class="unseen">{life}</span>
        {purse && (
          <span class="purse">
            <Emoji of="🪙" label={word("coins")} /> {purse.coins} <Emoji of="🧪" label={word("potions")} />{" "}
            {purse.potions}
          </span>
        )}
      </span>
    </button>
  );
}

export function Face({ piece }: { piece: Pick<Piece, "icon" | "initials"> }): VNode {
  return piece.icon ? (
    <Emoji of={piece.icon} />
  ) : (
    <span class="emoji" aria-hidden="true">
      <span class="initials">{piece.initials}</span>
    </span>
  );
}

function Life({ health: { life, most, share } }: Pick<Piece, "health">): VNode {
  if (typeof life === "number" && most !== undefined && Math.max(life, most) <= MOST_HEARTS) {
    return (
      <span class="life" aria-hidden="true">
        {Array.from({ length: Math.max(life, most) }, (_, heart) => (
          <span class="heart" data-lost={heart >= life}>
            <Emoji of="❤️" />
          </span>
        ))}
      </span>
    );
  }
  return (
    <span class="life" aria-hidden="true">
      <span class="bar" style={{ "--share": share }} />
      {typeof life === "number" && life}
    </span>
  );
}
