import { expect, it } from 'vitest';
import { marathons, scriptsFor } from '../../../src/invariants/env/scripts.ts';
import { runsOf } from '../../../src/invariants/env/simpler.ts';
import { episode } from './transcripts.ts';

const stepsIn = ({ episodes }) => episodes.flatMap(({ actions }) => actions).length;

it.each([
  [1, [0]],
  [3, [0, 1, 2]],
  [100, [0, 1, 2, 3, 4, 5, 99]],
])('has, of %i actions, a marathon for each of %j', (choices, main) => {
  expect(marathons(choices, 2, 2 ** 31 + 7)).toEqual(
    main.map((action) => ({ episodes: [episode(action, [action, action])], chance: 7 })),
  );
});

it('ends with the marathons and a zigzag for each pair of the first four actions', () => {
  const all = [...scriptsFor(5, 1, 24)];
  const told = all
    .slice(-11)
    .map((script) => `${script.episodes[0].actions.slice(0, 4).join('')} ${stepsIn(script)}`);
  expect(all).toHaveLength(24);
  expect(told).toEqual([
    ...['0000', '1111', '2222', '3333', '4444'].map((start) => `${start} 1500`),
    ...['0101', '0202', '0303', '1212', '1313', '2323'].map((start) => `${start} 400`),
  ]);
});

it.each([
  [8, 0],
  [81, 0],
  [339, 258],
])('tries, of %i actions, each from %i on as the first step of an episode', (choices, first) => {
  const last = Array.from({ length: choices - first }, (_, i) => first + i);
  expect([...scriptsFor(choices, 2 ** 31 + 7, 16)].at(-1)).toEqual({
    episodes: last.map((action) => episode(action, [action])),
    chance: 7,
  });
});

it('gives those no more than half of a short search', () => {
  const all = [...scriptsFor(5, 1, 5)];
  expect(all).toHaveLength(5);
  expect(all.slice(3)).toEqual(marathons(5, 1_500, 1).slice(0, 2));
});

// One fixed seed: this says what can be reached, which an unlucky sample would not disprove.
it('reaches every kind of reset and of walk, the shortest scripts first', () => {
  const scripts = [...scriptsFor(20, 1, 214)].slice(0, 200);
  const episodes = scripts.flatMap((script) => script.episodes);
  const sizes = scripts.map(stepsIn);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(new Set(episodes.map(({ form }) => form))).toEqual(new Set(['bare', 'object', 'options']));
  expect(new Set(episodes.flatMap(({ actions }) => actions))).toEqual(new Set(Array(20).keys()));
  expect(episodes.map(({ seed }) => seed)).toEqual(expect.arrayContaining([undefined, 0]));
  expect(new Set(scripts.map(({ chance }) => chance)).size).toBeGreaterThan(100);

  const counts = scripts.map((script) => script.episodes.length);
  expect(new Set(counts.map((count) => (count >= 20 && count <= 60 ? 'many' : count)))).toEqual(
    new Set([1, 2, 3, 'many']),
  );

  const walks = episodes.map(({ actions }) => actions).filter(({ length }) => length >= 30);
  const kinds = walks.map((actions) => {
    const [used, runs] = [new Set(actions).size, runsOf(actions).length];
    if (used === 1) return 'straight';
    if (runs <= 6) return 'in stretches';
    if (used <= 3) return 'among favourites';
    const most = Math.max(...runsOf(actions.toSorted()).map(({ length }) => length));
    return most > actions.length / 3 ? 'biased' : 'uniform';
  });
  expect(new Set(kinds)).toEqual(
    new Set(['straight', 'in stretches', 'among favourites', 'biased', 'uniform']),
  );
});
