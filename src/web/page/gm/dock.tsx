import type { VNode } from "preact";
import type { Site } from "../../../engine/game/scene.ts";
import { spotName } from "../../../geometry/place.ts";
import { lineWith } from "../../../views/words/text.ts";
import type { GmScreen, Piece, Table } from "../../protocol.ts";
import { buttonsIn, isWay } from "../model/aiming.ts";
import { aimAt } from "../model/picking.ts";
import { tap } from "../model/session.ts";
import { isSame, pieceAt } from "../model/sites.ts";
import { isBusy, state } from "../model/state.ts";
import { toggleGmScreen } from "../model/switches.ts";
import { word } from "../model/words.ts";
import { Button, ChoiceButton, IconButton } from "../parts/buttons.tsx";
import { Dock } from "../parts/dock.tsx";
import { InviteButton } from "../parts/invitation.tsx";
import { Face } from "../parts/party.tsx";
import { addEnemy, lastAdded, openEnemies } from "./enemies.tsx";
import { handleOf, type Pointing, pointing } from "./pointing.ts";

/** A player's dock, with the rulings for whatever is selected at the start of its row. */
export function GmDock({ table }: { table: Table }): VNode {
  const { gm, map, pieces } = table;
  const { at, means } = state.aiming.value;
  if (pointing.value) return <Prompt table={table} {...pointing.value} />;
  if (!gm || !map || means) return <Dock table={table} />;
  const piece = pieceAt(at, pieces, map.board);
  const actor = table.isAwaited ? pieces.find(({ active }) => active) : undefined;
  const holds = map.places.find((place) => isSame(place.at, at))?.holds;
  const isSetup = table.phase === "setup";
  const aside = (at || isSetup) && (
    <div class="aside">
      {at ? (
        <p>
          <strong>{spotName(at)}</strong> {holds && `· ${holds}`}
        </p>
      ) : (
        <p>{word(pieces.some(({ side }) => side !== 0) ? "gm-waiting-players" : "gm-waiting")}</p>
      )}
    </div>
  );
  // Of a lobby's choices only the start is wanted here.
  const controls = isSetup
    ? [{ buttons: buttonsIn(table).filter((each) => isWay(each) && !table.gathering?.isWaiting) }]
    : table.controls;
  return (
    <Dock table={{ ...table, controls }} aside={aside || undefined}>
      {!at && isSetup && <Preparing table={table} gm={gm} />}
      {piece && <OnPiece table={table} piece={piece} />}
      {at && <OnPlace gm={gm} at={at} isFree={!piece || piece.down} />}
      {!at && gm.turn && <ChoiceButton look="tile" choice={{ id: gm.turn, icon: "⏩", label: word("gm-turn") }} />}
      {!at && actor && <Rulings table={table} piece={actor} />}
    </Dock>
  );
}

function Preparing({ table, gm }: { table: Table; gm: GmScreen }): VNode {
  return (
    <>
      {gm.stages.map((choice) => (
        <ChoiceButton key={choice.id} choice={choice} look="tile" />
      ))}
      {table.role === "host" && <InviteButton look="tile" />}
      <Button look="tile" icon="👥" label={word("gm-lobby")} onClick={toggleGmScreen} />
    </>
  );
}

function Rulings({ table, piece }: { table: Table; piece: Piece }): VNode | undefined {
  const id = handleOf(table, piece)?.rulings;
  return id ? <ChoiceButton look="tile" choice={{ id, icon: "🔧", label: word("gm-rulings") }} /> : undefined;
}

function OnPiece({ table, piece }: { table: Table; piece: Piece }): VNode {
  const begin = (kind: Pointing["kind"]) => () => {
    pointing.value = { kind, piece };
    state.news.value = lineWith({ text: word(`gm-${kind}-where`) });
    document.querySelector<HTMLElement>(".place[aria-pressed]")?.focus();
  };
  return (
    <>
      <Rulings table={table} piece={piece} />
      {handleOf(table, piece)?.quick.map((choice) => (
        <ChoiceButton key={choice.id} choice={choice} look="tile" />
      ))}
      <Button look="tile" icon="📍" label={word("gm-place")} onClick={begin("place")} />
      {table.gm?.face && <Button look="tile" icon="🧭" label={word("gm-face")} onClick={begin("face")} />}
    </>
  );
}

function OnPlace({ gm, at, isFree }: { gm: GmScreen; at: Site; isFree: boolean }): VNode {
  const last = lastAdded.value;
  const tile = { look: "tile", isBusy: isBusy.value } as const;
  return (
    <>
      {isFree && <Button {...tile} icon="👹" label={word("gm-add-here")} onClick={openEnemies} />}
      {isFree && last && <Button {...tile} icon={last.icon} label={`+ ${last.label}`} onClick={() => addEnemy(last)} />}
      <Button {...tile} icon="🧱" label={word("gm-change")} onClick={() => tap(gm.terrain, { at: spotName(at) })} />
    </>
  );
}

function Prompt({ table, kind, piece }: Pointing & { table: Table }): VNode {
  return (
    <div class="lead prompt">
      <div class="aside">
        <Face piece={piece} />
        <p>
          <strong>{piece.shownName}</strong> · {word(`gm-${kind}-where`)}
        </p>
      </div>
      <IconButton icon="✖️" label={word("cancel")} onClick={() => aimAt(table, {})} />
    </div>
  );
}
