import { requireOptions, requireWhole } from '../../text/require.ts';
import type { Environment, ResetArguments, ResetResult, StepResult } from '../contract.ts';
import { Wrapper } from './wrapper.ts';

/** An episode's return, its length, and the seconds that it took, under Gymnasium's names. */
export interface EpisodeStatistics {
  r: number;
  l: number;
  t: number;
}

export interface StatisticsOptions {
  /** How many episodes the queues remember. By default 100. */
  bufferLength?: number;
  /** A clock in milliseconds. By default the system's; where there is none, `t` is 0. */
  now?: () => number;
}

/** Adds `info.episode` to the step that ends an episode. */
export class RecordEpisodeStatistics<Observation, Action> extends Wrapper<Observation, Action> {
  /** The returns and lengths of the latest episodes, oldest first. */
  readonly returnQueue: number[] = [];
  readonly lengthQueue: number[] = [];
  episodeCount = 0;

  private readonly bufferLength: number;
  private readonly now: () => number;
  private episode = { r: 0, l: 0, began: 0 };

  constructor(env: Environment<Observation, Action>, options: StatisticsOptions = {}) {
    super(env);
    requireOptions('RecordEpisodeStatistics', options, ['bufferLength', 'now']);
    this.bufferLength = requireWhole('bufferLength', options.bufferLength ?? 100, 0);
    this.now = options.now ?? ((): number => globalThis.performance?.now() ?? 0);
  }

  override reset(args?: ResetArguments): ResetResult<Observation> {
    const result = super.reset(args);
    this.episode = { r: 0, l: 0, began: this.now() };
    return result;
  }

  override step(action: Action): StepResult<Observation> {
    const result = super.step(action);
    const [observation, reward, terminated, truncated, info] = result;
    this.episode.r += reward;
    this.episode.l += 1;
    if (!terminated && !truncated) return result;

    const { r, l, began } = this.episode;
    this.episodeCount += 1;
    if (this.returnQueue.push(r) > this.bufferLength) this.returnQueue.shift();
    if (this.lengthQueue.push(l) > this.bufferLength) this.lengthQueue.shift();
    const episode: EpisodeStatistics = { r, l, t: (this.now() - began) / 1000 };
    return [observation, reward, terminated, truncated, { ...info, episode }];
  }
}
