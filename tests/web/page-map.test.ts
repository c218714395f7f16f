import { expect, test } from "vitest";
import { drawingOf } from "../../src/views/picture/index.ts";
import { actionOf, sightsOf } from "../../src/web/page/map/camera.ts";
import { middleOf, placeHeightOf, pointerTo, rowsOf, scalesOf, siteAfterKey } from "../../src/web/page/map/geometry.ts";
import { at, piece, SQUARES, table } from "./page-parts.ts";

const PHONE = { width: 360, height: 400 };
const team = { name: "", gold: 0, cards: 0, out: false, details: [] };
const LINES = { shape: "lines", columns: 5, rows: 3, teams: [team, team] } as const;
const LARGE = { ...SQUARES, columns: 26, rows: 26 };

test.each([SQUARES, LARGE, { ...LARGE, shape: "hexes" } as const, LINES])(
  "a phone has 44 px for each of $columns columns of $shape",
  (board) => {
    const drawing = drawingOf(board);
    const { whole, play } = scalesOf(board, drawing, PHONE);
    expect(play * placeHeightOf(board)).toBeGreaterThanOrEqual(44);
    expect(
      Math.round(Math.max((whole * drawing.width) / PHONE.width, (whole * drawing.height) / PHONE.height) * 100),
    ).toBe(100);
  },
);

function placesSeen(board, pieces, names: string[]): string[] {
  const drawing = drawingOf(board);
  const { play } = scalesOf(board, drawing, PHONE);
  const view = { width: PHONE.width / play, height: PHONE.height / play };
  const middle = middleOf(sightsOf(actionOf(table({ pieces }), board, {}, undefined), board, drawing), view);
  return names.filter((name) =>
    drawing
      .outline(at(name))
      .every(({ x, y }) => Math.abs(x - middle.x) <= view.width / 2 && Math.abs(y - middle.y) <= view.height / 2),
  );
}

test("the window holds whoever acts and those near them, rather than somebody far away", () => {
  const pieces = [piece("Far", "A1"), piece("Near", "Y20"), { ...piece("Mia", "T24"), active: true }];
  expect(placesSeen(LARGE, pieces, ["A1", "Y20", "T24", "S25"])).toEqual(["Y20", "T24", "S25"]);
});

test("a phone shows all of a map of eight columns", () => {
  expect(placesSeen(SQUARES, [{ ...piece("Mia", "A1"), active: true }], ["A1", "H6"])).toEqual(["A1", "H6"]);
});

test("only what is beyond the window is pointed at", () => {
  expect(pointerTo({ x: 350, y: 100 }, PHONE)).toBeUndefined();
  expect(pointerTo({ x: 900, y: 100 }, PHONE)).toEqual({ x: 340, y: 100, angle: 0 });
});

test("the arrow keys stop at the edges, and cross from one battle line to the other", () => {
  const rows = rowsOf(SQUARES, drawingOf(SQUARES));
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "End"];
  expect(keys.map((key) => siteAfterKey(rows, at("A2"), key))).toEqual(["A2", "B2", "A1", "A3", "H2"].map(at));
  expect(siteAfterKey(rows, at("A2"), "Tab")).toBeUndefined();
  const lines = rowsOf(LINES, drawingOf(LINES));
  expect(siteAfterKey(lines, { ...at("C1"), team: 0 }, "ArrowUp")).toEqual({ ...at("C1"), team: 1 });
});
