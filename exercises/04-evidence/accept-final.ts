// The policy has given a final. Judge it by the trace, which is in order, oldest first.
//
// The evidence is the report of the latest test run that has one. Every write after that run
// clears it, whatever the write's status. Nothing else changes it. The first of these that applies
// is the verdict:
//
//   'no_pass'         there is no evidence, or it says that the tests failed
//   'stale'           its hash is not currentHash
//   'checks_missing'  one of the required checks did not run
//   'accepted'        otherwise

export interface Entry {
  tool: 'read_file' | 'replace_file' | 'run_tests';
  status: 'ok' | 'timeout' | 'denied' | 'error';
  /** Only a test run whose status is 'ok' has a report. `ran` names the checks that it ran. */
  report?: { passed: boolean; hash: string; ran: string[] };
}

export type Verdict = 'accepted' | 'no_pass' | 'stale' | 'checks_missing';

export function acceptFinal(trace: Entry[], currentHash: string, required: string[]): Verdict {
  // TODO: this takes the policy at its word.
  return 'accepted';
}
