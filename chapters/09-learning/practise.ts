import { Corridor, QLearner, TimeLimit } from 'looplab/gym';

/** Trains for 3,000 episodes, each of 12 steps at most. `isEnd` says which steps have no future. */
export function practise(isEnd: (terminated: boolean, truncated: boolean) => boolean): QLearner {
  const env = new TimeLimit(new Corridor(), 12);
  const options = { discount: 0.9, learningRate: 0.1, seed: 1 };
  const learner = new QLearner(env.observationSpace, env.actionSpace, options);

  // #region practise
  for (let episode = 0; episode < 3_000; episode++) {
    let [observation] = env.reset();
    for (;;) {
      const action = learner.act(observation, 0.5); // explore half of the time
      const [next, reward, terminated, truncated] = env.step(action);
      learner.learn({
        observation,
        action,
        reward,
        next,
        terminated: isEnd(terminated, truncated),
      });
      if (terminated || truncated) break;
      observation = next;
    }
  }
  // #endregion
  return learner;
}
