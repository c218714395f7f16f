import type { JSX, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board, Site } from "../../../engine/game/scene.ts";
import type { Drawing } from "../../../views/picture/index.ts";
import { isSame, keyOf } from "../model/sites.ts";
import { placeHeightOf, rowsOf, siteAfterKey, styleAt } from "./geometry.ts";

export type PlaceButton = JSX.IntrinsicElements["button"] & { readonly [data: `data-${string}`]: unknown };

interface Props {
  readonly board: Board;
  readonly drawing: Drawing;
  readonly label: string;
  /** Tab leads to the first of these that is on the map, or else to its top left. */
  readonly entries?: readonly (Site | undefined)[];
  buttonAt(site: Site): PlaceButton;
}

/** A button over each place of a map. Tab reaches only one of them, and the arrow keys lead to the others. */
export function PlaceGrid({ board, drawing, label, entries = [], buttonAt }: Props): VNode {
  const rows = useMemo(() => rowsOf(board, drawing), [drawing]);
  const [focused, setFocused] = useState<Site>();
  const sites = rows.flat();
  const entry = [focused, ...entries].find((site) => sites.some((each) => isSame(each, site))) ?? sites[0];

  const followKey = (event: KeyboardEvent, from: Site) => {
    const to = siteAfterKey(rows, from, event.key);
    if (!to) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`[data-site="${keyOf(to)}"]`)?.focus();
  };
  const cell = (site: Site) => (
    <td key={keyOf(site)} style={styleAt(drawing, site)}>
      <button
        {...buttonAt(site)}
        type="button"
        class="place"
        data-site={keyOf(site)}
        tabIndex={isSame(site, entry) ? 0 : -1}
        onFocus={() => setFocused(site)}
        onBlur={() => setFocused(undefined)}
        onKeyDown={(event) => followKey(event, site)}
      />
    </td>
  );

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: A grid tells a screen reader to pass the arrow keys on.
    <table class="places" role="grid" aria-label={label} style={{ "--place-height": placeHeightOf(board) }}>
      <tbody>
        {rows.map((row) => (
          <tr>{row.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}
