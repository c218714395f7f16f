import type { ComponentChildren, VNode } from "preact";
import { spotName } from "../../../geometry/place.ts";
import type { Aim, Piece, Table } from "../../protocol.ts";
import {
  type Aiming,
  afterMeans,
  aimsHere,
  buttonsIn,
  meansOf,
  menusIn,
  selectedAim,
  tilesIn,
} from "../model/aiming.ts";
import { aimAt } from "../model/picking.ts";
import { tap } from "../model/session.ts";
import { pieceAt } from "../model/sites.ts";
import { isBusy, openDialog, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button, ChoiceButton, IconButton } from "./buttons.tsx";
import { Face } from "./party.tsx";
import { Prose } from "./prose.tsx";

interface Props {
  readonly table: Table;
  readonly aiming: Aiming;
}

interface DockProps {
  readonly table: Table;
  /** What to say where there is neither a main button nor a piece to tell of. */
  readonly aside?: ComponentChildren;
  /** Tiles that go before the others. */
  readonly children?: ComponentChildren;
}

/** Under the thumb: the main button, and a row of all else that can be done. */
export function Dock({ table, aside, children }: DockProps): VNode {
  const aiming = state.aiming.value;
  const aim = selectedAim(table, aiming);
  const piece = table.map && pieceAt(aiming.at, table.pieces, table.map.board);
  const [first] = buttonsIn(table);
  const offered = table.isAwaited || first?.style ? first : undefined;
  const isInspecting = piece !== undefined || (aside !== undefined && aiming.at !== undefined);
  const main = aim ? withVerb(aim) : isInspecting ? undefined : offered;
  return (
    <>
      <div class="lead">
        {main && <ChoiceButton choice={main} look="main" />}
        {!main && (piece ? <Inspected piece={piece} /> : (aside ?? <Latest />))}
        {(aim || isInspecting) && <IconButton icon="✖️" label={word("cancel")} onClick={() => aimAt(table, {})} />}
      </div>
      {/* A new key scrolls the row back to its start, where the alternatives are. */}
      <div class="tiles" key={!aiming.means && (piece?.name ?? isInspecting)}>
        {children}
        <Alternatives table={table} aiming={aiming} piece={piece} />
        <Tiles table={table} aiming={aiming} except={main?.id} />
      </div>
    </>
  );
}

/** A move is labelled only with its place, which is enough in a menu. On the main button it needs its verb too. */
function withVerb(aim: Aim): Aim {
  return aim.label === spotName(aim.at) ? { icon: "👣", ...aim, label: `${aim.means}: ${aim.label}` } : aim;
}

/** What else there is to do with what was selected. */
function Alternatives({ table, aiming, piece }: Props & { piece?: Piece }): VNode {
  const selected = selectedAim(table, aiming);
  const others = aimsHere(table, aiming).filter((aim) => aim !== selected && aim.verb === selected?.verb);
  const { sheet } = piece ?? {};
  return (
    <>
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
  return (
    <>
      {meansOf(table).map(({ means, icon, note }) => (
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
        <Button
          key={menu.menu}
          look="tile"
          {...withIconApart(menu.menu)}
          onClick={() => openDialog({ kind: "menu", menu })}
        />
      ))}
      {tilesIn(table).map(
        (choice) => choice.id !== except && <ChoiceButton key={choice.id} choice={choice} look="tile" />,
      )}
    </>
  );
}

/** A menu's title may start with an emoji. */
function withIconApart(title: string): { icon?: string; label: string } {
  const [, icon, label = title] = /^(\p{Extended_Pictographic}\S*) (.+)$/u.exec(title) ?? [];
  return { icon, label };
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

/** Whoever waits is shown the last deed. */
function Latest(): VNode {
  const deed = state.story.value.findLast(({ traces, isStart }) => traces.length > 0 || isStart);
  return (
    <div class="aside latest">
      <Prose text={deed?.text.slice(0, 1) ?? []} />
    </div>
  );
}
