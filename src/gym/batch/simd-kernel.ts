import { GOAL_REWARD, STEP_REWARD } from '../envs/corridor.ts';
import { Pcg64 } from '../random/pcg64.ts';
import { bytesFor, type CorridorRules, columnsIn, type Kernel } from './columns.ts';
import { SIMD_BYTES } from './simd-bytes.ts';

const PAGE_BYTES = 65_536;

interface Exports {
  anyHas(byteOffset: number, bits: number): number;
  advance(): void;
}

let compiled: WebAssembly.Module | undefined;

/** The kernel of simd-kernel.wat, or nothing where that cannot run. */
export function simdKernel(size: number, rules: CorridorRules): Kernel | undefined {
  // After the columns come the generators, each a state and an increment of two 64-bit words.
  const streamsAt = bytesFor(size);
  const streamWords = rules.slip > 0 ? 4 * size : 0;
  let memory: WebAssembly.Memory;
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(SIMD_BYTES));
    // The 8 spare bytes are for a load that starts near the end of the last column.
    const bytes = streamsAt + 8 * streamWords + 8;
    memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  } catch {
    // The sandbox has no WebAssembly, a page's policy may forbid it, and an old engine lacks SIMD.
    return undefined;
  }
  const columns = columnsIn(memory.buffer, size);
  const streams = new BigUint64Array(memory.buffer, streamsAt, streamWords);
  const offsets = Object.entries(columns).map(([name, column]) => [name, column.byteOffset]);
  const rewards = { goalReward: GOAL_REWARD, stepReward: STEP_REWARD };
  const { anyHas, advance } = new WebAssembly.Instance(compiled, {
    columns: { ...Object.fromEntries(offsets), streams: streamsAt },
    batch: { memory, size, ...rules, sameStep: Number(rules.sameStep), ...rewards },
  }).exports as unknown as Exports;

  return {
    columns,
    seed: (index, seed) => {
      const { state, increment } = new Pcg64(seed);
      streams.set([state, state >> 64n, increment, increment >> 64n], 4 * index);
    },
    anyHas: (column, bits) => anyHas(column.byteOffset, bits) === 1,
    advance,
  };
}
