import { formatReport, type Report } from 'looplab/invariants';

/** Prints a report without its notes on coverage, which say little of a search that ended early. */
export function tell(report: Report): void {
  console.log(formatReport({ ...report, notes: [] }));
}
