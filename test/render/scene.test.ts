import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COLOURS, CROWN_PAINTS } from '../../src/drawing/colours.ts';
import { placeCrowns } from '../../src/drawing/crown-shape.ts';
import { PHOTO_SIZE } from '../../src/motifs/photo.ts';
import { PAPER_MARGIN } from '../../src/motifs/quality.ts';
import { CanvasSurface } from '../../src/render/canvas-surface.ts';
import { BOARD_PAPER, CELL, REVEAL_PAPER, toPixels } from '../../src/render/layout.ts';
import { LINE_WIDTH } from '../../src/render/paint-paper.ts';
import { paintScene, sizeOf } from '../../src/render/paint-scene.ts';
import { indexOfColour, PALETTE } from '../../src/render/palette.ts';
import { renderScene, renderWall } from '../../src/render/pictures.ts';
import { board, cells, look, plainPhoto } from './looking.ts';

const BOAT = 'C8 M8 K10 E10 H8 H1 M7 H7';
const EVERY_SHAPE = '1-2-3, arc 6 7 right flat, circle 4 5, ring 8 big, wave 1 6, zigzag 3 4, dot 2, arc 1 6 left loop';
const scores = ['Ada', 'Борис', 'さくら', '🦊', 'W'.repeat(32), ...'abcdefg'].map((name, points) => ({
  name,
  points,
  isKing: points === 1,
}));

describe('beside a canvas that draws everything afresh', () => {
  it.each([
    ['an empty board', board('')],
    ['crowns alone', board(BOAT)],
    ['every shape', board(BOAT, EVERY_SHAPE, { newest: 2, caption: 'Véhicules' })],
    ['a sheet', board(BOAT, '1-2', { paper: 'sheet', pending: board(BOAT, EVERY_SHAPE).strokes, heldCrown: 2 })],
    ['a reveal', board(BOAT, EVERY_SHAPE, { paper: 'reveal' })],
    ['pencil and scores', board('', '', { lines: [cells('A1 O11 A1 A11')], draftLines: [cells('C3')], scores })],
  ])('%s looks the same in half the bytes', async (_, scene) => {
    const surface = new CanvasSurface(sizeOf(scene));
    paintScene(surface, scene);
    const [quickPng, plainPng] = [await renderScene(scene), surface.canvas.toBuffer('image/png')];
    const [quick, plain] = [await look(quickPng), await look(plainPng)];
    const errors = quick.data.map((value, index) => Math.abs(value - plain.data[index]!));

    expect([quick.width, quick.height]).toEqual([plain.width, plain.height]);
    expect(errors.reduce((sum, error) => sum + error, 0) / errors.length).toBeLessThan(0.5);
    expect(errors.filter((error) => error > 48).length / errors.length).toBeLessThan(0.0005);
    expect(quickPng.length).toBeLessThan(plainPng.length / 2);
  });
});

