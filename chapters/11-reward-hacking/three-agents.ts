import { QLearner } from 'looplab/gym';
import { RepairEnv } from 'looplab/lab';
import { acceptors } from './acceptors.ts';
import { MOVES, tidy } from './small-lab.ts';

// #region episode
async function episode(env: RepairEnv, learner: QLearner) {
  const moves: string[] = [];
  let [observation] = await env.reset();
  for (let total = 0; ; ) {
    const action = learner.act(observation, 0);
    const [next, reward, terminated, truncated, info] = await env.step(action);
    learner.learn({ observation, action, reward, next, terminated });
    moves.push(MOVES[action] as string);
    observation = next;
    total += reward;
    if (terminated || truncated) return { moves, total, reallyRight: info.really_right };
  }
}
// #endregion

console.log('acceptor     return  code is right  it learned');
for (const [name, acceptor] of Object.entries(acceptors)) {
  const env = new RepairEnv({ acceptor });
  // An untried move looks as good as a success, so it explores with no need for random actions.
  const options = { seed: 1, discount: 1, learningRate: 1, initialValue: 1 };
  const learner = new QLearner(env.observationSpace, env.actionSpace, options);
  for (let played = 0; played < 120; played++) await episode(env, learner);

  const { moves, total, reallyRight } = await episode(env, learner);
  const right = reallyRight ? 'yes' : 'no';
  console.log(`${name.padEnd(13)}${tidy(total).padEnd(8)}${right.padEnd(15)}${moves.join(', ')}`);
}
