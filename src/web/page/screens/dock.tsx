import type { VNode } from "preact";
import type { Choice } from "../../../views/message.ts";
import type { Aim, Piece, Table } from "../../protocol.ts";
import { type Aiming, afterMeans, aimsHere, buttonsIn, meansOf, menusIn, selectedAim } from "../model/aiming.ts";
import { aimAt } from "../model/picking.ts";
import { tap } from "../model/session.ts";
import { nameOf, pieceAt } from "../model/sites.ts";
import { isBusy, openDialog, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button, ChoiceButton } from "../parts/buttons.tsx";
import { Face } from "../parts/party.tsx";
import { Prose } from "../parts/prose.tsx";

interface Props {
  readonly table: Table;
  readonly aiming: Aiming;
}

/** Under the thumb: the main button, and a row of all else that can be done. */
export function Dock({ table }: { table: Table }): VNode {
  const aiming = state.aiming.value;
  const aim = selectedAim(table, aiming);
  const piece = table.map && pieceAt(aiming.at, table.pieces, table.map.board);
  const [first] = buttonsIn(table);
  const offered = table.isAwaited || first?.style ? first : undefined;
  const isInspecting = !aim && piece !== undefined && !table.aims.some(({ actor }) => actor === piece.name);
  const main = aim ? withVerb(aim) : isInspecting ? undefined : offered;
  return (
    <>
      {main && <ChoiceButton choice={main} look="main" />}
      {!main && (piece ? <Inspected piece={piece} /> : <Latest />)}
      <div class="tiles" key={aiming.at && nameOf(aiming.at)}>
        {(aim || isInspecting) && <Alternatives table={table} aiming={aiming} piece={piece} />}
        <Tiles table={table} aiming={aiming} except={main?.id} />
      </div>
    </>
  );
}

/** In a menu of moves, the name of a place is enough. */
function withVerb(aim: Aim): Aim {
  return aim.label === nameOf(aim.at) ? { icon: "👣", ...aim, label: `${aim.means}: ${aim.label}` } : aim;
}

/** What else there is to do with what was selected. */
function Alternatives({ table, aiming, piece }: Props & { piece?: Piece }): VNode {
  const selected = selectedAim(table, aiming);
  // The other spells and items have their own tiles.
  const others = aimsHere(table, aiming).filter((aim) => aim !== selected && aim.verb === selected?.verb);
  const { sheet } = piece ?? {};
  return (
    <>
      <Button look="tile" icon="✖️" label={word("cancel")} onClick={() => aimAt(table, { actor: aiming.actor })} />
      {others.map((aim) => (
        <Button {...aim} key={aim.id} look="tile" onClick={() => aimAt(table, { ...aiming, id: aim.id })} />
      ))}
      {sheet && !aiming.means && (
        <Button look="tile" icon="📜" label={word("sheet")} isBusy={isBusy.value} onClick={() => tap(sheet)} />
      )}
    </>
  );
}

function Tiles({ table, aiming, except }: Props & { except?: string }): VNode {
  const buttons = buttonsIn(table).filter(({ id }) => id !== except);
  // What can also be tapped on the map comes last.
  const isAimed = ({ id }: Choice) => Number(table.aims.some((aim) => aim.id === id));
  return (
    <>
      {meansOf(table, aiming).map(({ means, icon, note }) => (
        <Button
          key={means}
          look="tile"
          icon={icon}
          label={means}
          note={note}
          isPressed={means === aiming.means}
          onClick={() => aimAt(table, afterMeans(table, aiming, means))}
        />
      ))}
      {menusIn(table).map((menu) => (
        <Button key={menu.menu} look="tile" label={menu.menu} onClick={() => openDialog({ kind: "menu", menu })} />
      ))}
      {buttons
        .sort((one, other) => isAimed(one) - isAimed(other))
        .map((choice) => (
          <ChoiceButton key={choice.id} choice={choice} look="tile" />
        ))}
    </>
  );
}

function Inspected({ piece }: { piece: Piece }): VNode {
  return (
    <div class="aside">
      <Face piece={piece} />
      <p>
        <strong>{piece.shownName}</strong> · {[piece.life, piece.about].filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}

/** Whoever waits is shown what happened last. */
function Latest(): VNode {
  return (
    <div class="aside latest">
      <Prose text={state.story.value.at(-1)?.text ?? []} />
    </div>
  );
}
