import type { Transition, VectorEnv } from 'looplab/gym';

// #region careless
/** The loop that is right for one environment, with an index added. */
export function* careless(envs: VectorEnv<number, number>, script: number[][]) {
  let [observations] = envs.reset({ seed: 0 });
  for (const actions of script) {
    const [nexts, rewards, terminations] = envs.step(actions);
    for (const [i, action] of actions.entries()) {
      const [observation, reward, next] = [observations[i], rewards[i], nexts[i]];
      yield { observation, action, reward, next, terminated: terminations[i] } as Transition;
    }
    observations = nexts;
  }
}
// #endregion
