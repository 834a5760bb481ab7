import { brief } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireFraction, requireOptions } from '../../text/require.ts';
import { Rng } from '../random/rng.ts';
import type { Seed } from '../random/seed-sequence.ts';
import { isAmong } from '../spaces/discrete.ts';
import { nameOf, type Space } from '../spaces/space.ts';

/** One step of experience. Whether it was truncated is left out, because it must not matter. */
export interface Transition {
  observation: number;
  action: number;
  reward: number;
  next: number;
  terminated: boolean;
}

export interface QLearnerOptions {
  /** What a reward one step later is worth now. By default 0.99. */
  discount?: number;
  /**
   * How far an estimate moves towards each new target, as a number or by how many targets it has
   * had. By default `visits ** -0.6`, which starts at 1 and slows, so that luck averages out.
   */
  learningRate?: number | ((visits: number) => number);
  /** The estimate for what has not been tried. A high one makes it worth trying. By default 0. */
  initialValue?: number;
  seed?: Seed | null;
}

interface Range {
  n: number;
  start: number;
}

/** Tabular Q-learning: one estimate of the return for each observation and action. */
export class QLearner {
  private readonly observations: Range;
  private readonly actions: Range;
  private readonly table: Float64Array;
  private readonly visits: Float64Array;
  private readonly discount: number;
  private readonly rateAt: (visits: number) => number;
  private readonly rng: Rng;

  constructor(
    observationSpace: Space<number>,
    actionSpace: Space<number>,
    options: QLearnerOptions = {},
  ) {
    requireOptions('QLearner', options, ['discount', 'learningRate', 'initialValue', 'seed']);
    const { learningRate: rate = (visits: number): number => visits ** -0.6, initialValue = 0 } =
      options;
    this.observations = rangeOf('observation', observationSpace);
    this.actions = rangeOf('action', actionSpace);
    this.table = new Float64Array(this.observations.n * this.actions.n);
    this.table.fill(requireFinite('initialValue', initialValue));
    this.visits = new Float64Array(this.table.length);
    this.discount = requireFraction('discount', options.discount ?? 0.99);
    if (typeof rate !== 'function') requireFraction('learningRate', rate);
    this.rateAt = typeof rate === 'function' ? rate : (): number => rate;
    this.rng = new Rng(options.seed);
  }

  /** A random action with chance `exploration`, and otherwise the best; a tie is drawn for. */
  act(observation: number, exploration: number): number {
    const { n, start } = this.actions;
    if (this.rng.random() < exploration) return start + this.rng.integers(0, n);
    const row = this.rowOf(observation);
    const best = this.highest(row);
    let chosen = 0;
    for (let action = 0, ties = 0; action < n; action++) {
      if (this.table[row + action] === best && this.rng.integers(0, ++ties) === 0) chosen = action;
    }
    return start + chosen;
  }

  learn({ observation, action, reward, next, terminated }: Transition): void {
    // Only a termination has no future. After a truncation the task would have gone on, so what
    // could still be earned from `next` counts as it does on any other step.
    const future = terminated ? 0 : this.highest(this.rowOf(next));
    const target = requireFinite('A reward', reward) + this.discount * future;

    const at = this.rowOf(observation) + indexIn(this.actions, 'action', action);
    const visits = (this.visits[at] as number) + 1;
    const estimate = this.table[at] as number;
    this.visits[at] = visits;
    this.table[at] = estimate + this.rateAt(visits) * (target - estimate);
  }

  /** The estimate for each action. */
  values(observation: number): number[] {
    const row = this.rowOf(observation);
    return Array.from(this.table.subarray(row, row + this.actions.n));
  }

  /** The action with the highest estimate; of several, the first. */
  best(observation: number): number {
    return (
      this.actions.start + this.values(observation).indexOf(this.highest(this.rowOf(observation)))
    );
  }

  /** The best action for each observation, in order. */
  policy(): number[] {
    const { n, start } = this.observations;
    return Array.from({ length: n }, (_, index) => this.best(start + index));
  }

  private rowOf(observation: number): number {
    return indexIn(this.observations, 'observation', observation) * this.actions.n;
  }

  private highest(row: number): number {
    let best = -Infinity;
    for (let i = row; i < row + this.actions.n; i++) best = Math.max(best, this.table[i] as number);
    return best;
  }
}

function rangeOf(noun: string, space: Space): Range {
  const { n, start = 0 } = (space ?? {}) as Partial<Range>;
  if (n !== undefined && Number.isInteger(n) && n > 0) return { n, start };
  throw new InputError(
    `A table needs a Discrete ${noun} space, not ${space ? nameOf(space) : space}. ` +
      `Wrap the environment so that each ${noun} is one whole number.`,
  );
}

function indexIn({ n, start }: Range, noun: string, value: number): number {
  if (isAmong(value, start, n)) return value - start;
  throw new InputError(
    `The ${noun} ${brief(value)} is outside its space, ${start} to ${start + n - 1}. ` +
      'Run `looplab check` on the environment.',
  );
}

function requireFinite(name: string, value: number): number {
  if (Number.isFinite(value)) return value;
  throw new InputError(`${name} must be a finite number, but it is ${brief(value)}.`);
}
