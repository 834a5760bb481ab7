// What the checks of this chapter share: the shape of a case, and right and flawed counters.
import fc from 'fast-check';
import { z } from 'zod';

/** It bounds every size, because a learner's cases are run outside the sandbox. */
export const valid = z.object({ budget: z.int().min(0).max(20), used: z.int().min(0).max(20) });

export type Case = z.infer<typeof valid>;

export const cases = fc.record({ budget: fc.nat(20), used: fc.nat(20) });

/** Every known edge. These run under every seed, so that no grade rests on luck. */
export const examples: Case[] = [
  { budget: 3, used: 1 },
  { budget: 3, used: 2 },
  { budget: 3, used: 3 },
  { budget: 3, used: 4 },
  { budget: 0, used: 0 },
  { budget: 20, used: 0 },
];

export const right = ({ budget, used }: Case): number => Math.max(0, budget - used);
export const goesNegative = ({ budget, used }: Case): number => budget - used;
export const zeroMeansDefault = ({ budget, used }: Case): number =>
  right({ budget: budget || 8, used });
