import { expect, it, vi } from 'vitest';
import { realClock } from '../../src/loop/clock.ts';

const sleep = (ms) => new Promise((ring) => setTimeout(ring, ms));

it('tells the time of performance.now', () => {
  const [before, now, after] = [performance.now(), realClock.now(), performance.now()];
  expect(now).toBeGreaterThanOrEqual(before);
  expect(now).toBeLessThanOrEqual(after);
});

it('rings when it is due, but not once it is stopped, nor at once for a very long delay', async () => {
  const [due, stopped, distant] = [vi.fn(), vi.fn(), vi.fn()];
  realClock.after(1, due);
  realClock.after(1, stopped)();
  const stopDistant = realClock.after(2 ** 40, distant);
  // Timers ring in order, however busy the machine is.
  await sleep(2);
  stopDistant();
  expect([due, stopped, distant].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
});
