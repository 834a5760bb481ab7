// What the search offers to an environment in another language, tried here on a JavaScript one.
import { expect, test } from 'vitest';
import { envCheckSettings } from '../../../src/invariants/env/options.ts';
import { Player } from '../../../src/invariants/env/player/player.ts';
import { scriptsFor } from '../../../src/invariants/env/scripts.ts';
import { searchEnv } from '../../../src/invariants/env/search.ts';
import { PYTHON } from '../../../src/invariants/subjects/python/causes.ts';
import { seed } from '../../support/seed.ts';
import { partsOf } from './flawed.ts';
import { corridorWith } from './parts.ts';

test.each([
  ['a step that throws at the goal', 'always-returns', /raised$/],
  ['seed ignored', 'seed-sets-the-generator', /np_random.* 0\./],
])('the story of "%s" is told in its words', async (bug, id, ending) => {
  const player = new Player(corridorWith(partsOf(bug)));
  const { invariants } = await searchEnv(
    { play: async (script) => ({ ...(await player.play(script)), language: PYTHON }) },
    { ...envCheckSettings({ seed, runs: 20 }), adapt: (all) => all.filter((one) => one.id === id) },
  );
  expect(invariants).toMatchObject([{ id, verdict: 'violated' }]);
  expect(invariants[0].counterexample.story.at(-1)).toMatch(ending);
});

test('the furthest scripts come last, or half-way if time is short', () => {
  const [usual, early] = [false, true].map((isShort) => [...scriptsFor(2, seed, 10, isShort)]);
  const far = usual.slice(7);
  for (const { episodes } of far) expect(episodes[0].actions.length).toBeGreaterThanOrEqual(100);
  expect(early).toEqual(usual.slice(0, 7).toSpliced(4, 0, ...far));
});
