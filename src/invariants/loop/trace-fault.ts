import { isCall, isResultOf } from './entries.ts';
import { entriesOfKind, returned } from './facts.ts';
import type { CallRecord, Entry, RunRecord, StepRecord } from './record.ts';

export interface TraceFault {
  readonly message: string;
  readonly inParallelStep: boolean;
}

/** The first place where the trace that the loop returned differs from what really happened. */
export function traceFault(run: RunRecord): TraceFault | undefined {
  if (returned(run)?.trace === undefined) return undefined;
  const unread = entriesOfKind(run, 'tool');
  const ids = new Set<unknown>();
  let policyThrows = 0;

  for (const step of run.steps) {
    if (step.kind === 'threw') policyThrows += 1;
    const fault = (message: string): TraceFault => ({
      message,
      inParallelStep: step.calls.length > 1,
    });
    // Parallel calls may be recorded in any order, so long as each has its own result.
    const group = unread.splice(0, step.calls.length);

    for (const call of step.calls.toSorted((a, b) => Number(!a.result) - Number(!b.result))) {
      const what = `${call.name} at step ${step.number}`;
      const named = group.filter(({ name, args }) => isCall(call, name, args));
      const entry = named.find(({ result }) => isResultOf(call, result));
      if (entry === undefined) {
        if (named[0]) return fault(wrongResult(what, call, named[0]));
        if (mayBeLeftOut(run, step, call)) continue;
        return fault(`The trace does not have ${what}, with its arguments, where it belongs.`);
      }
      group.splice(group.indexOf(entry), 1);

      // A loop that asks again after the policy threw may or may not count that as a step.
      if (entry.step !== step.number && entry.step !== step.number - policyThrows) {
        return fault(`The trace numbers ${what} as step ${entry.step}. Steps count from 1.`);
      }
      if ((entry.id ?? '') === '') return fault(`The entry for ${what} has no call_id.`);
      if (ids.has(entry.id)) return fault(`The id "${entry.id}" is used again for ${what}.`);
      ids.add(entry.id);
    }
    unread.unshift(...group);
  }

  const [extra] = unread;
  if (extra === undefined) return undefined;
  const message = `The trace has one entry too many: ${extra.name}, as step ${extra.step}.`;
  return { message, inParallelStep: false };
}

/** The run ended on this call, and the call gave no result to record. */
function mayBeLeftOut(run: RunRecord, step: StepRecord, call: CallRecord): boolean {
  if (step !== run.steps.at(-1)) return false;
  return call.started === undefined || call.threw !== undefined;
}

function wrongResult(what: string, call: CallRecord, { result }: Entry): string {
  if (call.started === undefined) return `The trace says that ${what} went well, but it never ran.`;
  if (call.result === undefined) return `The trace says that ${what} went well, but it did not.`;
  if (result === undefined) return `The entry for ${what} has no result.`;
  const differs = Object.keys(call.result).find(
    (name) => name !== 'message' && name !== 'receipt' && call.result?.[name] !== result[name],
  );
  if (differs === undefined) return `The entry for ${what} has the result of another call.`;
  const [truth, claim] = [call.result[differs], result[differs]].map((v) => JSON.stringify(v));
  return `${what} gave ${differs}: ${truth}, but its entry says ${claim ?? 'nothing of that'}.`;
}
