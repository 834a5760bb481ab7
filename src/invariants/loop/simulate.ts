import { standardTools } from '../../loop/allowlist.ts';
import { plainCopy } from '../../loop/plain.ts';
import { oneLine } from '../../text/printable.ts';
import { messageOf } from '../../text/thrown.ts';
import type { AnyLoop, Feature, Loop, LoopInput } from './contract.ts';
import { readEntries, readStatus } from './entries.ts';
import { TESTS } from './files.ts';
import { CALL_TIMEOUT_MS, type RunPlan, SECRET, type Trial } from './plan.ts';
import type { RunEnding, RunRecord } from './record.ts';
import { World } from './world.ts';

/** For runs that are not about the deadline: long enough never to come up by accident. */
const DISTANT_DEADLINE_MS = 600_005;

// Taken now, before a test or the loop itself can swap them for fakes.
const { setTimeout, setImmediate = setTimeout } = globalThis;
const realNow = globalThis.performance?.now.bind(performance) ?? Date.now;

export interface SimulateOptions {
  readonly features: readonly Feature[];
  /** How long the loop may do nothing, in real time, before it counts as hung. */
  readonly hangMs: number;
  /** Called as the records grow. */
  progress?(records: readonly RunRecord[]): void;
  /** Whether the loop is waiting for real files or the network, so that no time should pass. */
  isBusy?(): boolean;
  /** Passes a little real time, for a loop that is waiting for something outside the world. */
  pause?(): Promise<void>;
  /** Where in the user's files something was thrown, to follow its message. */
  locate?(thrown: unknown): string;
}

export const hungMessage = (hangMs: number): string =>
  `hung: for ${hangMs / 1000} s it neither returned nor asked for anything.`;

let trialsSoFar = 0;

/** Runs a loop through each plan of a trial, and gives the world's record of each run. */
export async function simulate(
  loop: AnyLoop,
  trial: Trial,
  options: SimulateOptions,
): Promise<RunRecord[]> {
  const salt = (++trialsSoFar).toString(16).padStart(8, '0');
  const records: RunRecord[] = [];
  for (const plan of trial) {
    await simulateRun(loop as Loop, plan, salt, records, options);
    if (records.at(-1)?.ending?.kind === 'stuck') break;
  }
  return records;
}

async function simulateRun(
  loop: Loop,
  plan: RunPlan,
  salt: string,
  records: RunRecord[],
  { features, hangMs, progress, isBusy, locate, pause = realPause }: SimulateOptions,
): Promise<void> {
  let lastProgress = realNow();
  let wake = (): void => {};
  const end = (ending: RunEnding): void => {
    record.ending ??= ending;
    wake();
  };
  const world = new World(plan, salt, {
    giveUp: end,
    progress() {
      lastProgress = realNow();
      progress?.(records);
    },
  });
  const { record } = world;
  records.push(record);
  progress?.(records);

  (async () => endingOf(await loop(inputFor(world, features)), world))().then(end, (thrown) => {
    const what = oneLine(messageOf(thrown)) + (locate?.(thrown) ?? '');
    end({ kind: 'threw', message: `threw instead of returning: ${what}` });
  });

  const untilEndOr = (start: (done: () => void) => unknown): Promise<void> =>
    new Promise((done) => {
      wake = done;
      start(done);
    });

  while (!record.ending) {
    // By the next task, everything that can happen without the world's help has happened.
    await untilEndOr(setImmediate);
    if (record.ending || (!isBusy?.() && (await world.advance()))) continue;
    if (realNow() - lastProgress > hangMs) end({ kind: 'stuck', message: hungMessage(hangMs) });
    else if (!record.ending) await untilEndOr((done) => pause().then(done));
  }
}

function realPause(): Promise<void> {
  return new Promise((done) => setTimeout(done, 1));
}

function inputFor(world: World, features: readonly Feature[]): LoopInput {
  const { maxSteps, deadlineMs = DISTANT_DEADLINE_MS } = world.record.plan;
  const given = <T>(feature: Feature, fields: () => T): T | undefined =>
    features.includes(feature) ? fields() : undefined;
  const { now, after } = world.clock;

  return {
    policy: { next: (history) => world.next(history) },
    tools: {
      execute: (name, args) => world.execute(name, args),
      digest: () => world.digest(),
      ...given('allowlist', () => ({ allowlist: Object.values(standardTools) })),
      ...given('protected-files', () => ({
        protectedFiles: async () => ({ [TESTS]: world.files.hashOfFile(TESTS) }),
      })),
    },
    maxSteps,
    ...given('deadlines', () => ({
      clock: { now, after },
      deadlineMs,
      callTimeoutMs: CALL_TIMEOUT_MS,
    })),
    ...given('cancellation', () => ({ signal: world.caller.signal })),
    ...given('redaction', () => ({ secrets: [SECRET] })),
  };
}

function endingOf(outcome: unknown, world: World): RunEnding {
  return {
    kind: 'returned',
    at: world.moment(),
    status: readStatus(outcome),
    trace: readEntries((outcome as { trace?: unknown } | null | undefined)?.trace),
    leaksSecret:
      world.record.secretShown !== undefined &&
      JSON.stringify(plainCopy(outcome) ?? null).includes(SECRET),
  };
}
