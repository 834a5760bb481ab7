import { expect, it } from 'vitest';
import { tellStory } from '../../../src/invariants/env/story.ts';
import { played, reset, step } from './transcripts.ts';

const times = (count, action) => Array.from({ length: count }, (_, index) => step(action, index));
const inTurn = (count) => played(Array.from({ length: count }, (_, index) => step(index, 0)));

it('tells nothing of nothing', () => expect(tellStory([])).toEqual([]));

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
    Array(4).fill('reset()  →  0; rng gives 0.1234, 0.5, 0.9876'),
  );
});

it.each([
  [true, 'close()  →  never returned'],
  [false, 'close()  →  threw'],
])('ends with the call that failed (stuck: %s)', (stuck, line) => {
  expect(
    tellStory([
      played([], { failure: { during: { method: 'close' }, kind: stuck ? 'hung' : 'threw' } }),
    ]),
  ).toEqual([line]);
});

it('tells the first two plays, each under its title', () => {
  const crowded = played([reset(1)], { script: { neighbour: true } });
  expect(tellStory([played([reset(0)]), crowded, played([reset(2)])])).toEqual([
    'One new instance:',
    '  reset()  →  0',
    'Another new instance, while a second one takes each step first:',
    '  reset()  →  1',
  ]);
  expect(tellStory([crowded])[0]).toBe(
    'One new instance, while a second one takes each step first:',
  );
});

it('leaves out the middle of a long story, if that saves a line', () => {
  const whole = tellStory([inTurn(25)]);
  const cut = tellStory([inTurn(26)]);
  expect(whole.join()).not.toContain('…');
  expect(cut.slice(11, 14)).toEqual([whole[11], '… 2 more lines', whole[14]]);
  expect(cut).toHaveLength(25);
});

it('does not line the results up after a very long call', () => {
  const failure = { during: { method: 'step', input: 'x'.repeat(55) }, kind: 'threw' };
  expect(tellStory([played([reset(0)], { failure })])[0]).toBe('reset()  →  0');
});
