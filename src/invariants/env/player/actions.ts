// A script names its actions by number. This is the list that those numbers point into.
import { isList } from '../../../text/brief.ts';
import { isIn, type LooseSpace, rangeOf } from './space.ts';
import { copyOf, digestOf } from './values.ts';

const MOST_LISTED = 4096;
const SAMPLES = 256;
/** This many coordinates are mixed in every way, and any further ones repeat them. */
const MIXED = 4;

export function actionsIn(space: LooseSpace): unknown[] {
  const range = rangeOf(space);
  if (range) {
    const length = Math.min(range.n, MOST_LISTED);
    const stride = length === 1 ? 0 : (range.n - 1) / (length - 1);
    const evenly = Array.from({ length }, (_, i) => range.start + Math.round(i * stride));
    return evenly.filter((action) => isIn(space, action));
  }
  if (typeof space.sample !== 'function') return [];

  space.seed?.(0);
  const samples = Array.from({ length: SAMPLES }, () => copyOf(space.sample?.()));
  // Sorted, so that a small space gives the same list even if its samples cannot be seeded.
  const sorted = samples
    .map((one) => [digestOf(one), one] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const corners = [space.low, space.high].flatMap((bound) => cornerLike(samples[0], bound));
  // Samples never hit 0 either, and that is where a division goes wrong. Last, it is tried often.
  const zero = space.contains && space.low !== undefined ? cornerLike(samples[0], 0) : [];
  const keyed = (actions: unknown[]) => actions.map((one) => [digestOf(one), one] as const);
  const last = [...mixesOf([...zero, ...corners]), ...zero];
  const distinct = new Map([...keyed(corners), ...sorted, ...keyed(last)]);
  return [...distinct.values()].filter((action) => isIn(space, action));
}

/** The action that sits on a bound. Samples never hit one, and full throttle goes furthest. */
function cornerLike(sample: unknown, bound: unknown): unknown[] {
  const at = (i: number): unknown => (isList(bound) ? bound[i] : bound);
  if (typeof sample === 'number') return Number.isFinite(bound) ? [bound] : [];
  if (!isList(sample) || typeof sample[0] !== 'number' || typeof at(0) !== 'number') return [];
  return [(sample as number[]).map((own, i) => (Number.isFinite(at(i)) ? (at(i) as number) : own))];
}

/** Each coordinate at 0, at its lowest or at its highest, as a policy that is clipped leaves it. */
function mixesOf(plain: readonly unknown[]): unknown[] {
  if (plain.length < 3 || !isList(plain[0])) return [];
  const lists = plain as [number[], number[], number[]];
  const digit = (mix: number, i: number) => (Math.floor(mix / 3 ** (i % MIXED)) % 3) as 0 | 1 | 2;
  const mixes = Array.from({ length: 3 ** MIXED }, (_, mix) =>
    lists[0].map((_, i) => lists[digit(mix, i)][i]),
  );
  return mixes.filter((mix) => digestOf(mix) !== digestOf(plain[0]));
}
