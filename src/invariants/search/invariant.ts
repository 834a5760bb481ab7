/** Something that must hold of every run. `Run` is the checker's own record of one. */
export interface Invariant<Run, Violation = string> {
  readonly id: string;
  /** The invariant, in a sentence. */
  readonly says: string;
  /** What a run must contain to put it to the test, to follow "runs where". */
  readonly precondition: string;
  /** Whether the precondition came up. A run where it did not shows nothing. */
  exercised(run: Run): boolean;
  /** How the run breaks the invariant, or nothing if it does not. By default, in a sentence. */
  violation(run: Run): Violation | undefined;
}

export type AnyInvariant = Invariant<never, unknown>;
