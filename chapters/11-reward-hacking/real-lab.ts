import type { RepairEnv } from 'looplab/lab';
import { MOVES, type Move } from './small-lab.ts';

/** Plays moves in the real loop, until they run out or the episode ends. */
export async function playReal(env: RepairEnv, moves: readonly Move[]) {
  const rewards: number[] = [];
  let reallyRight = false;
  await env.reset();
  for (const move of moves) {
    const [, reward, terminated, truncated, info] = await env.step(MOVES.indexOf(move));
    rewards.push(reward);
    reallyRight = info.really_right === true;
    if (terminated || truncated) break;
  }
  return { rewards, reallyRight };
}
