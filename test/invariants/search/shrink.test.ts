import { expect, it, vi } from 'vitest';
import { shrink, withoutStretches } from '../../../src/invariants/search/shrink.ts';

const needsBAndD = {
  simpler: ({ tried }) => withoutStretches(tried),
  stillFails: async (list) => (list.includes('b') && list.includes('d') ? list.length : undefined),
};
const first = { tried: [...'abcde'], seen: 5 };

it('cuts out everything, then each half, then each item', () => {
  const cuts = [...withoutStretches([...'abcd'])].map((list) => list.join(''));
  expect(cuts).toEqual(['', 'cd', 'ab', 'bcd', 'acd', 'abd', 'abc']);
});

it('shrinks until nothing simpler fails', async () => {
  expect(await shrink(first, needsBAndD)).toEqual({ tried: ['b', 'd'], seen: 2 });
});

it('keeps what it has when it is told to give up', async () => {
  const stillFails = vi.fn(needsBAndD.stillFails);
  const giveUp = () => stillFails.mock.calls.length === 4;
  expect((await shrink(first, { ...needsBAndD, stillFails, giveUp })).tried).toEqual([...'abcd']);
});
