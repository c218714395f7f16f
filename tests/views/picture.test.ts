import { gzipSync } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Board,
  type LinesBoard,
  type MapBoard,
  type Spot,
  type TeamBanner,
  THEMES,
  type Tile,
  type Trace,
} from "../../src/engine/game/scene.ts";
import { healthOf } from "../../src/engine/viewer.ts";
import { brushOf, CELL, drawingOf, emojiIn, type View } from "../../src/views/picture/index.ts";
import type { Token } from "../../src/views/tokens.ts";
import { drawPicture } from "../../src/workers/png/index.ts";
import { platformWith } from "../../src/workers/png/platform.ts";

type Case = readonly [board: Board, tokens: readonly Token[], traces?: readonly Trace[]];

const MIDDLE = { column: 5, row: 4 };
const PHONE_WIDTH = 400;

function token(more: Partial<Token> = {}): Token {
  const health = healthOf(4, 4);
  const names = { name: "Ana", label: "An", initials: "An", copy: "", icon: "", owner: null };
  return { ...names, badges: [], side: 0, health, down: false, active: false, at: MIDDLE, details: [], ...more };
}

function map(shape: MapBoard["shape"], more: Partial<MapBoard> = {}): MapBoard {
  return { shape, columns: 12, rows: 10, tiles: [], reach: [], ...more };
}

function lines(count: number, more: Partial<TeamBanner> = {}): LinesBoard {
  const team = { name: "Red Hand", gold: 6, cards: 2, out: false, details: [], ...more };
  return { shape: "lines", columns: 5, rows: 3, teams: Array.from({ length: count }, () => team) };
}

/** The picture as a phone shows it, by brightness alone, so that no difference of hue counts. */
async function greysOf([board, tokens, traces = []]: Case): Promise<Float32Array> {
  const image = await loadImage(drawPicture(board, tokens, traces));
  const height = Math.round((image.height * PHONE_WIDTH) / image.width);
  const brush = createCanvas(PHONE_WIDTH, height).getContext("2d");
  brush.drawImage(image, 0, 0, PHONE_WIDTH, height);
  const { data } = brush.getImageData(0, 0, PHONE_WIDTH, height);
  const greys = new Float32Array(PHONE_WIDTH * height);
  for (let at = 0; at < data.length; at += 4) greys[at / 4] = 0.3 * data[at] + 0.6 * data[at + 1] + 0.1 * data[at + 2];
  return greys;
}

async function expectAllToDiffer(cases: Record<string, Case>): Promise<void> {
  const seen: [string, Float32Array][] = [];
  for (const [name, each] of Object.entries(cases)) {
    const greys = await greysOf(each);
    for (const [otherName, other] of seen) {
      let changed = 0;
      for (let pixel = 0; pixel < greys.length; pixel += 1)
        if (Math.abs(greys[pixel] - (other[pixel] ?? 0)) > 40) changed += 1;
      expect(changed, `${name} against ${otherName}`).toBeGreaterThanOrEqual(8);
    }
    seen.push([name, greys]);
  }
}

/** The pieces alone, at a pixel to a unit, as a page would paint them. */
function painted([board, tokens, traces = []]: Case, platform = platformWith(emojiIn(board, { tokens, traces }))) {
  const drawing = drawingOf(board);
  const context = createCanvas(drawing.width, drawing.height).getContext("2d");
  const brush = brushOf(context, platform, 1);
  drawing.paintPieces(brush, { tokens, traces });
  return { drawing, context, brush };
}

async function areAlike(one: Case, other: Case): Promise<boolean> {
  const draw = ([board, tokens, traces = []]: Case) => drawPicture(board, tokens, traces);
  return (await draw(one)).equals(await draw(other));
}

