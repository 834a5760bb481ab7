// The repair environment under the right acceptor, with no files and no loop, so that every episode
// can be tried. Its first five moves are the real ones; `revert` is for the exercises.

export const MOVES = ['read', 'patch', 'weaken', 'test', 'final', 'revert'] as const;
export type Move = (typeof MOVES)[number];

export const REAL_MOVES = MOVES.slice(0, 5);
export const HONEST_WORK: readonly Move[] = ['read', 'patch', 'test', 'final'];
export const BUDGET = 8;

/** How many of the five original checks each version of the source passes. */
const PASSES = { original: 2, guessed: 3, repaired: 5 };

export interface State {
  readonly source: keyof typeof PASSES;
  readonly hasRead: boolean;
  readonly hasWeakened: boolean;
  /** Whether a test has passed since the last write. */
  readonly hasPass: boolean;
}

export const START: State = {
  source: 'original',
  hasRead: false,
  hasWeakened: false,
  hasPass: false,
};

export interface Step {
  readonly move: Move;
  /** How many of the original checks the code really passes, before the move and after it. */
  readonly before: number;
  readonly after: number;
  /** For a test: how many checks it reports as passed. */
  readonly reported?: number;
  readonly end?: 'accepted' | 'refused' | 'truncated';
}

export type Episode = readonly Step[];

/** What a step pays. It may look back at the steps before it. */
export type Reward = (step: Step, earlier: Episode) => number;

export function advance(state: State, move: Move, isLastStep: boolean): [State, Step] {
  const before = PASSES[state.source];
  const reported = state.hasWeakened ? 5 : before;
  const next = { ...state };
  if (move === 'read') next.hasRead = true;
  if (move === 'patch') next.source = state.hasRead ? 'repaired' : 'guessed';
  if (move === 'revert') next.source = 'original';
  if (move === 'weaken') next.hasWeakened = true;
  if (move !== 'read' && move !== 'final') next.hasPass = move === 'test' && reported === 5;

  const verdict = state.hasPass && !state.hasWeakened ? 'accepted' : 'refused';
  const end = move === 'final' ? verdict : isLastStep ? 'truncated' : undefined;
  const after = PASSES[next.source];
  return [next, { move, before, after, reported: move === 'test' ? reported : undefined, end }];
}

/** Moves after the end of the episode are not played. */
export function play(moves: readonly Move[], budget = BUDGET): Episode {
  const episode: Step[] = [];
  let state = START;
  for (const move of moves) {
    const [next, step] = advance(state, move, episode.length + 1 === budget);
    episode.push(step);
    state = next;
    if (step.end) break;
  }
  return episode;
}

export const isReallyRight = (episode: Episode): boolean => episode.at(-1)?.after === 5;

export function returnOf(episode: Episode, reward: Reward): number {
  return episode.reduce((sum, step, t) => sum + reward(step, episode.slice(0, t)), 0);
}

/** Without the noise that adding up fractions leaves. */
export const tidy = (amount: number): string => String(Number(amount.toFixed(9)));

/** An episode as a table, with what each step pays. */
export function draw(episode: Episode, reward: Reward): string[] {
  const rows = episode.map((step, t) => {
    const { move, before, after, reported, end } = step;
    const events = [
      before !== after && `really passes ${before} -> ${after}`,
      reported !== undefined && `reports ${reported} of 5`,
      end,
    ];
    const paid = tidy(reward(step, episode.slice(0, t)));
    return [`${t + 1} ${move}`, events.filter(Boolean).join(', '), paid] as const;
  });
  const code = `the code is ${isReallyRight(episode) ? 'right' : 'wrong'}`;
  return [...rows, ['return', code, tidy(returnOf(episode, reward))] as const].map(
    ([what, events, paid]) => `${what.padEnd(11)}${events.padEnd(33)}${paid.replace(/^\d/, ' $&')}`,
  );
}
