import { Child } from '../../../host/child.ts';
import type { Bundle } from '../../../host/location.ts';
import { builtFile } from '../../../host/package.ts';
import type { Feature } from '../../loop/contract.ts';
import { type LoopCheckOptions, loopCheckSettings } from '../../loop/options.ts';
import type { Trial } from '../../loop/plan.ts';
import type { RunRecord } from '../../loop/record.ts';
import { searchLoop } from '../../loop/search.ts';
import { hungMessage } from '../../loop/simulate.ts';
import type { Subject, TryOptions } from '../../loop/subject.ts';
import { blankRecord } from '../../loop/world.ts';
import type { Report } from '../../search/report.ts';
import { loadInChild } from './load.ts';
import type { Loaded } from './loop-child.ts';

const ADVICE =
  'Export the loop like this: export default async function run({ policy, tools, maxSteps }) { ... }';

/** Checks the loop that a file exports, in a process of its own. */
export async function checkLoopFile(
  file: string,
  bundle: Bundle,
  options: LoopCheckOptions,
): Promise<Report> {
  const subject = new LoopInChild(file, bundle);
  try {
    const { declares } = await subject.load();
    const settings = loopCheckSettings({ ...options, declares: declares as Feature[] | undefined });
    return await searchLoop(subject, settings);
  } finally {
    subject.end();
  }
}

class LoopInChild implements Subject {
  readonly #file: string;
  readonly #bundle: Bundle;
  #child: Child | undefined;

  constructor(file: string, bundle: Bundle) {
    this.#file = file;
    this.#bundle = bundle;
  }

  async load(): Promise<Loaded> {
    this.#child ??= new Child(builtFile('invariants', 'subjects', 'node', 'loop-child.js'));
    return loadInChild<Loaded>(this.#child, this.#file, this.#bundle, ADVICE);
  }

  async reload(): Promise<void> {
    await this.load();
  }

  async try(trial: Trial, options: TryOptions): Promise<RunRecord[]> {
    if (this.#child === undefined) await this.load();
    const child = this.#child as Child;
    // A little longer than the child waits, since it can tell more about a loop that only awaits.
    const reply = await child.ask<RunRecord[], RunRecord[]>(
      { trial, options },
      options.hangMs + 100,
    );
    if (reply.kind === 'answer') return reply.value;

    this.end();
    const message = reply.kind === 'hung' ? hungMessage(options.hangMs) : `${reply.message}.`;
    const runs = reply.partial ?? trial.slice(0, 1).map((plan) => blankRecord(plan));
    return runs.map((run) =>
      run === runs.at(-1) ? { ...run, ending: { kind: 'stuck', message } } : run,
    );
  }

  end(): void {
    this.#child?.end();
    this.#child = undefined;
  }
}
