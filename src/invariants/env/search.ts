import { requireOneOf } from '../../gym/require.ts';
import { count } from '../../text/words.ts';
import { type InvariantResult, type Report, reportOf } from '../report.ts';
import { Tally } from '../tally.ts';
import { alwaysReturns, apiInvariants } from './api.ts';
import { counterexampleFor, type EnvCounterexample, type Find, isStuck } from './counterexample.ts';
import { addEpisodes, coverageNote, type EpisodeCounts } from './coverage.ts';
import type { EnvInvariant, Findings } from './invariant.ts';
import { isolationInvariants } from './isolation.ts';
import type { EnvCheckSettings } from './options.ts';
import { followsTheRules, modelFor } from './rules.ts';
import type { EnvSubject, Play, Script, Transcript } from './script.ts';
import { LONGEST, marathons, scriptsFor } from './scripts.ts';
import { seedingInvariants } from './seeding.ts';

export interface EnvReport extends Report {
  readonly invariants: readonly (InvariantResult & { counterexample?: EnvCounterexample })[];
  readonly episodes: Readonly<EpisodeCounts>;
}

/** The first look: whether it can be made at all, what its spaces are, and whether it has an rng. */
const OPENING: Script = {
  episodes: [{ seed: 1, form: 'options', actions: [] }],
  chance: 0,
  probe: true,
};

/** Tries an environment on many scripts, and judges every invariant on each of them. */
export async function searchEnv(
  subject: EnvSubject,
  settings: EnvCheckSettings,
): Promise<EnvReport> {
  const { seed, hangMs } = settings;
  const deadline = Date.now() + settings.patienceMs;
  const opening = await subject.play(OPENING, { hangMs, careful: false });
  const tallies = new Map(
    invariantsFor(opening, settings).map((one) => [one, new Tally<Findings, Find>(one)]),
  );
  const episodes: EpisodeCounts = { played: 0, terminated: 0, truncated: 0, steps: 0 };
  const notes: string[] = [];
  let stuck = false;
  let runs = 0;

  async function attempt(tried: Script, known: readonly Transcript[] = []): Promise<void> {
    // Experiments overlap, so each different script is played once.
    const plays = new Map(known.map((played) => [keyOf(played.script), played]));
    const play: Play = async (script) => {
      const key = keyOf(script);
      const played =
        plays.get(key) ??
        (stuck ? { script, calls: [] } : await subject.play(script, { hangMs, careful: false }));
      plays.set(key, played);
      stuck ||= isStuck(played);
      return played;
    };
    addEpisodes(episodes, await play(tried));
    for (const [invariant, tally] of tallies) {
      if (tally.broken || invariant === alwaysReturns) continue;
      const seen = await invariant.experiment(tried, play);
      tally.add({ tried, seen }, [seen]);
    }
    // Last, because a failure in any experiment counts.
    const failed = [...plays.values()].find(({ failure }) => failure) ?? (await play(tried));
    tallies.get(alwaysReturns)?.add({ tried: failed.script, seen: [failed] }, [[failed]]);
    settings.onProgress?.(++runs);
  }

  function* scripts(choices: number): Generator<Script> {
    yield* scriptsFor(choices, seed, settings.runs);
    // The goal may just be far away. A search that was asked to be short stays short.
    for (const script of settings.runs >= 100 ? marathons(choices, LONGEST, seed) : []) {
      if (episodes.terminated === 0) yield script;
    }
  }

  const choices = isStuck(opening) ? 0 : playableChoices(opening);
  if (choices === 0) await attempt(OPENING, [opening]);
  for (const script of choices === 0 ? [] : scripts(choices)) {
    if (stuck || [...tallies.values()].every(({ broken }) => broken)) break;
    if (runs > 0 && Date.now() > deadline) {
      notes.push(
        `It is slow, so the search stopped after ${count(runs, 'run')}, the shortest ones. Ask for a number of runs to search further.`,
      );
      break;
    }
    await attempt(script);
  }

  const results: InvariantResult[] = [];
  for (const [invariant, tally] of tallies) {
    const result = tally.result(
      !stuck,
      tally.broken && (await counterexampleFor(invariant, tally.broken, subject, hangMs)),
    );
    const isMoot = result.exercised === 0 && invariant.otherwise && episodes.steps > 0 && !stuck;
    if (isMoot) notes.push(`${invariant.id} was not judged. ${invariant.otherwise}`);
    else results.push(result);
  }
  if (stuck)
    notes.push(
      'The search stopped at the first call that never returned, so the rest is inconclusive.',
    );
  else if (episodes.steps > 0) notes.unshift(coverageNote(episodes));
  return { ...reportOf(seed, results, notes), episodes } as EnvReport;
}

function keyOf({ episodes, chance, neighbour, probe }: Script): string {
  return JSON.stringify([
    chance,
    neighbour,
    probe,
    episodes.map((one) => [one.seed, one.form, one.actions]),
  ]);
}

function playableChoices({ description }: Transcript): number {
  return description?.lacks.length === 0 ? description.choices : 0;
}

function invariantsFor(
  opening: Transcript,
  { rules, maxEpisodeSteps, only }: EnvCheckSettings,
): EnvInvariant[] {
  const { description, calls } = opening;
  const model = rules && description?.lacks.length === 0 && modelFor(rules, description);
  const all = [
    ...apiInvariants,
    ...isolationInvariants,
    ...seedingInvariants(calls[0]?.draws !== undefined),
    ...(model ? [followsTheRules(model, maxEpisodeSteps)] : []),
  ];
  const ids = all.map(({ id }) => id);
  const chosen = [only ?? ids].flat().map((id) => requireOneOf('Each id in only', id, ids));
  return all.filter(({ id }) => chosen.includes(id));
}