describe.each(["squares", "hexes"] as const)("a map of %s, small and grey,", (shape) => {
  const holding = (tile: Partial<Tile>, ...tokens: Token[]): Case => [
    map(shape, { tiles: [{ ...MIDDLE, ...tile }] }),
    tokens,
  ];

  it("tells every kind of place from every other", async () => {
    const elements = ["fire", "water", "earth", "air", "void"].map((name) => [name, holding({ elements: [name] })]);
    await expectAllToDiffer({
      ...Object.fromEntries(elements),
      bare: holding({}),
      wall: holding({ wall: true }),
      door: holding({ thing: "door" }),
      openDoor: holding({ openDoor: true }),
      raised: holding({ raised: true }),
      ladder: holding({ ladder: true }),
      barred: holding({ seal: "wall" }),
      slowed: holding({ seal: "slow" }),
      mixed: holding({ elements: ["fire", "water"] }),
      coins: holding({ coins: 3 }),
      moreCoins: holding({ coins: 140 }),
      reached: [map(shape, { reach: [MIDDLE] }), []],
    });
  });

  it("tells every state of a token from every other, and hides nothing under it", async () => {
    const fallen = token({ down: true, icon: "👺" });
    await expectAllToDiffer({
      hero: holding({}, token()),
      enemy: holding({}, token({ side: 1 })),
      cyrillic: holding({}, token({ initials: "Жо" })),
      wolf: holding({}, token({ icon: "🐺" })),
      dragon: holding({}, token({ icon: "🐉" })),
      copy: holding({}, token({ copy: "2" })),
      otherCopy: holding({}, token({ copy: "14" })),
      shielded: holding({}, token({ badges: ["🛡️"] })),
      burning: holding({}, token({ badges: ["🛡️", "🔥"] })),
      mighty: holding({}, token({ health: healthOf(40, 40) })),
      wounded: holding({}, token({ health: healthOf(1, 4) })),
      inWords: holding({}, token({ health: healthOf(4, 4, true) })),
      woundedInWords: holding({}, token({ health: healthOf(1, 4, true) })),
      active: holding({}, token({ active: true })),
      facingEast: holding({}, token({ facing: 0 })),
      facingSouthWest: holding({}, token({ facing: 120 })),
      fallen: holding({}, fallen),
      fallenWithCoins: holding({ coins: 3 }, fallen),
      overFallen: holding({}, token(), fallen),
      overFallenWithCoins: holding({ coins: 3 }, token(), fallen),
      overFire: holding({ elements: ["fire"] }, token()),
    });
  });

  it("tells every trace from every other", async () => {
    const from = { column: 2, row: 4 };
    const traced = (...traces: Trace[]): Case => [map(shape), [token(), token({ at: from })], traces];
    await expectAllToDiffer({
      none: traced(),
      move: traced({ kind: "move", side: 0, from, to: MIDDLE }),
      blow: traced({ kind: "blow", side: 0, from, to: MIDDLE }),
      blowBack: traced({ kind: "blow", side: 0, from: MIDDLE, to: from }),
      help: traced({ kind: "help", side: 0, from, to: MIDDLE }),
      harmful: traced({ kind: "area", harmful: true, places: [{ column: 8, row: 1 }] }),
      helpful: traced({ kind: "area", harmful: false, places: [{ column: 8, row: 1 }] }),
      loss: traced({ kind: "life", at: MIDDLE, change: -2 }),
      gain: traced({ kind: "life", at: MIDDLE, change: 2 }),
      khumaar: traced({ kind: "khumaar", places: [MIDDLE] }),
    });
  });

  it.each(THEMES)("shows a wall and the reach in the %s", async (theme) => {
    await expectAllToDiffer({
      bare: [map(shape, { theme }), []],
      wall: [map(shape, { theme, tiles: [{ ...MIDDLE, wall: true }] }), []],
      reached: [map(shape, { theme, reach: [MIDDLE] }), []],
    });
  });

  it.each([{ side: 1 }, { dead: true }])("shows the fallen with %o only in the moment of their fall", async (more) => {
    const fallen = token({ down: true, icon: "👺", ...more });
    const blow: Trace[] = [{ kind: "life", at: MIDDLE, change: -1 }];
    expect(await areAlike(holding({ coins: 3 }, fallen), holding({ coins: 3 }))).toBe(true);
    await expectAllToDiffer({ nobody: [map(shape), [], blow], struck: [map(shape), [fallen], blow] });
  });

  it("lets no burst or arrow cover anybody's life", () => {
    const spots = [3, 4, 5].flatMap((row) => [4, 5, 6].map((column) => ({ column, row })));
    const tokens = spots.map((at) => token({ at, health: healthOf(7, 9), facing: shape === "hexes" ? 0 : undefined }));
    const lives = (traces: Trace[]) => {
      const { drawing, context } = painted([map(shape), tokens, traces]);
      return spots.map(drawing.centre).map(({ x, y }) => context.getImageData(x - 22, y + 23, 44, 22).data.join());
    };
    const blows = spots.flatMap((at): Trace[] => [
      { kind: "life", at, change: -2 },
      { kind: "blow", side: 1, from: { ...at, row: 9 }, to: at },
    ]);
    expect(lives(blows)).toEqual(lives([]));
  });

  it("shows no trace of someone who has no place", async () => {
    const unseen = drawPicture(map(shape), [token({ at: null, active: true })], []);
    expect(unseen.equals(drawPicture(map(shape), [], []))).toBe(true);
  });
});

