/** Something that must hold of every run. `Run` is the checker's own record of one. */
export interface Invariant<Run> {
  readonly id: string;
  /** The invariant, in a sentence. */
  readonly says: string;
  /** What a run must contain to put it to the test, to follow "runs where". */
  readonly precondition: string;
  /** Whether the precondition came up. A run where it did not shows nothing. */
  exercised(run: Run): boolean;
  /** How the run breaks the invariant, in a sentence, or nothing if it does not. */
  violation(run: Run): string | undefined;
}
