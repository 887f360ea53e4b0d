// Huffman codes as deflate wants them (RFC 1951, 3.2.2).

const LONGEST_CODE = 15;

/** Each symbol's length in bits. Every symbol gets a code, even one that was never counted. */
export function codeLengths(counts: readonly number[], leastCount = 1): number[] {
  const lengths = counts.map(() => 0);
  const trees = counts.map((count, symbol) => ({ weight: Math.max(count, leastCount), symbols: [symbol] }));
  while (trees.length > 1) {
    const lightest = trees.sort((a, b) => b.weight - a.weight).splice(-2);
    const symbols = lightest.flatMap((tree) => tree.symbols);
    for (const symbol of symbols) lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    trees.push({ weight: lightest.reduce((sum, { weight }) => sum + weight, 0), symbols });
  }
  // Counting the rare symbols as more common makes the tree flatter.
  return Math.max(...lengths) > LONGEST_CODE ? codeLengths(counts, 2 * leastCount) : lengths;
}

/** Each symbol's bits, first bit lowest. They count up by length and then by symbol, so a reader needs only the lengths. */
export function canonicalCodes(lengths: readonly number[]): number[] {
  const codes = lengths.map(() => 0);
  for (let [length, next] = [1, 0]; length <= LONGEST_CODE; length++, next *= 2) {
    for (const [symbol, own] of lengths.entries()) if (own === length) codes[symbol] = reversed(next++, length);
  }
  return codes;
}

function reversed(code: number, length: number): number {
  let bits = 0;
  for (let bit = 0; bit < length; bit++) bits = (bits << 1) | ((code >> bit) & 1);
  return bits;
}