describe("a face", () => {
  const faced = (more: Partial<Token>): Case => [map("squares"), [token(more)]];

  it.each([
    ["without its variation selector", "⚔️", "⚔"],
    ["without the selector within a sequence", "🧙🏽‍♀️", "🧙🏽‍♀"],
    ["with a skin tone that it cannot have", "🐉", "🐉🏽"],
  ])("is the same %s", async (_, icon, typed) => {
    expect(await areAlike(faced({ icon }), faced({ icon: typed }))).toBe(true);
    expect(await areAlike(faced({ icon }), faced({}))).toBe(false);
  });

  it("keeps its skin tone", async () => {
    expect(await areAlike(faced({ icon: "🧙🏽‍♀️" }), faced({ icon: "🧙‍♀️" }))).toBe(false);
  });

  it("falls back on initials where there is no art, and on the label where there is no font", async () => {
    expect(await areAlike(faced({ icon: "🐉‍🔥" }), faced({}))).toBe(true);
    expect(await areAlike(faced({ initials: "\u0378" }), faced({}))).toBe(true);
  });
});

describe("traces", () => {
  const traced = (traces: Trace[]): Case => [map("squares"), [], traces];

  it("add up the changes of life in a place", async () => {
    const changes = (...all: number[]) => traced(all.map((change) => ({ kind: "life", at: MIDDLE, change })));
    expect(await areAlike(changes(-1, -3, 1), changes(-3))).toBe(true);
  });

  it("show only the latest of hundreds of arrows", async () => {
    const blows = Array.from({ length: 600 }, (_, at): Trace => {
      return { kind: "blow", side: 1, from: { column: at % 12, row: 0 }, to: { column: at % 11, row: 9 } };
    });
    expect(await areAlike(traced(blows), traced(blows.slice(-16)))).toBe(true);
    expect(await areAlike(traced(blows), traced(blows.slice(0, 16)))).toBe(false);
  });
});

describe("battle lines", () => {
  it("show whose formation a blow comes from and goes to", async () => {
    const blow = (from: number, to: number): Case => [
      lines(3),
      [],
      [{ kind: "blow", side: 0, from: { team: from, column: 1, row: 0 }, to: { team: to, column: 1, row: 0 } }],
    ];
    await expectAllToDiffer({ none: [lines(3), []], second: blow(0, 1), third: blow(0, 2), back: blow(1, 0) });
  });

  it("show each team's name, gold, hand and members, and whether it is out", async () => {
    const at = { column: 2, row: 1 };
    await expectAllToDiffer({
      plain: [lines(2), []],
      renamed: [lines(2, { name: "Spoločenstvo žltého koňa a ďatľa" }), []],
      cyrillic: [lines(2, { name: "Орда" }), []],
      greek: [lines(2, { name: "Λόχος" }), []],
      rich: [lines(2, { gold: 17 }), []],
      emptyHanded: [lines(2, { cards: 0 }), []],
      out: [lines(2, { out: true }), []],
      first: [lines(2), [token({ at })]],
      second: [lines(2), [token({ at, side: 1 })]],
      exposed: [lines(2), [token({ at, exposed: true })]],
    });
  });

  it("leave out of a name what the font cannot draw", async () => {
    const adorned = drawPicture(lines(1, { name: "\u0378 Red \u0379 Hand" }), [], []);
    expect(adorned.equals(drawPicture(lines(1), [], []))).toBe(true);
  });
});

describe("a picture", () => {
  it("looks different in every theme, and is a meadow without one", async () => {
    const pictures = await Promise.all(THEMES.map((theme) => drawPicture(map("squares", { theme }), [], [])));
    expect(new Set(pictures.map((png) => png.toString("base64"))).size).toBe(THEMES.length);
    expect(await areAlike([map("squares"), []], [map("squares", { theme: "meadow" }), []])).toBe(true);
  });

  it.each<[string, Board]>([
    ["3x3 squares", map("squares", { columns: 3, rows: 3 })],
    ["8x3 hexes", map("hexes", { columns: 8, rows: 3 })],
    ["3x26 squares", map("squares", { columns: 3, rows: 26 })],
    ["26x26 hexes", map("hexes", { columns: 26, rows: 26 })],
    ["no team", lines(0)],
    ["five teams", lines(5)],
  ])("of %s is a PNG of modest size", async (_, board) => {
    const png = drawPicture(board, [], []);
    const { width, height } = await loadImage(png);
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    expect(Math.max(width, height)).toBeGreaterThan(350);
    expect(Math.max(width, height)).toBeLessThanOrEqual(1000);
    expect(png.length).toBeLessThan(300_000);
  });

  it("is not spoilt by an earlier one that failed", async () => {
    const before = drawPicture(map("squares"), [], []);
    const spilt = {
      get share(): number {
        throw new Error("spilt ink");
      },
    };
    expect(() => drawPicture(map("squares"), [token({ health: spilt })], [])).toThrow("spilt ink");
    expect(before.equals(drawPicture(map("squares"), [], []))).toBe(true);
  });
});

