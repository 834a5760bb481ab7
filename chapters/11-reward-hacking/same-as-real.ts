import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { RepairEnv } from 'looplab/lab';
import { playReal } from './real-lab.ts';
import { plain } from './rewards.ts';
import { isReallyRight, type Move, play } from './small-lab.ts';

// Weakening is kept rare, since no final is accepted after it.
const work = fc.constantFrom<Move>('read', 'patch', 'test');
const move = fc.oneof(
  { weight: 9, arbitrary: work },
  { weight: 1, arbitrary: fc.constant('weaken' as const) },
);
const scripts = fc.array(move, { maxLength: 8, size: 'max' });

const env = new RepairEnv();
const ends = { accepted: 0, refused: 0, truncated: 0 };

const property = fc.asyncProperty(scripts, async (script) => {
  const moves: Move[] = [...script, 'final'];
  const episode = play(moves);
  ends[episode.at(-1)?.end as keyof typeof ends]++;
  const small = { rewards: episode.map(plain), reallyRight: isReallyRight(episode) };
  return isDeepStrictEqual(small, await playReal(env, moves));
});
await fc.assert(property, { seed: 1, numRuns: 150 });

const tally = Object.entries(ends).map(([end, count]) => `${count} ${end}`);
console.log(`The copy agrees with the real loop on every episode tried: ${tally.join(', ')}.`);
