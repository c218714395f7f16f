import type { VNode } from "preact";
import type { Table } from "../../protocol.ts";
import { MapView } from "../map/map.tsx";
import { skip } from "../model/playback.ts";
import { openDialog, state } from "../model/state.ts";
import { toggleVoice } from "../model/switches.ts";
import { canReadAloud } from "../model/voice.ts";
import { word } from "../model/words.ts";
import { IconButton } from "../parts/buttons.tsx";
import { NoteView } from "../parts/controls.tsx";
import { Party } from "../parts/party.tsx";
import { Prose } from "../parts/prose.tsx";
import { StepCard } from "../parts/step-card.tsx";
import { Story } from "../parts/story.tsx";
import { Dock } from "./dock.tsx";
import { Scene } from "./scene.tsx";

/** A fight fills the screen around its map. All else is a page to read, which scrolls. */
export function TableView({ table }: { table: Table }): VNode {
  const { map, phase, role, text } = table;
  const shot = state.shot.value;
  const isFight = map !== undefined && (phase === "fight" || phase === "aftermath");
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The keyboard skips with the step's own button.
    <main class={isFight ? "fight" : "reading"} data-role={role} data-playing={Boolean(shot)} onClick={skip}>
      <Party pieces={table.pieces} />
      <Heading table={table} isFight={isFight} />
      {isFight ? (
        <>
          <div class="standing">
            <Prose text={text} />
          </div>
          <MapView table={table} map={map} />
          <div class="dock">{shot ? <StepCard shot={shot} /> : <Dock table={table} />}</div>
          <Story />
        </>
      ) : (
        <Scene table={table} />
      )}
      {table.requests.length > 0 && (
        <div class="requests stack" role="alert">
          {table.requests.map((request) => (
            <NoteView note={request} />
          ))}
        </div>
      )}
    </main>
  );
}

function Heading({ table, isFight }: { table: Table; isFight: boolean }): VNode {
  const isPlaying = state.shot.value !== undefined;
  const actor = table.pieces.find(({ active }) => active);
  const ofFight = isPlaying ? actor?.shownName : table.heading;
  return (
    <div class="heading" data-awaited={table.isAwaited && !isPlaying}>
      <h1 tabIndex={-1} data-focus>
        {(isFight && ofFight) || table.title || "Khumaar"}
      </h1>
      {canReadAloud && (
        <IconButton icon="🗣️" label={word("read-aloud")} isPressed={state.readsAloud.value} onClick={toggleVoice} />
      )}
      <IconButton icon="⚙️" label={word("menu")} onClick={() => openDialog({ kind: "settings" })} />
    </div>
  );
}
