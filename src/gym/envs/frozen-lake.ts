import { brief } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireOneOf, requireOptions } from '../../text/require.ts';
import type { Outcome, TabularModel } from '../algorithms/model.ts';
import type { Info } from '../contract.ts';
import { Env } from '../env.ts';
import { Discrete } from '../spaces/discrete.ts';

const MAPS = {
  '4x4': ['SFFF', 'FHFH', 'FFFH', 'HFFG'],
  '8x8': 'SFFFFFFF FFFFFFFF FFFHFFFF FFFFFHFF FFFHFFFF FHHFFFHF FHFFHFHF FFFHFFFG'.split(' '),
};

// The rows and columns that each action moves by: left, down, right, up.
const DOWN = [0, 1, 0, -1];
const ACROSS = [-1, 0, 1, 0];

const AHEAD = 1 / 3;
// Not 1 / 3, from which it differs in the last bit.
const SIDEWAYS = (1 - AHEAD) / 2;

export interface FrozenLakeOptions {
  /** A name, or rows of S (start), F (frozen), H (hole) and G (goal). By default `'4x4'`. */
  map?: '4x4' | '8x8' | readonly string[];
  /** Whether two steps in three go sideways. By default true. */
  slippery?: boolean;
}

/**
 * Actions: 0 left, 1 down, 2 right, 3 up. Observation: `row * width + column`. Rewards: 1 for
 * reaching the goal, otherwise 0. Start: an S. End: a hole or the goal terminates.
 */
export class FrozenLake extends Env<number, number> {
  readonly actionSpace: Discrete = new Discrete(4);
  readonly observationSpace: Discrete;
  readonly map: readonly string[];
  private readonly rules: TabularModel;
  private last: Outcome = { probability: 1, next: 0, reward: 0, terminated: false };

  constructor(options: FrozenLakeOptions = {}) {
    super();
    const { map = '4x4', slippery } = requireOptions('FrozenLake', options, ['map', 'slippery']);
    this.map = readMap(map);
    this.rules = rulesOf(this.map, slippery ?? true);
    this.observationSpace = new Discrete(this.rules.states);
  }

  protected resetState(): void {
    const { starts } = this.rules;
    const probability = 1 / starts.length;
    const { next } = this.pick(starts.map((next) => ({ probability, next })));
    this.last = { probability: 1, next, reward: 0, terminated: false };
  }

  protected updateState(action: number): void {
    this.last = this.pick(this.rules.outcomes(this.last.next, action));
  }

  protected computeReward(): number {
    return this.last.reward;
  }

  protected isTerminal(): boolean {
    return this.last.terminated;
  }

  protected observe(): number {
    return this.last.next;
  }

  protected override info(): Info {
    return { prob: this.last.probability };
  }

  protected override draw(): string {
    const mark = (row: string, y: number): string =>
      row.replace(/./g, (tile, x) => (y * row.length + x === this.last.next ? 'A' : tile));
    return this.map.map(mark).join('\n');
  }

  model(): TabularModel {
    return this.rules;
  }

  /** Uses one draw even when there is one choice, as Gymnasium does. */
  private pick<T extends { probability: number }>(choices: readonly T[]): T {
    const draw = this.rng.random();
    let total = 0;
    for (const choice of choices) {
      total += choice.probability;
      if (total > draw) return choice;
    }
    return choices[0] as T;
  }
}

function readMap(map: NonNullable<FrozenLakeOptions['map']>): readonly string[] {
  if (typeof map === 'string') return [...MAPS[requireOneOf('A map', map, ['4x4', '8x8'])]];
  const isRow = (row: string): boolean => /^[SFHG]+$/.test(row) && row.length === map[0]?.length;
  if (Array.isArray(map) && map.every(isRow) && map.join('').includes('S')) return [...map];
  throw new InputError(
    `A map must be rows of S, F, H and G, equally long and with an S, but it is ${brief(map)}.`,
  );
}

function rulesOf(map: readonly string[], slippery: boolean): TabularModel {
  const tiles = [...map.join('')];
  const width = tiles.length / map.length;
  const isEnd = (state: number): boolean => tiles[state] === 'G' || tiles[state] === 'H';
  const within = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);

  const go = (state: number, direction: number, probability: number): Outcome => {
    const row = within(Math.floor(state / width) + (DOWN[direction] as number), map.length);
    const next = row * width + within((state % width) + (ACROSS[direction] as number), width);
    return { probability, next, reward: tiles[next] === 'G' ? 1 : 0, terminated: isEnd(next) };
  };
  const outcomes = (state: number, action: number): Outcome[] => {
    if (isEnd(state)) return [{ probability: 1, next: state, reward: 0, terminated: true }];
    if (!slippery) return [go(state, action, 1)];
    return [3, 0, 1].map((turn) => go(state, (action + turn) % 4, turn === 0 ? AHEAD : SIDEWAYS));
  };
  const starts = tiles.flatMap((tile, state) => (tile === 'S' ? [state] : []));
  return { states: tiles.length, actions: 4, starts, outcomes };
}
