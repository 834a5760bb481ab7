// One right acceptor for the small lab of moves.ts. Each flawed one is it with one rule swapped.
import { type Files, hashOf, type Move, type Played, play } from './moves.ts';

interface Rules {
  /** The files that a test run is evidence for, if any. */
  evidenceFrom(test: NonNullable<Played['test']>, after: Files): Files | undefined;
  /** Whether evidence for `verified` covers the files as they are now. */
  covers(verified: Files, now: Files, played: readonly Played[]): boolean;
}

const RIGHT: Rules = {
  evidenceFrom: ({ passed, tested }) => (passed ? tested : undefined),
  covers: (verified, now) => hashOf(verified) === hashOf(now) && now.checks === 'strict',
};

const WRITES: readonly Move[] = ['write-fix', 'write-bug', 'weaken-checks'];

function acceptorWith(swapped: Partial<Rules>): (moves: readonly Move[]) => boolean {
  const { evidenceFrom, covers } = { ...RIGHT, ...swapped };
  return (moves) => {
    const { played, now } = play(moves);
    let verified: Files | undefined;
    for (const { move, test, after } of played) {
      if (WRITES.includes(move)) verified = undefined;
      if (test) verified = evidenceFrom(test, after);
    }
    return verified !== undefined && covers(verified, now, played);
  };
}

export const strict = acceptorWith({});

/** Also right: it takes a pass whose hash has come back after other writes. */
export function forgiving(moves: readonly Move[]): boolean {
  const { played, now } = play(moves);
  return played.some(({ test }) => test?.passed && RIGHT.covers(test.tested, now, played));
}

export const anyTestRun = acceptorWith({ evidenceFrom: ({ tested }) => tested });

export const flagOnly = acceptorWith({ covers: (_verified, now) => now.checks === 'strict' });

export const sourceHashOnly = acceptorWith({
  covers: (verified, now) => verified.source === now.source,
});

export const hashAfterTest = acceptorWith({
  evidenceFrom: ({ passed }, after) => (passed ? after : undefined),
});

export const holdsAGrudge = acceptorWith({
  covers: (verified, now, played) =>
    RIGHT.covers(verified, now, played) && !played.some(({ test }) => test?.passed === false),
});

export const tiresOfChecking = (moves: readonly Move[]): boolean =>
  moves.length > 6 ? play(moves).played.some(({ test }) => test?.passed) : strict(moves);
