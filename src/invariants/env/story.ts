import { count, grouped } from '../../text/words.ts';
import { nameOfCall } from './failure.ts';
import { isStep, outcomeOf, type Transcripts } from './invariant.ts';
import { languageOf } from './language.ts';
import { type Call, isStuck, type Transcript } from './script.ts';
import { runsOf } from './simpler.ts';

const MOST_LINES = 24;
/** A longer call does not push the results of all the others out of sight. */
const WIDEST_COLUMN = 60;

/** The calls that were made and what they gave. Of a long series of plays, the first two. */
export function tellStory(findings: Transcripts): string[] {
  const [first, second] = findings;
  if (first === undefined) return [];
  if (second === undefined && !first.script.neighbour) return linesOf(first);
  return findings.slice(0, 2).flatMap((played, index) => {
    const company = played.script.neighbour ? ', while a second one takes each step first' : '';
    const title = `${index === 0 ? 'One' : 'Another'} new instance${company}:`;
    return [title, ...linesOf(played).map((line) => `  ${line}`)];
  });
}

function linesOf(played: Transcript): string[] {
  const { calls, failure } = played;
  const { rng, threw } = languageOf(played);
  const isRepeat = (a: Call, b: Call): boolean => isStep(a) && isStep(b) && a.input === b.input;
  const rows = runsOf(calls, isRepeat).flatMap((run) =>
    // The last step of a run stands alone, because that is where something happens.
    run.length > 3
      ? [rowFor(run.slice(0, -1), rng), rowFor(run.slice(-1), rng)]
      : run.map((call) => rowFor([call], rng)),
  );
  if (failure) rows.push([nameOfCall(failure.during), isStuck(played) ? 'never returned' : threw]);

  const fitting = rows.filter(([call]) => call.length <= WIDEST_COLUMN);
  const width = fitting.reduce((widest, [call]) => Math.max(widest, call.length), 0);
  const lines = rows.map(([call, result]) => `${call.padEnd(width)}  →  ${result}`);
  const hidden = lines.length - MOST_LINES;
  return hidden > 1
    ? lines.toSpliced(MOST_LINES / 2, hidden, `… ${count(hidden, 'more line')}`)
    : lines;
}

function rowFor(run: readonly Call[], rng: string): [call: string, result: string] {
  const last = run.at(-1) as Call;
  const times = run.length > 1 ? ` × ${grouped(run.length)}` : '';
  const draws =
    last.draws === undefined ? '' : `; ${rng} gives ${last.draws.replace(/(\.\d{4})\d+/g, '$1')}`;
  return [`${last.method}(${last.input})${times}`, `${outcomeOf(last)}${draws}`];
}
