// `npm run assemble`: turns the SIMD kernel's text into the bytes that the library loads. They are
// kept in the source, so that neither a build nor a browser needs an assembler.
import { readFileSync, writeFileSync } from 'node:fs';
import wabt from 'wabt';

const folder = new URL('../../src/gym/batch/', import.meta.url);
const text = readFileSync(new URL('simd-kernel.wat', folder), 'utf8');
const { buffer } = (await wabt()).parseWat('simd-kernel.wat', text).toBinary({});
const lines = `${buffer.join(', ')},`.match(/\S.{0,96},/g) ?? [];

writeFileSync(
  new URL('simd-bytes.ts', folder),
  [
    '// Written from simd-kernel.wat by `npm run assemble`. Edit that file, not this one.',
    'export const SIMD_BYTES: readonly number[] = [',
    ...lines.map((line) => `  ${line}`),
    '];\n',
  ].join('\n'),
);
