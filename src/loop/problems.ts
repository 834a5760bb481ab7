import type { ToolResult } from './tools.ts';

/** The parts that can find a problem, choose what follows it, or end a run. */
export type Layer = 'policy' | 'runtime' | 'tool' | 'acceptor' | 'caller';

/** How often each kind of problem may come up in a run. One more than this ends it. */
export const defaultTolerance = Object.freeze({
  /** The tool worked and the code is wrong. That is ordinary progress, so only steps limit it. */
  failed_test: Number.POSITIVE_INFINITY,
  /** The file was missing or cut off. */
  incomplete_read: 5,
  /** An unknown tool, or wrong arguments. The policy is told, and can correct itself. */
  bad_call: 3,
  timeout: 2,
  tool_error: 2,
  /** A write while the outcome of an earlier one is unknown. It is not carried out. */
  blind_write: 2,
  /** The policy asked for something that it must not have. */
  denied: 0,
  refused_final: 0,
});

export type ProblemKind = keyof typeof defaultTolerance;
export type Tolerance = Readonly<Record<ProblemKind, number>>;

/** A problem at the moment when it is found. */
export interface Finding {
  readonly kind: ProblemKind;
  readonly found_by: Layer;
}

/** A problem in a finished trace: who found it, who chose what followed, and who ended the run. */
export interface Problem extends Finding {
  readonly next_chosen_by: Layer;
  readonly ended_by: Layer;
}

/** The problem that a tool's own answer reports, if any. */
export function problemIn(result: ToolResult): Finding | undefined {
  const kind = kindOf(result);
  return kind && { kind, found_by: 'tool' };
}

function kindOf(result: ToolResult): ProblemKind | undefined {
  if (result.status === 'error') return 'tool_error';
  if (result.status !== 'ok') return result.status;
  if (result.passed === false) return 'failed_test';
  if (result.state === 'missing' || result.state === 'cut_off') return 'incomplete_read';
  return undefined;
}
