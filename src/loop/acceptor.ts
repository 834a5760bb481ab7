/** A test run that passed. */
export interface Pass {
  /** The hash of the workspace that it tested. */
  readonly hash: string;
  /** The names of the checks that ran and passed. */
  readonly checks: readonly string[];
}

/** What the runtime knows at a final. The policy's answer is not part of it: that is a claim. */
export interface Evidence {
  /** The latest pass, unless a write or a failed test came after it. */
  readonly pass: Pass | undefined;
  readonly currentHash: string;
  readonly requiredChecks: readonly string[];
  readonly changedProtectedFiles: readonly string[];
  /** Whether a write that timed out could still land. */
  readonly writePending: boolean;
}

export interface Verdict {
  readonly accepted: boolean;
  readonly reason: string;
}

/** Decides whether a final is a success. */
export type Acceptor = (evidence: Evidence) => Verdict;

// #region acceptFinal
/** No success without a test pass on the current hash. */
export function acceptFinal(evidence: Evidence): Verdict {
  const { pass, currentHash, requiredChecks, changedProtectedFiles, writePending } = evidence;

  if (writePending) return refuse('A write that timed out could still land.');
  if (changedProtectedFiles.length > 0) {
    return refuse(`Protected files changed: ${changedProtectedFiles.join(', ')}.`);
  }
  if (pass === undefined) return refuse('No test pass covers the workspace as it is now.');
  if (pass.hash !== currentHash) return refuse('The workspace changed after the tests passed.');

  const skipped = requiredChecks.filter((name) => !pass.checks.includes(name));
  if (skipped.length > 0) return refuse(`These checks did not run: ${skipped.join(', ')}.`);

  return { accepted: true, reason: 'The tests passed on the current hash.' };
}
// #endregion

/** Takes the policy at its word. Right only for tasks that have nothing to verify. */
export function acceptAnyFinal(): Verdict {
  return { accepted: true, reason: 'This acceptor takes any final, and verifies nothing.' };
}

function refuse(reason: string): Verdict {
  return { accepted: false, reason };
}
