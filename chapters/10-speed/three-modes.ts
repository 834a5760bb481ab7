import { type Autoreset, make, SyncVectorEnv } from 'looplab/gym';
import { inWords, play, table } from './walks.ts';

const length = 4;
const corridor = () => make('Corridor-v0', { length, maxEpisodeSteps: 2 });

function answers(autoreset: Autoreset): string[] {
  const envs = new SyncVectorEnv([corridor], { autoreset });
  return [0, [1], [1], [1]].map((call) => {
    try {
      return inWords(play(envs, [call])[0]?.[0], length);
    } catch {
      return 'throws: reset it first';
    }
  });
}

const modes = ['next-step', 'same-step', 'disabled'] as const;
const columns = modes.map(answers);
const rows = ['reset', 'right', 'right', 'right'].map((call, t) => [
  call,
  ...columns.map((column) => column[t] ?? ''),
]);
console.log(table([['', ...modes], ...rows]).join('\n'));
