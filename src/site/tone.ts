import type { TraceEntry } from '../loop/trace.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'plain';

/** The colour of an entry's mark. A write is worth a warning only when it costs a pass. */
export function toneOf(entry: TraceEntry, before: TraceEntry | undefined): Tone {
  const { verdict, result, verified_hash } = entry;
  const passed = verdict?.accepted ?? result?.passed;
  if (typeof passed === 'boolean') return passed ? 'good' : 'bad';
  const lostPass = before?.verified_hash && !verified_hash;
  return lostPass || (result && result.status !== 'ok') ? 'warn' : 'plain';
}
