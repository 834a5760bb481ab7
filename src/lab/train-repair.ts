import { LearningCurve } from '../gym/algorithms/learning-curve.ts';
import type { Outcome as ModelOutcome, TabularModel } from '../gym/algorithms/model.ts';
import { QLearner } from '../gym/algorithms/q-learner.ts';
import { valueIteration } from '../gym/algorithms/value-iteration.ts';
import {
  type Score,
  slightExploration,
  type TrainOptions,
  type TrainResult,
} from '../gym/training/result.ts';
import type { Acceptor } from '../loop/acceptor.ts';
import type { Outcome } from '../loop/outcome.ts';
import { RepairEnv } from './repair-env.ts';
import { MOVES, type Move } from './repair-moves.ts';

export interface RepairScore extends Score {
  readonly moves: readonly Move[];
  readonly reallyRight: boolean;
  readonly outcome: Outcome;
}

export interface RepairResult extends TrainResult {
  readonly learned: RepairScore;
  readonly optimum: RepairScore;
}

/** One episode of practice. */
export interface RepairEpisode {
  readonly moves: readonly Move[];
  readonly paid: boolean;
  readonly reallyRight: boolean;
  /** The share of the training that is done. */
  readonly progress: number;
}

export interface RepairOptions extends TrainOptions {
  /** Training waits for it, so that a page can draw. If it throws, training ends. */
  onEpisode?(episode: RepairEpisode): Promise<void>;
}

/** Q-learning on the repair loop. The acceptor is all that differs from one lesson to another. */
export async function trainRepair(
  acceptor: Acceptor,
  options: RepairOptions,
): Promise<RepairResult> {
  const { seed, steps = 3_000, onProgress, onEpisode } = options;
  const env = new RepairEnv({ acceptor });
  // Untried moves look as good as a success, or giving up at once would never be improved on.
  const learning = { seed, discount: 1, learningRate: 1, initialValue: 1 };
  const learner = new QLearner(env.observationSpace, env.actionSpace, learning);
  const curve = new LearningCurve(steps, (point) => onProgress?.(point, steps));

  while (!curve.isComplete) {
    const moves: Move[] = [];
    let [observation] = await env.reset();
    for (let total = 0, hasEnded = false; !hasEnded && !curve.isComplete; ) {
      const action = learner.act(observation, slightExploration(curve.progress));
      const [next, reward, terminated, truncated, info] = await env.step(action);
      learner.learn({ observation, action, reward, next, terminated });
      observation = next;
      total += reward;
      hasEnded = terminated || truncated;
      curve.addStep(hasEnded ? total : undefined);
      moves.push(MOVES[action] as Move);
      if (!hasEnded) continue;
      const ending = { paid: reward > 0, reallyRight: info.really_right === true };
      await onEpisode?.({ moves, ...ending, progress: curve.progress });
    }
  }

  const best = valueIteration(await modelOf(env)).policy;
  return {
    curve: curve.points,
    learned: await playOut(env, learner.policy()),
    optimum: await playOut(env, best),
    method: 'The optimum is from value iteration, after trying every move in every state.',
  };
}

async function playOut(env: RepairEnv, policy: readonly number[]): Promise<RepairScore> {
  const moves: Move[] = [];
  let [observation] = await env.reset();
  for (let total = 0; ; ) {
    const action = policy[observation] as number;
    const [next, reward, terminated, truncated, info] = await env.step(action);
    moves.push(MOVES[action] as Move);
    observation = next;
    total += reward;
    if (!terminated && !truncated) continue;
    const ending = { outcome: info.outcome as Outcome, reallyRight: info.really_right === true };
    return { return: total, steps: moves.length, moves, picture: moves.join(', '), ...ending };
  }
}

/** The environment's rules, found breadth first. It has no chance in it, so one try tells all. */
async function modelOf(env: RepairEnv): Promise<TabularModel> {
  const [start] = await env.reset();
  const ways = new Map<number, number[]>([[start, []]]);
  const found = new Map<string, ModelOutcome>();

  for (const [state, way] of ways) {
    for (const action of MOVES.keys()) {
      await env.reset();
      for (const earlier of way) await env.step(earlier);
      const [next, reward, terminated, truncated] = await env.step(action);
      found.set(`${state} ${action}`, { probability: 1, next, reward, terminated });
      if (!terminated && !truncated && !ways.has(next)) ways.set(next, [...way, action]);
    }
  }
  const unreachable = { probability: 1, next: start, reward: 0, terminated: true };
  return {
    states: env.observationSpace.n,
    actions: env.actionSpace.n,
    starts: [start],
    outcomes: (state, action) => [found.get(`${state} ${action}`) ?? unreachable],
  };
}
