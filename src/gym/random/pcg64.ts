import { type Seed, seedSequence } from './seed-sequence.ts';

// The 128-bit multiplier in 32-bit limbs, lowest first.
const M0 = 0x9fccf645;
const M1 = 0x4385df64;
const M2 = 0x1fc65da4;
const M3 = 0x2360ed05;

const DOWN = 2 ** -32;
const { imul } = Math;

type Words = [number, number, number, number, number, number, number, number];

/**
 * NumPy's default bit generator. Its whole rule is `state = state * multiplier + increment`, in
 * 128 bits. With bigints that is one line, but each operation allocates, so here the numbers are
 * four 32-bit limbs each and the product is long multiplication.
 */
export class Pcg64 {
  /** The halves of the newest 64-bit output. They are kept signed, which engines store unboxed. */
  low = 0;
  high = 0;

  private s0 = 0;
  private s1 = 0;
  private s2 = 0;
  private s3 = 0;
  private readonly i0: number = 0;
  private readonly i1: number = 0;
  private readonly i2: number = 0;
  private readonly i3: number = 0;

  constructor(seed?: Seed | null) {
    const [a2, a3, a0, a1, b2, b3, b0, b1] = seedSequence(seed ?? freshSeed(), 8) as Words;
    // An odd increment is what makes the state visit all 2^128 values before it repeats.
    const increment = (join(b0, b1, b2, b3) << 1n) | 1n;
    [this.i0, this.i1, this.i2, this.i3] = split(increment);
    [this.s0, this.s1, this.s2, this.s3] = split(increment + join(a0, a1, a2, a3));
    this.advance();
  }

  get state(): bigint {
    return join(this.s0, this.s1, this.s2, this.s3);
  }

  get increment(): bigint {
    return join(this.i0, this.i1, this.i2, this.i3);
  }

  /** Takes one step, and leaves its output in `low` and `high`. */
  advance(): void {
    const { s0, s1, s2, s3, i0, i1, i2, i3 } = this;
    const u0 = s0 >>> 0;
    const u1 = s1 >>> 0;
    const u2 = s2 >>> 0;

    // Each column of the product is summed twice. First in doubles, which lose its lowest bits...
    const rough0 = (u0 * M0 + (i0 >>> 0)) * DOWN;
    const rough1 = (u0 * M1 + u1 * M0 + (i1 >>> 0) + rough0) * DOWN;
    const rough2 = (u0 * M2 + u1 * M1 + u2 * M0 + (i2 >>> 0) + rough1) * DOWN;

    // ...and then with `imul`, which keeps only those. The two together give the exact carry.
    const r0 = (imul(s0, M0) + i0) | 0;
    const r1 = (imul(s0, M1) + imul(s1, M0) + i1 + carry(rough0, r0)) | 0;
    const r2 = (imul(s0, M2) + imul(s1, M1) + imul(s2, M0) + i2 + carry(rough1, r1)) | 0;
    const top = imul(s0, M3) + imul(s1, M2) + imul(s2, M1) + imul(s3, M0);
    const r3 = (top + i3 + carry(rough2, r2)) | 0;

    this.s0 = r0;
    this.s1 = r1;
    this.s2 = r2;
    this.s3 = r3;
    this.output(r0 ^ r2, r1 ^ r3, r3 >>> 26);
  }

  /** Rotates 64 bits to the right. No branch, because a random one is mispredicted half the time. */
  private output(low: number, high: number, turn: number): void {
    const swap = (low ^ high) & ((turn << 26) >> 31);
    const a = low ^ swap;
    const b = high ^ swap;
    // Shift counts wrap at 32, so `<< (32 - turn)` would be wrong for a turn of 0.
    this.low = (a >>> turn) | ((b << 1) << ~turn);
    this.high = (b >>> turn) | ((a << 1) << ~turn);
  }
}

/** Takes away the known fraction, which leaves a whole number give or take 2^-16, and rounds. */
function carry(rough: number, lowBits: number): number {
  return (rough + (0.5 - (lowBits >>> 0) * DOWN)) | 0;
}

/** `Math.random` is the one source of surprise that Node, browsers and the sandbox all have. */
function freshSeed(): bigint {
  return join(...Array.from({ length: 4 }, () => Math.random() * 2 ** 32));
}

function join(...limbs: number[]): bigint {
  return limbs.reduceRight((sum, limb) => (sum << 32n) | BigInt(limb >>> 0), 0n);
}

function split(value: bigint): [number, number, number, number] {
  const limb = (shift: bigint): number => Number((value >> shift) & 0xffffffffn) | 0;
  return [limb(0n), limb(32n), limb(64n), limb(96n)];
}
