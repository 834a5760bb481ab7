import { isList } from '../../text/brief.ts';
import { Discrete } from './discrete.ts';
import { MultiDiscrete } from './multi-discrete.ts';
import { nameOf, type Space } from './space.ts';

/** The space of lists that hold `length` values of `single`. */
export function batchOf<T>(single: Space<T>, length: number): Required<Space<T[]>> {
  if (single instanceof Discrete) {
    const start = Array(length).fill(single.start);
    const choices: Required<Space> = new MultiDiscrete(Array(length).fill(single.n), { start });
    return choices as Required<Space<T[]>>;
  }
  const batch = {
    contains: (value: unknown): boolean =>
      isList(value) &&
      value.length === length &&
      Array.from(value).every((x) => single.contains(x)),
    sample: (): T[] => Array.from({ length }, () => single.sample()),
    seed: (seed?: number | bigint | null): unknown => single.seed?.(seed),
    toString: (): string => `${length} × ${nameOf(single)}`,
  };
  return batch;
}