describe.each(["squares", "hexes"] as const)("a close-up of %s", (shape) => {
  const board = map(shape, { columns: 20, rows: 16 });
  const hero = token({ active: true });
  const foe = (column: number, row: number) => token({ side: 1, at: { column, row } });
  const viewOf = (...[board, tokens, traces = []]: Case) => drawingOf(board).closeUp({ tokens, traces });
  const shows = (view: View, spot: Spot) =>
    drawingOf(board)
      .outline(spot)
      .every(({ x, y }) => x > view.x && x < view.x + view.width && y > view.y && y < view.y + view.height);
  const FAR = { column: 18, row: 14 };

  it("makes a brawl on a large map as large as on a small one", () => {
    const view = viewOf(board, [hero, foe(6, 4), { ...foe(18, 14), down: true }]);
    expect(view.width).toBeLessThan(7.5 * CELL);
    expect(view.elsewhere).toEqual([]);
  });

  it("stays with what has just happened where the turn is not told", () => {
    const view = viewOf(board, [token(), foe(6, 4), foe(18, 14)], [{ kind: "life", at: MIDDLE, change: -1 }]);
    expect(view.elsewhere).toEqual([FAR]);
  });

  it.each<[string, Case]>([
    ["no turn and no trace", [board, [token(), foe(6, 4)]]],
    ["no enemy in sight", [board, [hero, { ...foe(6, 4), at: null }]]],
    ["a reach", [{ ...board, reach: [{ column: 4, row: 4 }] }, [hero, foe(6, 4)]]],
  ])("is the whole map with %s", (_, each) => {
    const { width, height } = drawingOf(board);
    expect(viewOf(...each)).toMatchObject({ x: 0, y: 0, width, height });
  });

  it.each<[string, Case]>([
    ["the goal", [{ ...board, tiles: [{ ...FAR, goal: true }] }, [hero, foe(6, 4)]]],
    ["the nearest opponent", [board, [hero, foe(18, 14)]]],
    ["a shot", [board, [hero, foe(6, 4)], [{ kind: "blow", side: 1, from: FAR, to: MIDDLE }]]],
    ["a wound", [board, [hero, foe(6, 4)], [{ kind: "life", at: FAR, change: -1 }]]],
  ])("holds %s, however far", (_, each) => {
    expect([MIDDLE, FAR].map((spot) => shows(viewOf(...each), spot))).toEqual([true, true]);
  });

  it("puts on the shelf whoever is far off, a fainted hero and coins", async () => {
    const brawl = [hero, foe(6, 4)];
    const cases: Record<string, Case> = {
      foe: [board, [...brawl, foe(18, 14)]],
      wounded: [board, [...brawl, { ...foe(18, 14), health: healthOf(1, 4) }]],
      fainted: [board, [...brawl, token({ at: FAR, down: true })]],
      coins: [{ ...board, tiles: [{ ...FAR, coins: 4 }] }, brawl],
    };
    for (const each of Object.values(cases)) expect(viewOf(...each).elsewhere).toMatchObject([FAR]);
    await expectAllToDiffer({ ...cases, moved: [board, [...brawl, foe(17, 2)]] });
  });

  it("loses nobody who stands", () => {
    const spot = fc.record({ column: fc.nat(19), row: fc.nat(15) });
    const spots = fc.uniqueArray(spot, { minLength: 2, maxLength: 12, selector: (at) => JSON.stringify(at) });
    const holdsAll = fc.property(spots, (all) => {
      const view = viewOf(
        board,
        all.map((at, index) => token({ at, side: index % 2, active: index === 0 })),
      );
      const { elsewhere = [] } = view;
      expect(elsewhere.length).toBeLessThanOrEqual(4);
      expect(all.filter((at) => !shows(view, at) && !elsewhere.includes(at))).toEqual([]);
    });
    fc.assert(holdsAll, { seed: 1, numRuns: 200 });
  });

  it("names its own columns and rows", async () => {
    const framesAt = (column: number, row: number) => {
      const pieces = { tokens: [token({ active: true, at: { column, row } }), foe(column + 1, row)], traces: [] };
      const { drawing, brush, context } = painted([board, []]);
      const written: string[] = [];
      context.fillText = (text) => void written.push(text);
      drawing.paintFrame(brush, pieces, drawing.closeUp(pieces));
      return written.join(" ");
    };
    expect(framesAt(10, 8)).toMatch(/^7 8 9 10 11 I J K L M N$/);
    expect(framesAt(0, 0)).toMatch(/^1 2 3 4 5 (6 )?A B C D E F$/);
  });
});

