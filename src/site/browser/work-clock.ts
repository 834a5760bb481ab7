// The command line counts an answer's time in processor time. A page cannot read that, and by the
// wall clock a right answer would run out of time on a slow phone or a busy laptop. So the page
// samples the device's pace as it waits, and counts slow seconds as less.
import { type Clock, realClock } from '../../loop/clock.ts';
import { urlOf } from './root.ts';

/** Most answers are judged within the first, and so cause no sample. */
const SLICE_MS = 2_500;
/** However slow the device is, an endless loop has to end. */
const LEAST_PACE = 1 / 10;

/** Rings after `ms` of an ordinary computer's time, unless the function that it gives is called. */
export function afterWork(
  ms: number,
  ring: () => void,
  pace: () => Promise<number> = samplePace,
  clock: Pick<Clock, 'after'> = realClock,
): () => void {
  let left = ms;
  let isOff = false;
  // Slices are counted, and the time is never read, so a laptop that sleeps loses only one.
  const nextSlice = () =>
    clock.after(SLICE_MS, async () => {
      left -= SLICE_MS * Math.min(1, Math.max(LEAST_PACE, await pace()));
      if (isOff) return;
      if (left > 0) stopTimer = nextSlice();
      else ring();
    });
  let stopTimer = nextSlice();
  return () => {
    isOff = true;
    stopTimer();
  };
}

function samplePace(): Promise<number> {
  const worker = new Worker(urlOf('assets/pace.js'), { type: 'module' });
  return new Promise<number>((settle) => {
    worker.onmessage = ({ data }: MessageEvent<{ pace: number }>) => settle(data.pace);
    // With no sample, the wall clock has to do.
    worker.onerror = () => settle(1);
  }).finally(() => worker.terminate());
}
