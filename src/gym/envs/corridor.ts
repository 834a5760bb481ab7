import { requireFraction, requireOptions, requireWhole } from '../../text/require.ts';
import type { TabularModel } from '../algorithms/model.ts';
import { Env } from '../env.ts';
import { Discrete } from '../spaces/discrete.ts';

export interface CorridorOptions {
  /** The number of cells. By default 10. */
  length?: number;
  /** The chance that a step goes the other way. By default 0. */
  slip?: number;
}

export const GOAL_REWARD = 1;
export const STEP_REWARD = -0.1;

/**
 * Actions: 0 left, 1 right. Observation: the cell. Rewards: 1 for reaching the last cell, and -0.1
 * for any other step. Start: cell 0. End: the last cell terminates.
 */
export class Corridor extends Env<number, number> {
  readonly actionSpace: Discrete = new Discrete(2);
  readonly observationSpace: Discrete;
  readonly length: number;
  readonly slip: number;
  protected position = 0;

  constructor(options: CorridorOptions = {}) {
    super();
    const { length = 10, slip = 0 } = requireOptions('Corridor', options, ['length', 'slip']);
    this.length = requireWhole("A corridor's length", length, 2, 2 ** 30);
    this.slip = requireFraction("A corridor's slip", slip);
    this.observationSpace = new Discrete(length);
  }

  protected resetState(): void {
    this.position = 0;
  }

  protected updateState(action: number): void {
    const slips = this.slip > 0 && this.rng.random() < this.slip;
    this.position = this.move(this.position, slips ? 1 - action : action);
  }

  protected computeReward(): number {
    return this.position === this.length - 1 ? GOAL_REWARD : STEP_REWARD;
  }

  protected isTerminal(): boolean {
    return this.position === this.length - 1;
  }

  protected observe(): number {
    return this.position;
  }

  protected override draw(): string {
    const floor = `${'.'.repeat(this.length - 1)}G`;
    return `${floor.slice(0, this.position)}A${floor.slice(this.position + 1)}`;
  }

  protected move(from: number, direction: number): number {
    return direction === 1 ? Math.min(from + 1, this.length - 1) : Math.max(from - 1, 0);
  }

  model(): TabularModel {
    const goal = this.length - 1;
    const outcomes: TabularModel['outcomes'] = (state, action) => {
      if (state === goal) return [{ probability: 1, next: goal, reward: 0, terminated: true }];
      return [action, 1 - action]
        .map((direction) => {
          const next = this.move(state, direction);
          const probability = direction === action ? 1 - this.slip : this.slip;
          const terminated = next === goal;
          return { probability, next, reward: terminated ? GOAL_REWARD : STEP_REWARD, terminated };
        })
        .filter(({ probability }) => probability > 0);
    };
    return { states: this.length, actions: 2, starts: [0], outcomes };
  }
}
