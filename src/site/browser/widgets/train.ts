import { html, render, type TemplateResult } from 'lit-html';
import { grouped } from '../../../text/words.ts';
import { choice, named, pause } from '../fields.ts';
import { chartView, decimal } from './chart.ts';
import { CorridorTraining, LENGTH } from './corridor-training.ts';

const FRAMES = 200;
const FRAME_MS = 40;

export function start(stage: HTMLElement): void {
  let slip = '0';
  let seed = 1;
  let training = new CorridorTraining(0, seed);
  /** The training that is going on, if any. Replacing it stops that one. */
  let going: object | undefined;

  async function trainOrPause(): Promise<void> {
    if (training.curve.isComplete) restart(slip, seed + 1);
    const mine = {};
    going = going ? undefined : mine;
    while (going === mine) {
      training.advance(training.budget / FRAMES);
      if (training.curve.isComplete) going = undefined;
      draw();
      await pause(FRAME_MS);
    }
    draw();
  }

  function restart(newSlip: string, newSeed: number): void {
    [slip, seed, going] = [newSlip, newSeed, undefined];
    training = new CorridorTraining(Number(slip), seed);
    draw();
  }

  function nudge(): void {
    going = undefined;
    training.advance(50);
    draw();
  }

  function draw(): void {
    const { curve, steps, budget, exploration } = training;
    const words = going ? 'Pause' : curve.isComplete ? 'Train with a new seed' : 'Train';
    const view = html`<div class="controls">
        <button type="button" class="primary" data-first @click=${trainOrPause}>${words}</button>
        <button type="button" aria-disabled=${curve.isComplete} @click=${nudge}>50 steps</button>
        <button type="button" @click=${() => restart(slip, seed)}>Forget</button>
        ${choice('Chance of a slip', named(['0', '0.2']), slip, (next) => restart(next, seed))}
      </div>
      <p class="muted" role="status" aria-busy=${going !== undefined}>${grouped(steps)} of ${grouped(budget)} steps, with seed ${seed}. It acts at random ${Math.round(100 * exploration)}% of the time.</p>
      ${valuesView(training)}${curveView(training)}`;
    render(view, stage);
  }
  draw();
}

/** Values lie between -1 and 1 here. Each bar is the table's best estimate for its cell. */
function valuesView({ learner, exact }: CorridorTraining): TemplateResult {
  const cells = Array.from({ length: LENGTH - 1 }, (_, cell) => {
    const [left = 0, right = 0] = learner.values(cell);
    const best = Math.max(left, right);
    const arrow = left === right ? '·' : left > right ? '←' : '→';
    return html`<li style="--value: ${best}; --exact: ${exact[cell]}">
      <div><i class=${best < 0 ? 'below' : ''}></i><hr></div>
      <small>${decimal(best)}</small><span>${cell}<b>${arrow}</b></span>
    </li>`;
  });
  return html`<figure class="values">
    <figcaption>Each cell’s learned value, and the action that it prefers. The line is the true value, at a discount of 0.9.</figcaption>
    <ol>${cells}<li><div></div><small></small><span class="goal">${LENGTH - 1}<b>goal</b></span></li></ol>
  </figure>`;
}

function curveView({ curve, budget, optimum }: CorridorTraining): TemplateResult {
  const points = curve.points.flatMap(({ steps, meanReturn }) =>
    meanReturn === null ? [] : [[steps / budget, meanReturn] as const],
  );
  return chartView({
    title: 'Mean return of an episode, while it still explores',
    series: [
      { name: 'the learner', style: 'main', points },
      { name: 'the optimum', style: 'guide', points: [0, 1].map((x) => [x, optimum]) },
    ],
    range: [-10, 1],
    end: `${grouped(budget)} steps`,
    label: decimal,
  });
}
