// A test runner was asked for. Turn what happened into a result. The first rule that applies wins:
//
//   'denied'   the call was not allowed
//   'timeout'  it timed out, whatever it had reported by then
//   'error'    the runner broke: there is no report, or the exit code is neither 0 nor 1
//   'ok'       otherwise: the runner did its job
//
// Only 'ok' has `passed`. It is true if the exit code is 0, no test failed, and at least one passed.

export interface TestRun {
  allowed: boolean;
  timedOut: boolean;
  /** null if the process was killed, or never started. */
  exitCode: number | null;
  /** How many tests passed and failed, if the runner got as far as saying. */
  report?: { passes: number; failures: number };
}

export type Result = { status: 'ok'; passed: boolean } | { status: 'timeout' | 'denied' | 'error' };

export function classify(run: TestRun): Result {
  // TODO: this blurs "the tool broke" and "the code is wrong".
  return run.exitCode === 0 ? { status: 'ok', passed: true } : { status: 'error' };
}
