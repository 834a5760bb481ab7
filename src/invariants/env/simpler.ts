import { withoutStretches } from '../search/shrink.ts';
import type { Episode, Script } from './script.ts';

/** Scripts that are each a little simpler than this one, the boldest first. */
export function* simplerScripts(script: Script): Generator<Script> {
  const { episodes } = script;
  for (const fewer of withoutStretches(episodes)) {
    if (fewer.length > 0) yield { ...script, episodes: fewer };
  }
  for (const simplify of [coarseEdits, fineEdits]) {
    for (const [index, episode] of episodes.entries()) {
      for (const simpler of simplify(episode)) {
        yield { ...script, episodes: episodes.with(index, simpler) };
      }
    }
  }
}

function* coarseEdits(episode: Episode): Generator<Episode> {
  const { actions, seed, form } = episode;
  if (actions.length > 0) yield { ...episode, actions: [] };
  // A walk that got somewhere can nearly always get there straight.
  const runs = runsOf(actions);
  const used = [...new Set(actions)];
  for (const choice of used.length > 1 ? used.slice(0, 4) : []) {
    yield { ...episode, actions: actions.map(() => choice) };
  }
  if (runs.length > used.length) yield { ...episode, actions: actions.toSorted((a, b) => a - b) };
  for (const kept of lengthsBelow(actions.length))
    yield { ...episode, actions: actions.slice(0, kept) };
  // Towards 1 and not 0, so that a 0 in the end result means that it takes a 0.
  if (seed !== 1) yield { ...episode, seed: 1 };
  if (form !== 'object') yield { ...episode, form: 'object' };
}

/** Works on runs of one action, because every cut within such a run gives the same list. */
function* fineEdits(episode: Episode): Generator<Episode> {
  const runs = runsOf(episode.actions);
  const from = (changed: number[][]): Episode => ({ ...episode, actions: changed.flat() });
  for (const fewer of withoutStretches(runs)) yield from(fewer);
  for (const [index, run] of runs.entries()) {
    for (const kept of lengthsBelow(run.length)) yield from(runs.with(index, run.slice(0, kept)));
    const lower = [0, 1].filter((choice) => choice < (run[0] as number));
    for (const choice of lower) yield from(runs.with(index, Array(run.length).fill(choice)));
  }
}

/** Half of `length`, three quarters, and so on up to one less: a binary search. */
function* lengthsBelow(length: number): Generator<number> {
  for (let cut = length >> 1; cut > 0; cut >>= 1) yield length - cut;
}

export function runsOf<T>(items: readonly T[], isSame = (a: T, b: T): boolean => a === b): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && isSame(run[0] as T, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
