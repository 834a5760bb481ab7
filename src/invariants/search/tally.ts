import type { AnyInvariant, Invariant } from './invariant.ts';
import type { Counterexample, InvariantResult } from './report.ts';

/** The score of one invariant during a search. */
export class Tally<Rule extends AnyInvariant, Case> {
  readonly invariant: Rule;
  /** The first case that broke the invariant. */
  broken: Case | undefined;
  #runs = 0;
  #exercised = 0;

  constructor(invariant: Rule) {
    this.invariant = invariant;
  }

  /** Counts one case. A case may be several runs, one after another. */
  add<Run>(this: Tally<Invariant<Run, unknown>, Case>, tried: Case, runs: readonly Run[]): void {
    const violated = runs.some((run) => this.invariant.violation(run) !== undefined);
    this.#runs += 1;
    if (violated || runs.some((run) => this.invariant.exercised(run))) this.#exercised += 1;
    if (violated) this.broken ??= tried;
  }

  /** A search that was not `finished` can show a violation, but not that there is none. */
  result(finished: boolean, counterexample?: Counterexample): InvariantResult {
    const { id, says, precondition } = this.invariant;
    const counts = { runs: this.#runs, precondition, exercised: this.#exercised };
    if (counterexample) return { id, says, verdict: 'violated', ...counts, counterexample };
    const verdict = finished && this.#exercised > 0 ? 'holds' : 'inconclusive';
    return { id, says, verdict, ...counts };
  }
}
