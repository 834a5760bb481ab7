import { expect, it } from 'vitest';
import { tellStory } from '../../../src/invariants/env/story.ts';
import { played, reset, saying, step } from './transcripts.ts';

const times = (count, action) => Array.from({ length: count }, (_, index) => step(action, index));
const inTurn = (count) => played(Array.from({ length: count }, (_, index) => step(index, 0)));

it('tells nothing of nothing', () => expect(tellStory([])).toEqual([]));

// The one story that is compared whole, as the example of the layout.
it('folds more than three like steps, and leaves the last to stand alone', () => {
  expect(tellStory([played([reset(0), ...times(3, 0), ...times(1_001, 1)])])).toEqual([
    'reset()          →  0',
    'step(0)          →  0, reward 0',
    'step(0)          →  1, reward 0',
    'step(0)          →  2, reward 0',
    'step(1) × 1,000  →  999, reward 0',
    'step(1)          →  1000, reward 0',
  ]);
});

it('does not fold resets, and cuts what the generator gave to four places', () => {
  const call = reset(0, { draws: '0.123456, 0.5, 0.987654' });
  expect(tellStory([played(Array(4).fill(call))])).toEqual(
    Array(4).fill(saying(/^reset.*rng.* 0\.1234, 0\.5, 0\.9876$/)),
  );
});

it.each([
  [true, /^close\(\).*never returned/],
  [false, /^close\(\).*threw/],
])('ends with the call that failed (stuck: %s)', (stuck, line) => {
  expect(
    tellStory([
      played([], { failure: { during: { method: 'close' }, kind: stuck ? 'hung' : 'threw' } }),
    ]),
  ).toEqual([saying(line)]);
});

it('tells the first two plays, each under its title', () => {
  const crowded = played([reset(1)], { script: { neighbour: true } });
  expect(tellStory([played([reset(0)]), crowded, played([reset(2)])])).toEqual(
    [/^One(?!.*second)/, /^ +reset.* 0$/, /^Another.*second/, /^ +reset.* 1$/].map(saying),
  );
  expect(tellStory([crowded])[0]).toMatch(/^One.*second/);
});

it('leaves out the middle of a long story, if that saves a line', () => {
  const cut = tellStory([inTurn(200)]);
  const gap = cut.findIndex((line) => line.startsWith('…'));
  expect([cut.length < 100, gap > 2, gap < cut.length - 3]).toEqual([true, true, true]);
  expect(cut[gap]).toContain(` ${201 - cut.length} more`);
  expect([cut[0], cut.at(-1)]).toEqual([/^step\(0\)/, /^step\(199\)/].map(saying));
  expect(tellStory([inTurn(cut.length)]).join()).not.toContain('…');
});

it('does not line the results up after a very long call', () => {
  const failure = { during: { method: 'step', input: 'x'.repeat(200) }, kind: 'threw' };
  expect(tellStory([played([reset(0)], { failure })])[0]).toMatch(/^reset\(\) {1,3}\S/);
});
