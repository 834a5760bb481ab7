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

it('tries only the first few actions as a straight way', () => {
  const actions = [...Array(50).keys()].reverse();
  const straight = simpler(episode(1, actions))
    .map(({ episodes }) => episodes[0].actions)
    .filter((list) => list.length === 50 && new Set(list).size === 1);
  expect(straight.slice(0, 2).map(([action]) => action)).toEqual([49, 48]);
  expect(straight.length).toBeLessThan(20);
});
