import { expect, it } from 'vitest';
import { afterWork } from '../../src/site/browser/work-clock.ts';

/** How many ms pass before a limit of 10 s rings, or Infinity if it never does. */
async function waitAt(pace) {
  const timers = new Set();
  const after = (ms, ring) => {
    const timer = { ms, ring };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  let [now, rangAt] = [0, Infinity];
  const ring = () => (rangAt = now);
  const callOff = afterWork(10_000, ring, async () => pace(now, callOff), { after });
  for (const timer of timers) {
    now += timer.ms;
    await timer.ring();
  }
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
