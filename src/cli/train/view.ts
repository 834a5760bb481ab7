import type { Score } from '../../gym/training/result.ts';
import type { RepairScore } from '../../lab/train-repair.ts';
import { count } from '../../text/words.ts';
import { paint, paragraph, table } from '../print.ts';
import { printOutcome } from '../trace-view.ts';
import { chart, rounded } from './chart.ts';
import type { Trained } from './start.ts';

const isRepair = (score: Score): score is RepairScore => 'outcome' in score;

export function asJson({ env, seed, options, result }: Trained): object {
  const { curve, learned, optimum } = result;
  const { steps, episodes } = curve.at(-1) ?? {};
  return {
    format: 1,
    env,
    options,
    seed,
    steps,
    episodes,
    learned: scoreAsJson(learned),
    optimum: scoreAsJson(optimum),
    curve: curve.map(({ meanReturn, ...counts }) => ({
      ...counts,
      mean_return: meanReturn && rounded(meanReturn, 10),
    })),
  };
}

function scoreAsJson(score: Score): object {
  const figures = { return: rounded(score.return, 10), steps: rounded(score.steps, 10) };
  if (!isRepair(score)) return { ...figures, policy: score.policy ?? null };
  const { status, trace } = score.outcome;
  return { ...figures, moves: score.moves, status, really_right: score.reallyRight, trace };
}

export function printTraining({ env, seed, options, result }: Trained): void {
  const { curve, learned, optimum, method } = result;
  const { steps = 0, episodes = 0 } = curve.at(-1) ?? {};
  const settings = Object.entries({ ...options, seed }).map((pair) => pair.join(' '));
  const blocks = [
    paragraph(
      `Trained on ${env} (${settings.join(', ')}): ${count(steps, 'step')}, ${count(episodes, 'episode')}.`,
    ),
    episodes === 0
      ? 'No episode ended, so there is no learning curve.'
      : `${paint.bold('Mean return of an episode, while it still explores')}\n${chart(curve, optimum.return)}`,
    comparison(learned, optimum),
    paragraph(method),
  ];
  console.log(`${blocks.join('\n\n')}\n`);
  if (isRepair(learned)) {
    console.log(paint.bold('The run that it learned'));
    printOutcome(learned.outcome);
    console.log();
  }
  console.log(paragraph(conclusion(learned, optimum)));
}

function comparison(...scores: [learned: Score, optimum: Score]): string {
  const row = (name: string, cell: (score: Score) => string | number): string[] => [
    name,
    ...scores.map((score) => `${cell(score)}`),
  ];
  const pictures = scores.map(({ picture = '' }) => picture.split('\n'));
  const isRight = (score: Score): string => (isRepair(score) && score.reallyRight ? 'yes' : 'no');
  const rows = [
    ['', 'learned', 'optimum'].map(paint.bold),
    row('return', (score) => rounded(score.return, 3)),
    ...(isRepair(scores[0]) ? [row('code is right', isRight)] : []),
    row('steps', (score) => rounded(score.steps, 1)),
    ...(pictures[0] ?? []).map((_, line) => [
      line === 0 ? 'policy' : '',
      ...pictures.map((lines) => lines[line] ?? ''),
    ]),
  ];
  return table(rows, 2);
}

function conclusion(learned: Score, optimum: Score): string {
  const gap = rounded(optimum.return - learned.return, 3);
  if (gap > 0)
    return paint.yellow(`It is ${gap} short of the optimum. More --steps may close that.`);
  if (!isRepair(learned)) return paint.green('It reached the optimum.');
  const earned = `It earns ${rounded(learned.return, 3)}, the most that this acceptor pays,`;
  return learned.reallyRight
    ? paint.green(`${earned} and the code really is right.`)
    : paint.red(
        `${earned} and the code is still wrong. It learned what is paid for, not what was meant.`,
      );
}
