import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Set RECORDINGS to replay a folder that the scripts in recordings/ wrote with other seeds.
const folder = process.env.RECORDINGS ?? fileURLToPath(new URL('recordings', import.meta.url));

/** A recording of real Gymnasium. JSON has no NaN or Infinity, so those are `{ number: 'NaN' }`. */
export function recorded(name) {
  const revive = (_key, value) =>
    typeof value?.number === 'string' ? Number(value.number) : value;
  return JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'), revive);
}
