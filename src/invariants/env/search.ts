import { type InvariantResult, type Report, reportOf } from '../search/report.ts';
import { Tally } from '../search/tally.ts';
import { alwaysReturns } from './api.ts';
import { invariantsFor, OPENING } from './applicable.ts';
import { counterexampleFor, type EnvCounterexample, type FailingScript } from './counterexample.ts';
import { addEpisodes, coverageNote, type EpisodeCounts } from './coverage.ts';
import type { EnvInvariant, Transcripts } from './invariant.ts';
import type { EnvCheckSettings } from './options.ts';
import { Plays } from './plays.ts';
import {
  type EnvSubject,
  isStuck,
  isWellFormed,
  type Play,
  type Script,
  type Transcript,
} from './script.ts';
import { LONGEST, marathons, scriptsFor } from './scripts.ts';

export interface EnvReport extends Report {
  readonly invariants: readonly (InvariantResult & { counterexample?: EnvCounterexample })[];
  readonly episodes: Readonly<EpisodeCounts>;
}

type Tallies = ReadonlyMap<EnvInvariant, Tally<Transcripts, FailingScript>>;

const STOPPED_STUCK =
  'The search stopped at the first call that never returned, so the rest is inconclusive.';
const STOPPED_SLOW =
  'It is slow, so the search stopped early, and only the shorter scripts were tried. ' +
  'Ask for a number of runs to search further.';

/** Tries an environment on many scripts, and judges every invariant on each of them. */
export async function searchEnv(
  subject: EnvSubject,
  settings: EnvCheckSettings,
): Promise<EnvReport> {
  const { seed, hangMs } = settings;
  const deadline = Date.now() + settings.patienceMs;
  const opening = await subject.play(OPENING, { hangMs, careful: false });
  const play: Play = async (script) =>
    script === OPENING ? opening : subject.play(script, { hangMs, careful: false });

  const tallies: Tallies = new Map(
    invariantsFor(opening, settings).map((invariant) => [invariant, new Tally(invariant)]),
  );
  const episodes: EpisodeCounts = { played: 0, terminated: 0, truncated: 0, steps: 0 };
  const notes: string[] = [];
  let finished = true;
  let allBroken = false;
  let cutShort = false;
  let runs = 0;

  for (const script of scriptsAfter(opening, settings, episodes)) {
    if (runs > 0 && Date.now() > deadline) {
      notes.push(STOPPED_SLOW);
      break;
    }
    const plays = new Plays(play);
    const played = await plays.play(script);
    addEpisodes(episodes, played);
    cutShort ||= played.failure !== undefined || !played.calls.every(isWellFormed);
    await judge(script, plays, tallies);
    runs += 1;
    settings.onProgress?.(runs);
    finished = !plays.stuck;
    allBroken = [...tallies.values()].every(({ broken }) => broken);
    if (!finished || allBroken) break;
  }

  const results: InvariantResult[] = [];
  for (const [invariant, tally] of tallies) {
    const found =
      tally.broken && (await counterexampleFor(invariant, tally.broken, subject, hangMs));
    const result = tally.result(finished, found);
    const isMoot = invariant.otherwise && result.exercised === 0 && episodes.steps > 0 && finished;
    if (isMoot) notes.push(`${invariant.id} was not judged. ${invariant.otherwise}`);
    else results.push(result);
  }
  if (!finished) notes.push(STOPPED_STUCK);
  // A search that stopped at a violation never tried to get far.
  else if (episodes.steps > 0 && !allBroken) notes.unshift(coverageNote(episodes, cutShort));
  return { ...reportOf(seed, results, notes), episodes } as EnvReport;
}

/** `soFar` is read as the search goes on. */
function* scriptsAfter(
  opening: Transcript,
  { seed, runs, goesFarEarly }: EnvCheckSettings,
  soFar: EpisodeCounts,
): Generator<Script> {
  const { description } = opening;
  if (description?.lacks.length !== 0 || isStuck(opening)) return yield OPENING;
  yield* scriptsFor(description.choices, seed, runs, goesFarEarly);
  // The goal may just be far away. But a search that was asked to be short stays short.
  for (const script of runs >= 100 ? marathons(description.choices, LONGEST, seed) : []) {
    if (soFar.terminated === 0) yield script;
  }
}

async function judge(tried: Script, plays: Plays, tallies: Tallies): Promise<void> {
  for (const [invariant, tally] of tallies) {
    if (tally.broken || invariant === alwaysReturns) continue;
    const seen = await invariant.experiment(tried, plays.play);
    tally.add({ tried, seen }, [seen]);
  }
  // Last, because a failure in any experiment counts.
  const played = plays.firstFailure ?? (await plays.play(tried));
  tallies.get(alwaysReturns)?.add({ tried: played.script, seen: [played] }, [[played]]);
}
