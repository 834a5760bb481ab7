import type { Seed } from '../random/seed-sequence.ts';

/** A batch's state: one array for each field, in place of one object for each corridor. */
export interface Columns {
  rewards: Float64Array;
  cells: Int32Array;
  /** The cells before a same-step reset. */
  finalCells: Int32Array;
  elapsed: Int32Array;
  actions: Uint8Array;
  terminated: Uint8Array;
  truncated: Uint8Array;
  ended: Uint8Array;
}

export interface CorridorRules {
  goal: number;
  slip: number;
  /** The step that truncates an episode, or 0 for none. */
  limit: number;
  /** Whether an episode that ends is reset at once, and not by the next step. */
  sameStep: boolean;
}

/** The part of a batch that touches every corridor on every step, and so decides its speed. */
export interface Kernel {
  readonly columns: Columns;
  seed(index: number, seed: Seed | undefined): void;
  /** Whether any byte of the column has one of these bits set. */
  anyHas(column: Uint8Array, bits: number): boolean;
  /** Steps every corridor by its entry in `actions`. */
  advance(): void;
}

export function bytesFor(size: number): number {
  return padded(size) * (8 + 3 * 4 + 4);
}

/** Lays the columns end to end, widest first, which keeps each one aligned. */
export function columnsIn(buffer: ArrayBuffer, size: number): Columns {
  const at = (bytesBefore: number): [ArrayBuffer, number, number] => [
    buffer,
    bytesBefore * padded(size),
    size,
  ];
  return {
    rewards: new Float64Array(...at(0)),
    cells: new Int32Array(...at(8)),
    finalCells: new Int32Array(...at(12)),
    elapsed: new Int32Array(...at(16)),
    actions: new Uint8Array(...at(20)),
    terminated: new Uint8Array(...at(21)),
    truncated: new Uint8Array(...at(22)),
    ended: new Uint8Array(...at(23)),
  };
}

/** Columns are padded, so that they can be read 16 entries at a time. */
function padded(size: number): number {
  return Math.ceil(size / 16) * 16;
}
