export interface Entry {
  tool: 'read_file' | 'replace_file' | 'run_tests';
  status: 'ok' | 'timeout' | 'denied' | 'error';
  /** Only a test run whose status is 'ok' has a report. `ran` names the checks that it ran. */
  report?: { passed: boolean; hash: string; ran: string[] };
}

export type Verdict = 'accepted' | 'no_pass' | 'stale' | 'checks_missing';

export function acceptFinal(trace: Entry[], currentHash: string, required: string[]): Verdict {
  let evidence: Entry['report'];
  for (const { tool, report } of trace) {
    // A write that timed out or failed may have landed all the same.
    if (tool === 'replace_file') evidence = undefined;
    // A test run with no report did not finish, which is no evidence either way.
    if (report) evidence = report;
  }

  if (!evidence?.passed) return 'no_pass';
  if (evidence.hash !== currentHash) return 'stale';
  const { ran } = evidence;
  return required.every((name) => ran.includes(name)) ? 'accepted' : 'checks_missing';
}
