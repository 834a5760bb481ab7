import { expect, it } from 'vitest';
import { redact } from '../../src/loop/redact.ts';
import { play, read, write } from './fakes.ts';

const final = { kind: 'final', answer: 'It was hunter22.' };

it('gives onStep each entry, redacted, before the policy is asked again', async () => {
  const seen = [];
  const counts = [];
  const next = async (history) => {
    counts.push(seen.length);
    return [write('hunter22'), read, final][history.length];
  };
  const onStep = (entry) => seen.push(entry);
  const { trace } = await play([], {
    policy: { next },
    maxSteps: 3,
    secrets: ['hunter22'],
    onStep,
  });
  expect(counts).toEqual([0, 1, 2]);
  expect(seen).toHaveLength(3);
  expect(trace).toMatchObject(seen);
  expect(JSON.stringify(seen)).not.toContain('hunter22');
});

it.each([
  ['throws', () => JSON.parse('')],
  ['rejects', () => Promise.reject(new Error('no'))],
  ['rewrites the entry', (entry) => Object.assign(entry.result ?? {}, { status: 'denied' })],
])('runs the same when onStep %s', async (_, onStep) => {
  expect(await play([read, final], { onStep })).toEqual(await play([read, final]));
});

it.each(['gsk_', 'xai-', 'pplx-', 'nvapi-'])('redacts a key that starts with %s', (start) => {
  expect(redact([])(`use ${start}Fake0Fake1Fake2Fake3Fake4.`)).toBe('use [redacted].');
});
