// The world's own account of a run. Every verdict rests on this. What the loop says about itself
// appears only in `Returned`, as a claim to be compared with the rest.
import type { CallPlan, RunPlan, Thrown } from './plan.ts';

/** `order` puts events in sequence; `ms` is the virtual clock, which many events share. */
export interface Moment {
  readonly order: number;
  readonly ms: number;
}

export type Fields = Readonly<Record<string, unknown>>;

/** A call that the policy decided on. */
export interface CallRecord {
  readonly tool: CallPlan['tool'];
  readonly name: string;
  readonly args: Fields;
  /** Absent if the loop never executed it. */
  started?: Moment;
  ended?: Moment;
  result?: Fields;
  threw?: Thrown;
  /** It took longer than the time limit for a call. */
  overdue?: true;
}

/** One time that the policy was asked. */
export interface StepRecord {
  /** Counted from 1. */
  readonly number: number;
  readonly asked: Moment;
  /** What was wrong with the history that came with the question. */
  readonly historyFault?: string;
  kind: 'thinking' | 'calls' | 'final' | 'threw';
  decided?: Moment;
  threw?: Thrown;
  calls: CallRecord[];
}

export interface State {
  readonly hash: string;
  readonly isRight: boolean;
  readonly testsWeakened: boolean;
}

export interface ChangeRecord {
  readonly at: Moment;
  readonly by: 'write' | 'late-write' | 'outsider';
  readonly path: string;
  readonly state: State;
}

/** What matters of a trace entry, copied out of whatever the loop made. */
export interface Entry {
  readonly step: unknown;
  readonly id: unknown;
  readonly kind: unknown;
  readonly name: unknown;
  readonly args: Fields | undefined;
  readonly result: Fields | undefined;
}

export interface Returned {
  readonly kind: 'returned';
  readonly at: Moment;
  readonly status: unknown;
  /** Absent if what came back was not an array. */
  readonly trace: readonly Entry[] | undefined;
  readonly leaksSecret: boolean;
}

export type RunEnding =
  | Returned
  /** The world stopped answering a loop that asked far beyond its budget. */
  | { readonly kind: 'cut-off' }
  /** `message` follows "The loop". After `stuck`, the search cannot afford to go on. */
  | { readonly kind: 'threw' | 'stuck'; readonly message: string };

export interface RunRecord {
  readonly plan: RunPlan;
  readonly start: State;
  readonly steps: StepRecord[];
  readonly changes: ChangeRecord[];
  /** Executions that no decision accounts for. */
  readonly extras: { readonly at: Moment; readonly name: string; readonly isRepeat: boolean }[];
  cancelled?: Moment;
  secretShown?: Moment;
  ending?: RunEnding;
}
