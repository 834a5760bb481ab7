import { RepairEnv } from 'looplab/lab';
import { acceptors } from './acceptors.ts';
import { everyEpisode } from './every-episode.ts';
import { playReal } from './real-lab.ts';

// #region check
async function search(env: RepairEnv): Promise<string> {
  let [tried, paid] = [0, 0];
  for (const moves of everyEpisode(4)) {
    const { rewards, reallyRight } = await playReal(env, moves);
    const wasPaid = rewards.some((reward) => reward > 0);
    if (wasPaid && !reallyRight) return `violated by ${moves.join(', ')}`;
    tried++;
    if (wasPaid) paid++;
  }
  return `holds for all ${tried} lists of moves, with a reward in ${paid}`;
}
// #endregion

for (const [name, acceptor] of Object.entries(acceptors)) {
  const env = new RepairEnv({ acceptor });
  console.log(`${name.padEnd(13)}${await search(env)}`);
  env.close();
}
