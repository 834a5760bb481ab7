// Runs inside the sandbox.
import fc from 'fast-check';

export interface Specification {
  readonly cases: fc.Arbitrary<unknown>;
  holds(given: unknown, outcome: unknown): unknown;
}

export type SpecifyRequest = { seed: number; runs: number } | { given: unknown; outcome: unknown };

export function drive({ cases, holds }: Specification, request: SpecifyRequest): unknown {
  if ('given' in request) return holds(request.given, request.outcome);
  if (typeof cases?.generate !== 'function') throw new TypeError('`cases` is not an arbitrary');
  return fc.sample(cases, { seed: request.seed, numRuns: request.runs });
}
