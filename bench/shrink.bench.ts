// How short a story each shrinker leaves. Both start from the same failing run, the first that
// fast-check finds, and both must keep the same invariant broken.
import fc from 'fast-check';
import { flawed } from '../chapters/12-capstone/loops.ts';
import type { AnyLoop } from '../src/invariants/loop/contract.ts';
import { coreInvariants } from '../src/invariants/loop/core.ts';
import type { Trial } from '../src/invariants/loop/plan.ts';
import type { RunRecord } from '../src/invariants/loop/record.ts';
import { simplerTrials } from '../src/invariants/loop/simpler.ts';
import { tellStory } from '../src/invariants/loop/story.ts';
import { inThisProcess } from '../src/invariants/loop/subject.ts';
import { trials } from '../src/invariants/loop/trials.ts';
import { type FailingCase, shrink } from '../src/invariants/search/shrink.ts';

const SEEDS = 20;
const lengths = { found: [] as number[], 'fast-check': [] as number[], looplab: [] as number[] };

async function compare(loop: AnyLoop, seed: number): Promise<void> {
  const subject = inThisProcess(loop);
  const failures: FailingCase<Trial, RunRecord[]>[] = [];
  let suspects = coreInvariants;

  async function stillFails(trial: Trial): Promise<RunRecord[] | undefined> {
    const runs = await subject.try(trial, { features: [], hangMs: 3_000 });
    const broken = suspects.find(({ violation }) => runs.some(violation));
    if (broken) suspects = [broken];
    return broken && runs;
  }
  const holds = async (tried: Trial): Promise<boolean> => {
    const seen = await stillFails(tried);
    if (seen) failures.push({ tried, seen });
    return seen === undefined;
  };
  await fc.check(fc.asyncProperty(trials([]), holds), { seed, numRuns: 2_000 });

  const [first, last] = [failures[0], failures.at(-1)];
  if (!first || !last) throw new Error(`no failure was found with seed ${seed}`);
  const ours = await shrink(first, { simpler: ({ tried }) => simplerTrials(tried), stillFails });
  lengths.found.push(tellStory(first.seen).length);
  lengths['fast-check'].push(tellStory(last.seen).length);
  lengths.looplab.push(tellStory(ours.seen).length);
}

const loops: AnyLoop[] = Object.values(flawed);
for (const loop of loops) for (let seed = 1; seed <= SEEDS; seed++) await compare(loop, seed);

console.log(`\nLines in a story, over ${loops.length} flawed loops and ${SEEDS} seeds each`);
for (const [name, all] of Object.entries(lengths)) {
  const mean = all.reduce((sum, length) => sum + length) / all.length;
  console.log(`  ${name.padEnd(12)}mean ${mean.toFixed(1)}, longest ${Math.max(...all)}`);
}
