// One fixed palette for all pictures: our colours, and the shades between those that meet at an edge.
import { COLOURS, CROWN_PAINTS } from '../drawing/colours.ts';

type Rgb = [red: number, green: number, blue: number];

const { frame, plate, label, cream, white, grid, ink, pending, pink, gold, halo } = COLOURS;

const EDGES: [from: string, to: string, steps: number][] = [
  ...[cream, white].flatMap((paper): typeof EDGES => [
    [ink, paper, 12],
    [pink, paper, 8],
    [pending, paper, 5],
    [grid, paper, 4],
    [halo, paper, 3],
    [frame, paper, 8],
  ]),
  [frame, label, 8],
  [frame, gold, 8],
  [frame, plate, 3],
  [plate, white, 8],
  [plate, gold, 8],
  [ink, pink, 4],
  [ink, halo, 5],
  ...CROWN_PAINTS.slice(0, -1).flatMap(({ fill, number }): typeof EDGES => [
    [fill, ink, 6],
    [fill, number, 6],
  ]),
];

function parseColour(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

function channelsOf(colour: number): Rgb {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** `over` laid on `under` with an opacity of 0 to 255. Colours are 0xrrggbb. */
function mix(under: number, over: number, opacity: number): number {
  const weight = opacity + (opacity >> 7);
  const redBlue = ((under & 0xff00ff) * (256 - weight) + (over & 0xff00ff) * weight) >>> 8;
  const green = ((under & 0xff00) * (256 - weight) + (over & 0xff00) * weight) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/** At most 255 colours, which leaves a GIF one index for "unchanged". */
export const PALETTE: readonly number[] = [
  ...new Set([
    ...EDGES.flatMap(([from, to]) => [parseColour(from), parseColour(to)]),
    ...EDGES.flatMap(([from, to, steps]) =>
      Array.from({ length: steps }, (_, step) =>
        mix(parseColour(from), parseColour(to), Math.round((255 * step) / steps)),
      ),
    ),
  ]),
];
const COLOUR_AT = Int32Array.from(PALETTE);
const CHANNELS = PALETTE.map(channelsOf);
export const PALETTE_BYTES: Buffer = Buffer.from(CHANNELS.flat());

// The nearest index for each colour of 6 bits a channel, found when first asked for.
const UNKNOWN = 255;
const nearest = new Uint8Array(2 ** 18).fill(UNKNOWN);
for (const colour of PALETTE.toReversed()) nearest[bucketOf(colour)] = PALETTE.indexOf(colour);

function bucketOf(colour: number): number {
  return ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
}

function search(colour: number): number {
  const [red, green, blue] = channelsOf(colour);
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  CHANNELS.forEach((other, index) => {
    const error = 3 * (other[0] - red) ** 2 + 4 * (other[1] - green) ** 2 + 2 * (other[2] - blue) ** 2;
    if (error < least) [best, least] = [index, error];
  });
  return best;
}

export function nearestIndex(colour: number): number {
  const bucket = bucketOf(colour);
  // Searching from the bucket's middle keeps the answer the same, whichever of its colours asks first.
  if (nearest[bucket] === UNKNOWN) nearest[bucket] = search((colour & 0xfcfcfc) | 0x020202);
  return nearest[bucket] ?? 0;
}

export function indexOfColour(colour: string): number {
  return nearestIndex(parseColour(colour));
}

/** The index for the colour `over` (0xrrggbb) on a pixel of the index `under`. */
export function blend(under: number, over: number, opacity: number): number {
  return nearestIndex(mix(COLOUR_AT[under] ?? 0, over, opacity));
}