describe('a scene', () => {
  it('shows old strokes in ink, the newest in pink and pending ones in grey', async () => {
    const points = 'B2 J2 B5 J5 B8 J8';
    const picture = await look(
      await renderScene(board(points, '1-2, 3-4', { newest: 1, pending: board(points, '5-6').strokes })),
    );
    expect(['F2', 'F5', 'F8', 'F10'].map((cell) => picture.at(cell))).toEqual([
      COLOURS.ink,
      COLOURS.pink,
      COLOURS.pending,
      COLOURS.grid,
    ]);
  });

  it('shows freehand lines between the cells, the newest in pink', async () => {
    const lines = [cells('B2 J2'), cells('B5 J5')].map((line) => line.map(({ x, y }) => ({ x, y: y + 0.45 })));
    const picture = await look(await renderScene(board('', '', { lines, newestLines: 1 })));
    expect(['F2', 'F5'].map((cell) => picture.at(cell, 0, 0.45))).toEqual([COLOURS.ink, COLOURS.pink]);
  });

  it('gives each crown its colour, and the held one a halo', async () => {
    const row = 'A5 B5 C5 D5 E5 F5 G5 H5';
    const picture = await look(await renderScene(board(row, '', { heldCrown: 8 })));
    expect(row.split(' ').map((cell) => picture.at(cell, -0.29, 0.2))).toEqual(CROWN_PAINTS.map(({ fill }) => fill));
    expect([picture.at('H5', 0.65), picture.at('A5', -0.65)]).toEqual([COLOURS.halo, COLOURS.cream]);
  });

  it('keeps a crown inside its own cell', async () => {
    const [bare, crowned] = [await look(await renderScene(board(''))), await look(await renderScene(board('H5')))];
    const centre = toPixels(BOARD_PAPER, cells('H5')[0]!);
    const reach = [...bare.data.keys()]
      .filter((offset) => bare.data[offset] !== crowned.data[offset])
      .map((offset) => Math.floor(offset / 3))
      .map((pixel) =>
        Math.max(
          Math.abs((pixel % bare.width) + 0.5 - centre.x),
          Math.abs(Math.floor(pixel / bare.width) + 0.5 - centre.y),
        ),
      );
    expect(Math.max(...reach)).toBeGreaterThan(CELL * 0.45);
    expect(Math.max(...reach)).toBeLessThan(CELL / 2);
  });

  it.each(['H5', 'A1', 'O11'])('shows a dot and a small ring at %s beside the crown', async (cell) => {
    const dotted = await look(await renderScene(board(cell, 'dot 1')));
    expect([dotted.at(cell), dotted.at(cell, 0, -0.15), dotted.at(cell, 0, 0.15)]).toEqual(Array(3).fill(COLOURS.ink));
    expect(dotted.count(CROWN_PAINTS[0].fill)).toBeGreaterThan(500);
    const ringed = await look(await renderScene(board(cell, 'ring 1 small')));
    for (let angle = 0; angle < 6.3; angle += 0.2) {
      expect(ringed.at(cell, 0.75 * Math.cos(angle), 0.75 * Math.sin(angle))).toBe(COLOURS.ink);
    }
  });

  it('never puts a crown on a dot or on another crown, however they crowd', () => {
    const crowd = fc.uniqueArray(fc.nat(11), { minLength: 2, maxLength: 8 });
    const corner = fc.constantFrom([0, 0], [6, 4], [11, 8], [6, 0]);
    fc.assert(
      fc.property(crowd, corner, fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]), (spots, [left, top], dotted) => {
        const points = spots.map((spot) => ({ x: left! + (spot % 4), y: top! + Math.floor(spot / 4) }));
        const places = placeCrowns(points, new Set(dotted));
        const gap = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
        for (const [index, place] of places.entries()) {
          for (const other of places.slice(0, index)) expect(gap(place, other)).toBeGreaterThan(0.99);
          for (const dot of points.filter((_, at) => dotted.includes(at + 1)))
            expect(gap(place, dot)).toBeGreaterThan(0.7);
        }
      }),
      { seed: 8, numRuns: 1000 },
    );
  });

  it('has neither crowns nor grid as a reveal', async () => {
    const picture = await look(await renderScene(board('B2 J2', '1-2', { paper: 'reveal' })));
    expect([picture.at('B2', 0, 0, REVEAL_PAPER), picture.at('F8', 0, 0, REVEAL_PAPER)]).toEqual([
      COLOURS.ink,
      COLOURS.cream,
    ]);
    expect(picture.count(CROWN_PAINTS[0].fill)).toBe(0);
  });

  it('keeps strokes off the frame', async () => {
    const picture = await look(await renderScene(board('A1 O11', 'ring 1 2 big')));
    expect([picture.at('A1', 2.5), picture.at('A1', 2.35, -0.95)]).toEqual([COLOURS.ink, COLOURS.frame]);
  });

  it('lays a photo beneath the grid, and never leaves it behind for the next scene', async () => {
    const picture = await look(await renderScene(board('B2 J2', '1-2', { photo: await plainPhoto('#11aa99') })));
    expect([picture.at('F8', 0.5), picture.at('F8'), picture.at('F2')]).toEqual([
      '#11aa99',
      COLOURS.frame,
      COLOURS.ink,
    ]);
    expect((await look(await renderScene(board('')))).at('F8', 0.5)).toBe(COLOURS.cream);
  });

  it('gives the same bytes whatever is drawn before or beside it', async () => {
    const scenes = [board(BOAT, EVERY_SHAPE, { scores }), board('A1', '', { paper: 'sheet' }), board(BOAT, '1-2')];
    const alone: Buffer[] = [];
    for (const scene of scenes) alone.push(await renderScene(scene));
    expect((await Promise.all(scenes.toReversed().map((scene) => renderScene(scene)))).toReversed()).toEqual(alone);
  });

  it('fails alone when it names a missing crown', async () => {
    const broken = renderScene({ ...board('A1 B2', '1-2'), points: [] });
    const sound = renderScene(board('B2 J2', '1-2'));
    await expect(broken).rejects.toThrow('no crown 1');
    expect((await look(await sound)).at('F2')).toBe(COLOURS.ink);
  });
});

describe('a wall', () => {
  const exhibit = { scene: board(BOAT, '1-2-3', { paper: 'reveal' }), title: 'boat', notes: ['Ada', 'Bo'] };

  it.each([1, 4, 7, 48])('shows each of %i drawings', async (count) => {
    const one = await look(await renderWall([exhibit]));
    const all = await look(await renderWall(Array(count).fill(exhibit)));
    expect(one.count(COLOURS.ink)).toBeGreaterThan(200);
    for (const colour of [COLOURS.ink, COLOURS.white, COLOURS.label]) {
      expect(all.count(colour) / one.count(colour)).toBeCloseTo(count, 0);
    }
  });

  it('shows its title and photos, and may be empty', async () => {
    const withPhoto = { ...exhibit, scene: { ...exhibit.scene, photo: await plainPhoto('#11aa99') } };
    expect((await look(await renderWall([exhibit, withPhoto]))).count('#11aa99')).toBeGreaterThan(50_000);
    expect((await look(await renderWall([], { title: 'Nothing yet' }))).count(COLOURS.gold)).toBeGreaterThan(500);
  });
});

it('has each named colour exactly in a palette that leaves one index free', () => {
  for (const colour of [...Object.values(COLOURS), ...CROWN_PAINTS.map(({ fill }) => fill)]) {
    expect(PALETTE[indexOfColour(colour)]).toBe(Number.parseInt(colour.slice(1), 16));
  }
  expect(PALETTE.length).toBeLessThan(256);
});

it('has the paper that the motifs count on', () => {
  expect(BOARD_PAPER).toMatchObject(PHOTO_SIZE);
  const margin = (toPixels(BOARD_PAPER, { x: 0, y: 0 }).x - BOARD_PAPER.x) / CELL;
  expect(margin - LINE_WIDTH / 2).toBeCloseTo(PAPER_MARGIN, 1);
});
