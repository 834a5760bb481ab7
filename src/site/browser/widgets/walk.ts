import { html, render } from 'lit-html';
import { make } from '../../../gym/make.ts';
import { count } from '../../../text/words.ts';
import { choice, named } from '../fields.ts';
import { decimal } from './chart.ts';
import { SLIPS } from './slips.ts';

const LENGTH = 10;
const LIMIT = 20;
const ACTIONS: Readonly<Record<string, number>> = { ArrowLeft: 0, ArrowRight: 1 };

export function start(stage: HTMLElement, firstSlip: string): void {
  let slip = firstSlip || '0';
  let seed = 1;
  let walk = begin();

  function begin() {
    const env = make('Corridor-v0', { length: LENGTH, slip: Number(slip), maxEpisodeSteps: LIMIT });
    const [cell] = env.reset({ seed });
    return {
      env,
      cell,
      steps: 0,
      total: 0,
      said: `reset({ seed: ${seed} }) gives [${cell}, {}]`,
      parts: '[observation, info]',
      note: '',
      ending: '',
    };
  }

  function step(action: number): void {
    if (walk.ending) return;
    const [cell, reward, terminated, truncated] = walk.env.step(action);
    const slipped = cell !== Math.max(0, walk.cell + 2 * action - 1);
    walk = {
      ...walk,
      cell,
      steps: walk.steps + 1,
      total: walk.total + reward,
      said: `step(${action}) gives [${cell}, ${reward}, ${terminated}, ${truncated}, {}]`,
      parts: '[observation, reward, terminated, truncated, info]',
      note: slipped ? 'You slipped.' : cell === walk.cell ? 'That is the wall.' : '',
      ending: terminated ? 'terminated' : truncated ? 'truncated' : '',
    };
    draw();
  }

  function restart(newSlip: string, newSeed: number): void {
    [slip, seed] = [newSlip, newSeed];
    walk = begin();
    draw();
  }

  function pressed(event: KeyboardEvent): void {
    const action = ACTIONS[event.key];
    const isTaken = event.target instanceof HTMLSelectElement || event.altKey || event.metaKey;
    if (action === undefined || isTaken) return;
    event.preventDefault();
    step(action);
  }

  function draw(): void {
    const { cell, steps, total, said, parts, note, ending } = walk;
    const cells = Array.from(
      { length: LENGTH },
      (_, at) => html`<span class=${at === LENGTH - 1 ? 'goal' : ''}>${at}</span>`,
    );
    const why =
      ending === 'terminated' ? 'The task is over.' : `Cut short by the limit of ${LIMIT} steps.`;
    const view = html`<div @keydown=${pressed}>
        <div class="corridor" data-first tabindex="0" role="application" aria-label="The corridor. The left and right arrow keys take a step." style="--cells: ${LENGTH}; --at: ${cell}">${cells}<i></i></div>
        <div class="controls">
          <button type="button" aria-disabled=${ending !== ''} @click=${() => step(0)}>← Left</button>
          <button type="button" aria-disabled=${ending !== ''} @click=${() => step(1)}>Right →</button>
          <button type="button" @click=${() => restart(slip, seed)}>Reset</button>
          <button type="button" @click=${() => restart(slip, seed + 1)}>Next seed</button>
          ${choice('Chance of a slip', named(SLIPS), slip, (next) => restart(next, seed))}
        </div>
      </div>
      <div role="status">
        <p><code>${said}</code> ${note}<br><small class="muted">That is ${parts}.</small></p>
        <p class="ending ${{ terminated: 'good', truncated: 'warn' }[ending] ?? ''}"><strong>${ending || 'Return'}</strong> ${ending ? `${why} Return` : ''} ${decimal(total)} after ${count(steps, 'step')}.</p>
      </div>`;
    render(view, stage);
  }
  draw();
}
