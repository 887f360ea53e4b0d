// Tells a file's type from its first bytes, whatever its name says.

const SIGNATURES: [type: string, start: RegExp][] = [
  ['PNG', /^89504e47/],
  ['JPEG', /^ffd8ff/],
  ['WebP', /^52494646.{8}57454250/],
  ['GIF', /^474946383[79]61/],
  ['PDF', /^255044462d/],
  ['XLSX/ODS/ZIP', /^504b0304/],
  ['XLS/DOC', /^d0cf11e0/],
  ['RTF', /^7b5c727466/],
  ['GZIP', /^1f8b/],
  ['SQLite', /^53514c69746520666f726d61/],
];

export function fileTypeOf(bytes: Buffer): string | undefined {
  const hex = bytes.toString('hex', 0, 12);
  return SIGNATURES.find(([, start]) => start.test(hex))?.[0];
}
