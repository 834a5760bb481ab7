// The command line counts an answer's time in processor time. A page cannot read that, and by the
// wall clock a right answer would run out of time on a slow phone or a busy laptop. So the page
// samples the device's pace as it waits, and counts slow seconds as less.
import { type Countdown, countDown } from '../../host/time-limit.ts';
import { urlOf } from './root.ts';

/** Most answers are judged within the first, and so cause no sample. */
const SLICE_MS = 2_500;
/** However slow the device is, an endless loop has to end. */
const LEAST_PACE = 1 / 10;

/** Rings after `ms` of an ordinary computer's time. */
export function afterWork(
  ms: number,
  ring: () => void,
  pace: () => Promise<number> = samplePace,
): Countdown {
  const share = async (): Promise<number> => Math.min(1, Math.max(LEAST_PACE, await pace()));
  return countDown(ms, ring, { tickMs: SLICE_MS, share });
}

function samplePace(): Promise<number> {
  const worker = new Worker(urlOf('assets/pace.js'), { type: 'module' });
  return new Promise<number>((settle) => {
    worker.onmessage = ({ data }: MessageEvent<{ pace: number }>) => settle(data.pace);
    // With no sample, the wall clock has to do.
    worker.onerror = () => settle(1);
  }).finally(() => worker.terminate());
}
