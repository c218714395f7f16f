import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Choice } from "../../../views/message.ts";
import type { Table } from "../../protocol.ts";
import { MapView } from "../map/map.tsx";
import { buttonsIn, isWay, menusIn } from "../model/aiming.ts";
import { state } from "../model/state.ts";
import { toggleGmScreen } from "../model/switches.ts";
import { subjectOf, taleOf } from "../model/telling.ts";
import { word } from "../model/words.ts";
import { Button, ChoiceButton } from "../parts/buttons.tsx";
import { Choices } from "../parts/controls.tsx";
import { Illustration } from "../parts/illustration.tsx";
import { Invitation, InviteButton } from "../parts/invitation.tsx";
import { Prose } from "../parts/prose.tsx";
import { StepCard } from "../parts/step-card.tsx";

/** A scene, a lobby or an ending: a picture, something to read, and the ways on. */
export function Scene({ table }: { table: Table }): VNode {
  const { heading, phase, gathering, role } = table;
  const shot = state.shot.value;
  const subject = subjectOf(table);
  const talents = talentsIn(table);
  const lesson = talents.length > 0 ? heading : undefined;
  // The result of a single fight comes before the long list of who did what.
  const isCueFirst = lesson !== undefined || (phase === "over" && !table.illustration);
  // Whoever has picked a hero from far down the list is to see them arrive.
  const picked = gathering && table.pieces.filter(({ isOwn }) => isOwn).length;
  const invites = gathering && role === "host";
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [subject, gathering?.menu, lesson, picked]);
  return (
    <>
      <div class="picture" data-ending={phase === "over"} data-crowded={table.isShop || talents.length > 0}>
        <Picture table={table} />
      </div>
      <div class="tale stack" key={subject} data-shop={table.isShop}>
        {isCueFirst && <h2 class="cue">{heading}</h2>}
        {!shot && <Choices choices={talents} />}
        <Prose text={taleOf(table, state.story.value)} />
        {!isCueFirst && <h2 class="cue">{heading}</h2>}
        {invites && (
          <div class="to-welcome">
            <InviteButton look="chip" />
          </div>
        )}
        {table.gm && <Button look="chip" icon="🎩" label={word("gm-screen")} onClick={toggleGmScreen} />}
        {!shot && <Ways table={table} />}
      </div>
      {invites && (
        <section class="welcome stack">
          <h2>{word("invite")}</h2>
          <Invitation />
        </section>
      )}
      <div class="onward stack">{shot ? <StepCard shot={shot} /> : <Onward table={table} />}</div>
    </>
  );
}

/** A lobby shows its map once somebody is on it, and a fight's ending those who are left standing. */
function Picture({ table }: { table: Table }): VNode {
  const { illustration, map, pieces, phase } = table;
  if (illustration) return <Illustration {...illustration} heroes={pieces.filter(({ isHero }) => isHero)} />;
  if (!map || pieces.length === 0) return <Illustration theme="meadow" emoji={[map ? "⚔️" : "💤"]} />;
  if (phase !== "over") return <MapView table={table} map={map} isPicture />;
  const left = pieces.filter(({ down }) => !down);
  const isWon = new Set(left.map(({ side }) => side)).size === 1;
  const theme = map.board.shape === "lines" ? undefined : map.board.theme;
  return <Illustration theme={theme ?? "meadow"} emoji={[isWon ? "🏆" : "🏁"]} heroes={left} />;
}

/**
 * The talents of a new level. They are shown before the story, since after it the main button would cover them on a
 * phone.
 */
function talentsIn({ isLevelUp, controls: [first] }: Table): readonly Choice[] {
  return isLevelUp && first && "buttons" in first ? first.buttons : [];
}

/**
 * The buttons that stay at the foot of the screen: the way on if there is only one, and what a lobby suggests doing
 * first.
 */
function onwardOf(table: Table): Choice[] {
  const buttons = buttonsIn(table);
  const ways = buttons.filter(isWay);
  if (ways.length !== 1 || table.gathering?.isWaiting) return [];
  return [
    ...buttons.filter((choice) => table.gathering && choice.style === "main" && !talentsIn(table).includes(choice)),
    ...ways,
  ];
}

function Onward({ table }: { table: Table }): VNode {
  return (
    <>
      {onwardOf(table).map((choice) => (
        <ChoiceButton key={choice.style} choice={choice} look={isWay(choice) ? "main" : "chip"} />
      ))}
    </>
  );
}

/** While the party gathers, only the menu that is needed next is open. */
function Ways({ table }: { table: Table }): VNode {
  const { gathering } = table;
  const onward = onwardOf(table);
  const buttons = buttonsIn(table).filter((choice) => !onward.includes(choice) && !talentsIn(table).includes(choice));
  const ways = gathering?.isWaiting ? [] : buttons.filter(isWay);
  return (
    <>
      <Choices choices={ways} />
      {menusIn(table).map(({ menu, entries }) => (
        <details key={menu} open={!gathering || gathering.menu === menu}>
          <summary>{menu}</summary>
          <div class="stack">
            <Choices choices={entries} />
          </div>
        </details>
      ))}
      <Choices choices={buttons.filter((choice) => !isWay(choice))} />
    </>
  );
}
