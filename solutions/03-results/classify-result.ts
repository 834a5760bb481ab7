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
  const { allowed, timedOut, exitCode, report } = run;

  // First: did the tool do its job? None of these three says anything about the code.
  if (!allowed) return { status: 'denied' };
  if (timedOut) return { status: 'timeout' };
  if (report === undefined || (exitCode !== 0 && exitCode !== 1)) return { status: 'error' };

  // Only then: what did it find? "No test failed" is also true when none ran.
  return { status: 'ok', passed: exitCode === 0 && report.failures === 0 && report.passes > 0 };
}
