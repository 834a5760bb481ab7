import type * as solution from '../../../solutions/07-corridor/spaces.ts';
import type { Case } from './spaces.ts';

/** Both extremes, and then the same random-looking numbers every time. */
function stream(): () => number {
  const extremes = [0, 0, 0, 0.999999, 0.999999, 0.999999];
  let state = 20_260_101;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return extremes.shift() ?? state / 2_147_483_647;
  };
}

export function drive({ Box, Discrete }: typeof solution, given: Case): unknown {
  const { space: of } = given;
  const space =
    'low' in of
      ? new Box(of)
      : of.start === 0
        ? new Discrete(of.n)
        : new Discrete(of.n, { start: of.start });
  if (given.holeAt !== undefined) delete (given.value as unknown[])[given.holeAt];
  if (given.draws === undefined) return { contains: space.contains(given.value) };

  const samples = (length: number): unknown[] => {
    const random = stream();
    return Array.from({ length }, () => space.sample(random));
  };
  return { samples: samples(given.draws), again: samples(Math.min(given.draws, 20)) };
}
