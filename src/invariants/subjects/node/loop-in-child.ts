import { Child } from '../../../host/child.ts';
import type { Bundle } from '../../../host/location.ts';
import { builtFile } from '../../../host/package.ts';
import type { Feature } from '../../loop/contract.ts';
import { type LoopCheckOptions, loopCheckSettings } from '../../loop/options.ts';
import type { Trial } from '../../loop/plan.ts';
import type { RunRecord } from '../../loop/record.ts';
import { searchLoop } from '../../loop/search.ts';
import { hungMessage } from '../../loop/simulate.ts';
import type { TryOptions } from '../../loop/subject.ts';
import { blankRecord } from '../../loop/world.ts';
import type { Report } from '../../search/report.ts';
import { type Loaded, loadInChild } from './load.ts';
import type { LoopRequest } from './loop-child.ts';

const ADVICE =
  'Export the loop like this: export default async function run({ policy, tools, maxSteps }) { ... }';

/** Checks the loop that a file exports, in a process of its own. */
export async function checkLoopFile(
  file: string,
  bundle: Bundle,
  options: LoopCheckOptions,
): Promise<Report> {
  let child: Child | undefined;

  function load(): Promise<Loaded> {
    child ??= new Child(builtFile('invariants', 'subjects', 'node', 'loop-child.js'));
    return loadInChild(child, file, bundle, ADVICE);
  }

  async function tryInChild(trial: Trial, how: TryOptions): Promise<RunRecord[]> {
    if (child === undefined) await load();
    // A little longer than the child waits, since it can tell more about a loop that only awaits.
    const waitMs = how.hangMs + 100;
    const request: LoopRequest = { trial, options: how };
    const reply = await (child as Child).ask<RunRecord[], RunRecord[]>(request, waitMs);
    if (reply.kind === 'answer') return reply.value;

    // `ask` has ended it.
    child = undefined;
    const message = reply.kind === 'hung' ? hungMessage(how.hangMs) : `${reply.message}.`;
    const runs = reply.partial ?? trial.slice(0, 1).map((plan) => blankRecord(plan));
    return runs.map((run) =>
      run === runs.at(-1) ? { ...run, ending: { kind: 'stuck', message } } : run,
    );
  }

  try {
    const { declares } = await load();
    const settings = loopCheckSettings({ ...options, declares: declares as Feature[] | undefined });
    return await searchLoop({ try: tryInChild, reload: load }, settings);
  } finally {
    child?.end();
  }
}
