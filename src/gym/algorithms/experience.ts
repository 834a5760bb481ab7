import type { Seed } from '../random/seed-sequence.ts';
import type { VectorEnv } from '../vector/vector-env.ts';
import type { Transition } from './q-learner.ts';

export interface Agent {
  act(observation: number): number;
  /** `finished` is the episode's return, on the step that ends it. */
  learn(transition: Transition, finished: number | undefined): void;
}

/**
 * Resets `envs`, and returns a function that steps them once. The agent is shown only steps that
 * really happened: the jump from one episode's end to the next one's start is not something that
 * an action did, and each autoreset mode hides that jump in a different place.
 */
export function experience(
  envs: VectorEnv<number, number>,
  agent: Agent,
  seed?: Seed | null,
): () => void {
  // A copy, because a batch writes each step's observations over the last.
  const observations = Array.from(envs.reset({ seed })[0]);
  const returns = observations.map(() => 0);
  const ended = observations.map(() => false);

  return () => {
    const actions = observations.map((observation) => agent.act(observation));
    const [seen, rewards, terminations, truncations, info] = envs.step(actions);
    const finals = (envs.autoreset === 'same-step' ? info.final_obs : seen) as ArrayLike<number>;

    actions.forEach((action, i) => {
      const observation = observations[i] as number;
      const wasOnlyReset = envs.autoreset === 'next-step' && ended[i];
      const terminated = Boolean(terminations[i]);
      observations[i] = seen[i] as number;
      ended[i] = terminated || Boolean(truncations[i]);
      if (wasOnlyReset) return;

      const reward = rewards[i] as number;
      const next = (ended[i] ? finals : seen)[i] as number;
      const total = (returns[i] as number) + reward;
      returns[i] = ended[i] ? 0 : total;
      agent.learn({ observation, action, reward, next, terminated }, ended[i] ? total : undefined);
    });

    if (envs.autoreset === 'disabled' && ended.includes(true)) {
      Object.assign(observations, envs.reset({ options: { reset_mask: ended } })[0]);
    }
  };
}
