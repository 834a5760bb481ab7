import { expect, it } from 'vitest';
import { simplerScripts } from '../../../src/invariants/env/simpler.ts';
import { episode, scriptOf } from './transcripts.ts';

const simpler = (...episodes) => [...simplerScripts(scriptOf(...episodes))];

it('has nothing simpler than one plain reset with seed 1', () => {
  expect(simpler(episode(1))).toEqual([]);
});

it('drops episodes first, then makes each seed 1 and each reset plain', () => {
  const [zero, bare] = [episode(0), episode(1, [], 'bare')];
  expect(simpler(zero, bare)).toEqual([
    scriptOf(bare),
    scriptOf(zero),
    scriptOf(episode(1), bare),
    scriptOf(zero, episode(1)),
  ]);
});

// The bold ones come first, and then those that work on one run of like actions.
it.each([
  ['0', [''], ['']],
  ['2', [''], ['', '0', '1']],
  ['1111', ['', '11', '111'], ['', '11', '111', '0000']],
  ['10', ['', '11', '00', '1'], ['', '0', '1', '00']],
  ['010', ['', '000', '111', '001', '01'], ['', '10', '00', '01', '000']],
])('simplifies the actions %s', (actions, bold, fine) => {
  const lists = simpler(episode(1, [...actions].map(Number))).map(({ episodes }) =>
    episodes[0].actions.join(''),
  );
  expect(lists).toEqual([...bold, ...fine]);
});

it('tries only the first four actions as a straight way', () => {
  const lists = simpler(episode(1, [9, 8, 7, 6, 5])).map(({ episodes }) =>
    episodes[0].actions.join(''),
  );
  expect(lists.filter((list) => /^(.)\1{4}$/.test(list))).toEqual([
    '99999',
    '88888',
    '77777',
    '66666',
  ]);
});
