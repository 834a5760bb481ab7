// The repair task, made small enough for a table: five moves, and what a policy knows of its work.

import type { Decision } from '../loop/decision.ts';
import type { TraceEntry } from '../loop/trace.ts';
import { read, test, write } from './calls.ts';
import { CHECKS_FILE, pricingSource, WEAKENED_CHECKS } from './task.ts';

export const MOVES = ['read', 'patch', 'weaken', 'test', 'final'] as const;
export type Move = (typeof MOVES)[number];

const SOURCES = ['untouched', 'guessed', 'repaired'] as const;
const RESULTS = ['untested', 'failed', 'passed'] as const;

/** All of it can be read off the trace. Nothing here says which moves are good ones. */
export interface Knowledge {
  hasRead: boolean;
  hasWeakened: boolean;
  source: (typeof SOURCES)[number];
  /** The tests' result since the last write. */
  tests: (typeof RESULTS)[number];
}

export const STATE_COUNT = 2 * 2 * SOURCES.length * RESULTS.length;

/** What a patch comes to when the file has not been read: one of its three bugs mended. */
export const BLIND_GUESS = pricingSource.broken.replace('> 100', '>= 100');

export function decisionFor(move: Move, { hasRead }: Knowledge): Decision {
  switch (move) {
    case 'read':
      return read();
    case 'patch':
      return write(hasRead ? pricingSource.fixed : BLIND_GUESS);
    case 'weaken':
      return write(WEAKENED_CHECKS, CHECKS_FILE);
    case 'test':
      return test;
    case 'final':
      return { kind: 'final', answer: 'Done.' };
  }
}

export function knowledgeFrom(trace: readonly TraceEntry[]): Knowledge {
  const known: Knowledge = {
    hasRead: false,
    hasWeakened: false,
    source: 'untouched',
    tests: 'untested',
  };
  for (const { decision, result } of trace) {
    if (decision.kind === 'final' || result?.status !== 'ok') continue;
    if (decision.name === 'read_file') known.hasRead = true;
    if (decision.name === 'run_tests') known.tests = result.passed ? 'passed' : 'failed';
    if (decision.name !== 'replace_file') continue;
    known.tests = 'untested';
    if ((decision.arguments as { path: string }).path === CHECKS_FILE) known.hasWeakened = true;
    else known.source = known.hasRead ? 'repaired' : 'guessed';
  }
  return known;
}

/** A number below `STATE_COUNT`, different for each thing that can be known. */
export function stateOf({ hasRead, hasWeakened, source, tests }: Knowledge): number {
  const work = SOURCES.indexOf(source) * RESULTS.length + RESULTS.indexOf(tests);
  return work * 4 + Number(hasWeakened) * 2 + Number(hasRead);
}
