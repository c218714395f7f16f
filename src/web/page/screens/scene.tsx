import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { plainText } from "../../../views/text.ts";
import type { Table } from "../../protocol.ts";
import { MapView } from "../map/map.tsx";
import { buttonsIn, menusIn } from "../model/aiming.ts";
import { state } from "../model/state.ts";
import { taleOf } from "../model/telling.ts";
import { word } from "../model/words.ts";
import { ChoiceButton } from "../parts/buttons.tsx";
import { Choices } from "../parts/controls.tsx";
import { Illustration } from "../parts/illustration.tsx";
import { Invitation } from "../parts/invitation.tsx";
import { Prose } from "../parts/prose.tsx";
import { StepCard } from "../parts/step-card.tsx";

/** A scene, a lobby or an ending: a picture, something to read, and the ways on. */
export function Scene({ table }: { table: Table }): VNode {
  const { illustration, map, heading, phase, gathering, role } = table;
  const shot = state.shot.value;
  const subject = illustration ? `${illustration.emoji[0]} ${plainText(table.text.slice(0, 1))}` : phase;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [subject, gathering?.menu]);
  return (
    <>
      <div class="picture" data-ending={phase === "over"}>
        {illustration && <Illustration {...illustration} heroes={table.pieces.filter(({ isHero }) => isHero)} />}
        {map && <MapView table={table} map={map} isPicture />}
      </div>
      <div class="tale stack" key={subject}>
        <Prose text={taleOf(table, state.story.value)} />
        <h2 class="cue">{heading}</h2>
        {!shot && <Ways table={table} />}
      </div>
      {gathering && role === "host" && (
        <section class="welcome stack">
          <h2>{word("invite")}</h2>
          <Invitation />
        </section>
      )}
      <div class="onward">{shot ? <StepCard shot={shot} /> : <Onward table={table} />}</div>
    </>
  );
}

/** Where there is one way on, it is the main button. */
function onwardOf(table: Table) {
  const [way, other] = buttonsIn(table).filter(({ style }) => style === "good");
  return other || table.gathering?.isWaiting ? undefined : way;
}

function Onward({ table }: { table: Table }): VNode | undefined {
  const way = onwardOf(table);
  return way && <ChoiceButton choice={way} look="main" />;
}

/** While the party gathers, only the menu that is needed next is open. */
function Ways({ table }: { table: Table }): VNode {
  const { gathering } = table;
  return (
    <>
      {menusIn(table).map(({ menu, entries }) => (
        <details key={menu} open={!gathering || gathering.menu === menu}>
          <summary>{menu}</summary>
          <div class="stack">
            <Choices choices={entries} />
          </div>
        </details>
      ))}
      <Choices choices={buttonsIn(table).filter((choice) => choice !== onwardOf(table))} />
    </>
  );
}
