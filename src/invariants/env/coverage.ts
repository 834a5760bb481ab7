import { count, grouped } from '../../text/words.ts';
import { isStep } from './invariant.ts';
import { JAVASCRIPT, type Language } from './language.ts';
import type { Transcript } from './script.ts';

/** How far a search got. An episode that did neither ran out of planned actions. */
export interface EpisodeCounts {
  played: number;
  terminated: number;
  truncated: number;
  steps: number;
}

export function addEpisodes(counts: EpisodeCounts, { calls }: Transcript): void {
  for (const call of calls) {
    counts[isStep(call) ? 'steps' : 'played'] += 1;
    if (call.terminated) counts.terminated += 1;
    if (call.truncated) counts.truncated += 1;
  }
}

/** `cutShort`: some script could not be played out, because a call failed or was malformed. */
export function coverageNote(
  { played, terminated, truncated, steps }: EpisodeCounts,
  cutShort = false,
  { addTimeLimit }: Language = JAVASCRIPT,
): string {
  const totals =
    `Of ${count(played, 'episode')} (${count(steps, 'step')}), ${grouped(terminated)} terminated ` +
    `and ${grouped(truncated)} were truncated.`;
  if (terminated + truncated === 0) {
    return (
      `${totals} No episode ended, so what happens at an end is unchecked. ` +
      (cutShort
        ? 'A faulty call cut episodes short: mend that first.'
        : `If the task has no end, ${addTimeLimit}. If its goal is hard to find, check a smaller one.`)
    );
  }
  if (terminated === 0)
    return `${totals} No episode terminated, so what happens at a goal is unchecked.`;
  return truncated === 0
    ? `${totals} No episode was truncated, so no time limit was checked.`
    : totals;
}
