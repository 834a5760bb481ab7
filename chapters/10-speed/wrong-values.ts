import { Corridor, make, QLearner, Rng, SyncVectorEnv, valueIteration } from 'looplab/gym';
import { careless } from './careless.ts';

// #region train
const corridor = () => make('Corridor-v0', { maxEpisodeSteps: 20 });
const envs = new SyncVectorEnv([corridor, corridor, corridor, corridor]);
const learner = new QLearner(envs.singleObservationSpace, envs.singleActionSpace, { discount: 1 });

const rng = new Rng(0);
const randomActions = () => envs.envs.map(() => rng.integers(2));
const script = Array.from({ length: 50_000 }, randomActions);
for (const transition of careless(envs, script)) learner.learn(transition);
// #endregion

const { values } = valueIteration(new Corridor().model());
const row = (name: string, text: (cell: number) => string) =>
  console.log(
    name.padEnd(14) + Array.from({ length: 9 }, (_, cell) => text(cell).padStart(7)).join(''),
  );

row('cell', String);
row('true value', (cell) => (values[cell] as number).toFixed(2));
row('learned value', (cell) => Math.max(...learner.values(cell)).toFixed(2));