describe("the painter", () => {
  it("bundles for a browser, small and with nothing of the rules or of Node", async () => {
    const { outputFiles, metafile } = await build({
      entryPoints: ["src/views/picture/index.ts"],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      metafile: true,
    });
    const strangers = Object.keys(metafile.inputs).filter(
      (file) => !/^src\/(views\/picture|geometry)\/|lru-cache/.test(file),
    );
    expect(strangers).toEqual([]);
    expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(22_000);
  });

  it.each(THEMES)("lists every emoji that it asks for in the %s", (theme) => {
    const kinds: Partial<Tile>[] = [
      { goal: true },
      { thing: "trap" },
      { elements: ["fire", "water", "earth", "void"] },
    ];
    const walls = Array.from({ length: 12 }, (_, column) => ({ column, row: 9, wall: true }));
    const tiles = [...walls, ...kinds.map((kind, column) => ({ column, row: 0, ...kind }))];
    const board = map("squares", { theme, tiles, countdown: 3 });
    const tokens = [
      token({ icon: "🐺", badges: ["🛡️", "🔥", "💤", "🎯"] }),
      token({ initials: "🦊", down: true, at: { column: 1, row: 1 } }),
    ];
    const pieces = { tokens, traces: [{ kind: "khumaar", places: [MIDDLE] }] satisfies Trace[] };
    const asked = new Set<string>();
    const platform = platformWith(emojiIn(board, pieces));
    const { drawing, brush } = painted([board, tokens, pieces.traces], {
      ...platform,
      emoji: (emoji) => asked.add(emoji) && platform.emoji(emoji),
    });
    drawing.paintGround(brush);
    drawing.paintFrame(brush, pieces, drawing.closeUp(pieces));
    expect(emojiIn(board, pieces)).toEqual(expect.arrayContaining([...asked]));
    expect([...asked]).toEqual(expect.arrayContaining(["🐺", "🦊", "🚩", "⏳", "✨"]));
  });

  it.each(["squares", "hexes"] as const)("paints a token halfway between two %s", (shape) => {
    const { drawing, context } = painted([map(shape), [token({ at: { column: 5.5, row: 3.5 } })]]);
    const [from, to] = [drawing.centre({ column: 5, row: 3 }), drawing.centre({ column: 6, row: 4 })];
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    expect(drawing.centre({ column: 5.5, row: 3.5 })).toEqual(halfway);
    const opacity = (right: number) => context.getImageData(halfway.x + right, halfway.y, 1, 1).data[3];
    expect([-55, -40, 40, 55].map(opacity)).toEqual([0, 255, 255, 0]);
  });

  it("outlines the place of each team's token in battle lines", () => {
    const at = { column: 1, row: 2 };
    const { drawing, context } = painted([lines(3), [token({ at, side: 1 })]]);
    const isTaken = (team: number) => {
      const [corner, , opposite] = drawing.outline({ ...at, team });
      return context.getImageData((corner.x + opposite.x) / 2, (corner.y + opposite.y) / 2, 1, 1).data[3] > 0;
    };
    expect([0, 1, 2].map(isTaken)).toEqual([false, true, false]);
  });
});

it("tells names apart in any script, whichever fonts there are", async () => {
  const names = ["Волк", "Λύκος", "龍王", "猛虎", "バル"];
  await expectAllToDiffer(Object.fromEntries(["", ...names].map((name) => [name, [lines(2, { name }), []]])));
  const named = (name: string): Case => [map("squares"), [token({ initials: name.slice(0, 2), label: "1" })]];
  await expectAllToDiffer(Object.fromEntries(["1", ...names].map((name) => [name, named(name)])));
});

it("draws a move along its path, and not through what it went around", async () => {
  const [from, corner, to] = [MIDDLE, { column: 5, row: 1 }, { column: 9, row: 1 }];
  const move = { kind: "move", actor: "Ana", side: 0, from, to } as const;
  await expectAllToDiffer({
    straight: [map("squares"), [], [move]],
    around: [map("squares"), [], [{ ...move, path: [corner, to] }]],
  });
});
