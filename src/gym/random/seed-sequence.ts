import { brief } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';

/** A whole number from 0 up. Above `Number.MAX_SAFE_INTEGER` it must be a bigint. */
export type Seed = number | bigint;

const POOL_SIZE = 4;

export function requireSeed(seed: Seed): bigint {
  if ((typeof seed === 'bigint' || Number.isSafeInteger(seed)) && seed >= 0) return BigInt(seed);
  throw new InputError(
    `A seed must be a whole number from 0 up (a bigint above 2^53 - 1), but it is ${brief(seed)}. ` +
      'Leave it out to get an unpredictable one.',
  );
}

/**
 * NumPy's SeedSequence: stirs a seed of any size into `length` 32-bit words. Every bit of the seed
 * reaches every word, so seeds 1 and 2 start streams that have nothing to do with each other.
 */
export function seedSequence(seed: Seed, length: number): number[] {
  const words = wordsOf(requireSeed(seed));
  const hashIn = hasher(0x43b0d7e5, 0x931e8875);
  const pool = Array.from({ length: POOL_SIZE }, (_, index) => hashIn(words[index] ?? 0));

  for (let source = 0; source < POOL_SIZE; source++) {
    pool.forEach((word, target) => {
      if (target !== source) pool[target] = mix(word, hashIn(pool[source] as number));
    });
  }
  for (const extra of words.slice(POOL_SIZE)) {
    pool.forEach((word, target) => {
      pool[target] = mix(word, hashIn(extra));
    });
  }

  const hashOut = hasher(0x8b51f9dd, 0x58f38ded);
  return Array.from({ length }, (_, index) => hashOut(pool[index % POOL_SIZE] as number));
}

/** The 32-bit words of a number, lowest first. */
function wordsOf(value: bigint): number[] {
  const words: number[] = [];
  for (let rest = value; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  return words;
}

/** A hash whose key moves on with each use, so equal words in two places hash differently. */
function hasher(firstKey: number, multiplier: number): (word: number) => number {
  let key = firstKey;
  return (word) => {
    const keyed = word ^ key;
    key = Math.imul(key, multiplier);
    return fold(Math.imul(keyed, key));
  };
}

function mix(a: number, b: number): number {
  return fold(Math.imul(0xca01f9dd, a) - Math.imul(0x4973f715, b));
}

function fold(word: number): number {
  return (word ^ (word >>> 16)) >>> 0;
}
