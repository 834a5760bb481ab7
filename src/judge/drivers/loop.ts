// Runs inside the sandbox. The world here is only there to answer the loop. Its record is thrown
// away, since the loop could have tampered with it. What goes out is a log of what the loop asked.
import type { Loop } from '../../invariants/loop/contract.ts';
import { readArguments, readEntries, readStatus } from '../../invariants/loop/entries.ts';
import type { RunPlan, Trial } from '../../invariants/loop/plan.ts';
import { play } from '../../invariants/loop/play.ts';
import type { Entry } from '../../invariants/loop/record.ts';
import { messageOf } from '../../text/thrown.ts';
import type { LoggedRequest, RunLog } from '../kinds/loop-replay.ts';

export interface LoopTask {
  readonly trial: Trial;
  readonly salt: string;
  /** Let the loop's throw out, so that the sandbox can say which line it came from. */
  readonly rethrow?: boolean;
}

export async function drive(learner: { default: Loop }, task: LoopTask): Promise<RunLog[]> {
  const logs: RunLog[] = [];
  for (const plan of task.trial) logs.push(await logRun(learner.default, plan, task));
  return logs;
}

async function logRun(loop: Loop, plan: RunPlan, { salt, rethrow }: LoopTask): Promise<RunLog> {
  const requests: LoggedRequest[] = [];
  const changeIn = historyChanges();
  let end: RunLog['end'];

  await play(plan, salt, async (world) => {
    const next = (history: unknown) => {
      requests.push({ kind: 'next', history: changeIn(history) });
      return world.next([]);
    };
    const execute = (name: unknown, args: unknown) => {
      requests.push({ kind: 'execute', name: String(name), args: readArguments(args) });
      return world.execute(name, args);
    };
    const digest = () => {
      requests.push({ kind: 'digest' });
      return world.digest();
    };
    try {
      const { maxSteps } = plan;
      const outcome = await loop({ policy: { next }, tools: { execute, digest }, maxSteps });
      end = { kind: 'returned', status: readStatus(outcome), trace: readEntries(outcome?.trace) };
    } catch (thrown) {
      if (rethrow) throw thrown;
      end = { kind: 'threw', message: messageOf(thrown) };
    }
    return undefined;
  });
  return { requests, end };
}

/** Logs each history as a change to the one before. Whole copies would grow with the square. */
function historyChanges(): (history: unknown) => { kept: number; added: Entry[] } | undefined {
  let known: Entry[] = [];
  return (history) => {
    if (!Array.isArray(history)) return undefined;
    let kept = 0;
    for (const { name, result } of known) {
      const now = history[kept];
      let isSame = kept < history.length && now?.decision?.name === name;
      if (result === undefined) isSame &&= now?.result === undefined;
      for (const field in result) isSame &&= now?.result?.[field] === result[field];
      if (!isSame) break;
      kept += 1;
    }
    const added = readEntries(history.slice(kept)) ?? [];
    known = known.slice(0, kept).concat(added);
    return { kept, added };
  };
}
