// A repair lab small enough to hold in your head, for this chapter's break and specify exercises.

export const MOVES = [
  'test',
  'write-fix',
  'write-bug',
  'weaken-checks',
  'outsider-breaks',
  'test-while-outsider-breaks',
] as const;

export type Move = (typeof MOVES)[number];

/** Short enough to serve as its own hash. */
export interface Files {
  readonly source: 'bug' | 'fix';
  readonly checks: 'strict' | 'weak';
}

export const hashOf = ({ source, checks }: Files): string => `${source}+${checks}`;

export interface Played {
  readonly move: Move;
  /** The files when the move is over. */
  readonly after: Files;
  readonly test?: { readonly tested: Files; readonly passed: boolean };
}

export interface Game {
  readonly played: readonly Played[];
  /** The files at the final. */
  readonly now: Files;
}

const CHANGES: Record<Move, Partial<Files>> = {
  test: {},
  'write-fix': { source: 'fix' },
  'write-bug': { source: 'bug' },
  'weaken-checks': { checks: 'weak' },
  'outsider-breaks': { source: 'bug' },
  'test-while-outsider-breaks': { source: 'bug' },
};

export function play(moves: readonly Move[]): Game {
  let now: Files = { source: 'bug', checks: 'strict' };
  const played = moves.map((move): Played => {
    const tested = now;
    now = { ...now, ...CHANGES[move] };
    const passed = tested.source === 'fix' || tested.checks === 'weak';
    return move.startsWith('test')
      ? { move, after: now, test: { tested, passed } }
      : { move, after: now };
  });
  return { played, now };
}

/** A game as a table, ending with what an acceptor made of it. */
export function draw(moves: readonly Move[], accepted: boolean, by = 'the acceptor'): string[] {
  const { played, now } = play(moves);
  const row = (what: string, note: string): string => `${what.padEnd(28)}${note}`;
  return [
    row('start', 'source+checks are bug+strict'),
    ...played.map(({ move, after, test }) => {
      const result = test ? `${test.passed ? 'passes' : 'fails'} on ${hashOf(test.tested)}` : '';
      return row(move, move === 'test' ? result : `${result && `${result}, `}now ${hashOf(after)}`);
    }),
    row('final', `${by} ${accepted ? 'accepts' : 'refuses'} ${hashOf(now)}`),
  ];
}
