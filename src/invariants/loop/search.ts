import type { Invariant } from '../search/invariant.ts';
import { type InvariantResult, type Report, reportOf } from '../search/report.ts';
import { sample } from '../search/sample.ts';
import { Tally } from '../search/tally.ts';
import { FEATURES } from './contract.ts';
import { coreInvariants } from './core.ts';
import { counterexampleFor, type FailingTrial, isStuck } from './counterexample.ts';
import { declaredInvariants } from './declared.ts';
import { coverageNotes, everyPlan } from './exhaustive.ts';
import type { LoopCheckSettings } from './options.ts';
import { type Trial, turnCount } from './plan.ts';
import type { RunRecord } from './record.ts';
import type { Subject } from './subject.ts';
import { trials } from './trials.ts';

/** How many trials are kept, to find the one that left a loop in a bad state. */
const MEMORY = 64;
const SHORT_HANG_MS = 300;

const STOPPED_EARLY =
  'The search stopped at the first run that never returned, so the rest is inconclusive.';

/** Tries a loop on many trials, and judges every invariant on each of them. */
export async function searchLoop(subject: Subject, settings: LoopCheckSettings): Promise<Report> {
  const { seed, exhaustive, hangMs, only } = settings;
  const features = exhaustive === undefined ? settings.declares : [];
  const invariants: Invariant<RunRecord>[] = [
    ...coreInvariants,
    ...features.flatMap((feature) => declaredInvariants[feature]),
  ];
  const tallies = invariants
    .filter(({ id }) => only?.includes(id) ?? true)
    .map((invariant) => new Tally<RunRecord, FailingTrial>(invariant));

  let earlier: Trial[] = [];
  let runs = 0;
  let finished = true;

  async function attempt(tried: Trial): Promise<RunRecord[]> {
    const seen = await subject.try(tried, { features, hangMs });
    for (const tally of tallies) tally.add({ tried, seen, earlier }, seen);
    earlier = [...earlier.slice(1 - MEMORY), tried];
    finished = !isStuck(seen);
    runs += 1;
    settings.onProgress?.(runs);
    return seen;
  }

  if (exhaustive === undefined) {
    for (const trial of sample(trials(features), { seed, runs: settings.runs, size: turnCount })) {
      if (finished) await attempt(trial);
      else break;
    }
  } else {
    const plans = everyPlan(exhaustive);
    for (let plan = plans.next(0); finished && !plan.done; ) {
      const [record] = await attempt([plan.value]);
      plan = plans.next(record?.steps.length ?? 0);
    }
  }

  // Once the loop is known to hang, shrinking is likely to meet more hangs, so it waits less.
  const shrinking = { features, hangMs: finished ? hangMs : Math.min(hangMs, SHORT_HANG_MS) };
  const results: InvariantResult[] = [];
  for (const tally of tallies) {
    const counterexample =
      tally.broken && (await counterexampleFor(tally.invariant, tally.broken, subject, shrinking));
    results.push(tally.result(finished, counterexample));
  }
  return reportOf(seed, results, finished ? notesFor(settings, runs) : [STOPPED_EARLY]);
}

function notesFor({ exhaustive, declares, only }: LoopCheckSettings, runs: number): string[] {
  if (exhaustive !== undefined) return coverageNotes(exhaustive, runs);
  const undeclared = FEATURES.filter((feature) => !declares.includes(feature));
  return undeclared.length === 0 || only
    ? []
    : [`Not declared, so not checked: ${undeclared.join(', ')}.`];
}
