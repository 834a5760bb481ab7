import { expect, test } from 'vitest';
import { ACCEPTORS } from '../../src/lab/play.ts';
import { trainRepair } from '../../src/lab/train-repair.ts';
import { seed } from '../support/seed.ts';
import { lessons } from './lessons.ts';

test.each(lessons)(
  '$acceptor teaches $moves under 20 of 20 seeds',
  async ({ acceptor, moves, reallyRight }) => {
    for (let one = seed; one < seed + 20; one++) {
      const { learned } = await trainRepair(ACCEPTORS[acceptor], { seed: one });
      expect(learned, `seed ${one}`).toMatchObject({ moves, reallyRight });
    }
  },
);
