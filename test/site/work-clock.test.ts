import { expect, it, vi } from 'vitest';
import { afterWork } from '../../src/site/browser/work-clock.ts';

/** How many ms pass before a limit of 10 s rings, or Infinity if it never does. */
async function waitAt(pace) {
  vi.useFakeTimers({ now: 0 });
  let rangAt = Infinity;
  const ring = () => (rangAt = Date.now());
  const limit = afterWork(10_000, ring, async () => pace(Date.now(), limit.stop));
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  return rangAt;
}

it.each([
  ['an ordinary computer the limit', () => 1, 10_000],
  ['a fast one no less', () => 3, 10_000],
  ['a slow one as much work', () => 0.25, 40_000],
  ['one that is busy for a while what it lost', (now) => (now <= 5_000 ? 0.5 : 1), 12_500],
  ['one that hardly moves ten times the limit', () => 0, 100_000],
])('gives %s', async (_name, pace, ms) => {
  expect(await waitAt(pace)).toBe(ms);
});

it('does not ring if it is called off during its last sample', async () => {
  const pace = (now, callOff) => {
    if (now === 10_000) callOff();
    return 1;
  };
  expect(await waitAt(pace)).toBe(Infinity);
});
