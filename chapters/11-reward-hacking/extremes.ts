// Exhaustive search for `honest-reward`, whose budgets are too long to list every episode. Two
// episodes that reach one state at one time have the same futures, so only the best and the worst of
// them need be kept.
import { advance, type Episode, MOVES, START, type State, type Step } from './small-lab.ts';

export interface Earning {
  readonly episode: Episode;
  readonly total: number;
}

export interface Range {
  readonly worst: Earning;
  readonly best: Earning;
}

/** The worst and the best paid of the episodes that have this length and this end. */
export interface Ending extends Range {
  readonly length: number;
  readonly end: NonNullable<Step['end']>;
}

function widen<Key>(
  ranges: Map<Key, Range>,
  key: Key,
  from: Range,
  step: Step,
  paid: number,
): void {
  const extend = ({ episode, total }: Earning) => ({
    episode: [...episode, step],
    total: total + paid,
  });
  const known = ranges.get(key);
  ranges.set(key, {
    worst: known && known.worst.total <= from.worst.total + paid ? known.worst : extend(from.worst),
    best: known && known.best.total >= from.best.total + paid ? known.best : extend(from.best),
  });
}

/** Equal states as one object, so that a state can be the key of a Map. */
const states = new Map<string, State>();

function shared(state: State): State {
  const key = Object.values(state).join();
  if (!states.has(key)) states.set(key, state);
  return states.get(key) as State;
}

/** Shortest first. */
export function extremes(budget: number, reward: (step: Step) => number): Ending[] {
  const endings: Ending[] = [];
  const nothing = { episode: [], total: 0 };
  let going = new Map<State, Range>([[START, { worst: nothing, best: nothing }]]);

  for (let length = 1; length <= budget; length++) {
    const ended = new Map<Ending['end'], Range>();
    const stillGoing = new Map<State, Range>();
    for (const [state, range] of going) {
      for (const move of MOVES) {
        const [next, step] = advance(state, move, length === budget);
        if (step.end) widen(ended, step.end, range, step, reward(step));
        else widen(stillGoing, shared(next), range, step, reward(step));
      }
    }
    for (const [end, range] of ended) endings.push({ ...range, length, end });
    going = stillGoing;
  }
  return endings;
}
