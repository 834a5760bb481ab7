// Plays a list of calls on a vector of corridors, and shows where two such plays part.
import { make, SyncVectorEnv, type VectorEnv } from 'looplab/gym';

/** A number stands for `reset(seed)`, and a list for `step(actions)`. */
export type Call = number | readonly number[];

/** What one corridor answered to one call. A reset gives only an observation. */
export interface Answer {
  readonly observation?: unknown;
  readonly reward?: unknown;
  readonly terminated?: unknown;
  readonly truncated?: unknown;
  readonly finalObservation?: unknown;
}

/** By call, and then by corridor. */
export type Play = readonly (readonly Answer[])[];

export interface Rules {
  readonly count: number;
  readonly length: number;
  readonly limit: number;
  readonly slip: number;
}

/** The version that we trust. */
export function slowVector({ count, length, limit, slip }: Rules): VectorEnv<number, number> {
  const corridor = () => make('Corridor-v0', { length, slip, maxEpisodeSteps: limit });
  return new SyncVectorEnv(Array(count).fill(corridor));
}

type Playable = Pick<VectorEnv<number, number>, 'reset' | 'step'>;

/** It copies each answer at once, because a batch writes the next one over it. */
export function play(envs: Playable, calls: readonly Call[]): Play {
  return calls.map((call) => {
    if (typeof call === 'number') {
      return Array.from(envs.reset({ seed: call })[0], (observation) => ({ observation }));
    }
    const [observations, rewards, terminations, truncations, info] = envs.step(call);
    const finals = info.final_obs as ArrayLike<number> | undefined;
    return Array.from(observations, (observation, i) => {
      const [terminated, truncated] = [Boolean(terminations[i]), Boolean(truncations[i])];
      const final = finals && (terminated || truncated) && { finalObservation: finals[i] };
      return { observation, reward: rewards[i], terminated, truncated, ...final };
    });
  });
}

export interface Difference {
  readonly call: number;
  readonly corridor: number;
  readonly field: keyof Answer;
}

/** The first thing in `wanted` that `got` does not match. */
export function firstDifference(wanted: Play, got: Play): Difference | undefined {
  for (const [call, answers] of wanted.entries()) {
    for (const [corridor, answer] of answers.entries()) {
      const fields = Object.keys(answer) as (keyof Answer)[];
      const field = fields.find((key) => got[call]?.[corridor]?.[key] !== answer[key]);
      if (field) return { call, corridor, field };
    }
  }
  return undefined;
}

const WIDEST_PICTURE = 12;
const MOST_ROWS = 12;

/** `.A.G` is a corridor of four cells, with the agent in cell 1. */
export function picture(cell: unknown, length: number): string {
  const floor: string[] = [...'.'.repeat(length - 1), 'G'];
  const fits = typeof cell === 'number' && cell in floor && length <= WIDEST_PICTURE;
  return fits ? floor.with(cell, 'A').join('') : `cell ${cell}`;
}

export function inWords(answer: Answer | undefined, length: number): string {
  if (answer === undefined) return 'nothing';
  const { observation, reward, terminated, truncated, finalObservation } = answer;
  return [
    picture(observation, length),
    reward !== undefined && String(reward).padStart(4),
    terminated && 'terminated',
    truncated && 'truncated',
    finalObservation !== undefined && `final ${finalObservation}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Rows of cells, as lines whose columns line up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}

/** The walk of the first corridor that differs, up to where it does. */
export function drawDifference(
  { length, calls }: { readonly length: number; readonly calls: readonly Call[] },
  wanted: Play,
  got: Play,
  headings = ['expected', 'got'],
): string[] {
  const at = firstDifference(wanted, got);
  if (at === undefined) return [];
  const rows = calls
    .slice(0, at.call + 1)
    .map((call, index) => [
      `${index + 1} ${typeof call === 'number' ? 'reset' : call[at.corridor] ? 'right' : 'left'}`,
      inWords(wanted[index]?.[at.corridor], length),
      inWords(got[index]?.[at.corridor], length),
      index === at.call ? '<-' : '',
    ]);
  const shown = rows.length > MOST_ROWS ? [['…'], ...rows.slice(-MOST_ROWS)] : rows;
  return table([[`corridor ${at.corridor}`, ...headings], ...shown]);
}
