import { html, render, type TemplateResult } from 'lit-html';
import type { AnyLoop } from '../../../invariants/loop/contract.ts';
import { count } from '../../../text/words.ts';
import { choice, named, pause, stepper } from '../fields.ts';
import { urlOf } from '../root.ts';
import { type Shrinking, type Stage, shrinkLongFailure } from './long-failure.ts';

const STAGE_MS = 1_100;

/** `argument` is `MODULE#LOOP`. The module is the course's own, and exports `flawed`: loops by name. */
export async function start(stage: HTMLElement, argument: string): Promise<void> {
  const [module, first] = argument.split('#');
  const { flawed = {} }: { flawed?: Record<string, AnyLoop> } = await import(
    urlOf(`assets/${module}.js`)
  );
  const names = Object.keys(flawed);
  if (names.length === 0) throw new Error('the lesson’s module exports no `flawed` loops');
  let name = names.find((one) => one === first) ?? (names[0] as string);
  let seed = 1;
  let found: Shrinking | 'searching' | undefined;
  let at = 0;
  /** Grows at every press, which ends a search or a playback that an earlier press began. */
  let presses = 0;

  async function search(loop: string, withSeed: number): Promise<void> {
    const mine = ++presses;
    [name, seed, found, at] = [loop, withSeed, 'searching', 0];
    draw();
    await pause(0);
    const result = await shrinkLongFailure(flawed[loop] as AnyLoop, withSeed);
    if (mine !== presses) return;
    found = result;
    draw();
  }

  function go(to: number): void {
    presses += 1;
    at = to;
    draw();
  }

  async function playBack(): Promise<void> {
    if (typeof found !== 'object') return;
    const last = found.stages.length - 1;
    go(at === last ? 0 : at + 1);
    for (const mine = presses; at < last; draw()) {
      await pause(STAGE_MS);
      if (mine !== presses) return;
      at += 1;
    }
  }

  function draw(): void {
    const waiting =
      found === 'searching' ? 'Making up runs…' : 'No run broke an invariant. Try another failure.';
    const view = html`<div class="controls">
        ${choice('Flawed loop', named(names), name, (loop) => search(loop, seed))}
        <button type="button" @click=${() => search(name, seed + 1)}>Another failure</button>
        <button type="button" class="primary" data-first @click=${playBack}>Shrink it</button>
      </div>
      ${typeof found === 'object' ? foundView(found, at, seed, go) : html`<p class="muted" role="status">${waiting}</p>`}`;
    render(view, stage);
  }
  await search(name, seed);
}

function foundView(
  { invariant, stages }: Shrinking,
  at: number,
  seed: number,
  go: (to: number) => void,
): TemplateResult {
  const [first, now] = [stages[0] as Stage, stages[at] as Stage];
  const isLast = at === stages.length - 1;
  const size = `${count(now.steps, 'step')}${now.steps < first.steps ? `, down from ${first.steps}` : ' still, but plainer'}`;
  const caption =
    at === 0
      ? `A random run of ${count(now.steps, 'step')}, from seed ${seed}. ${isLast ? 'The shrinker finds nothing simpler.' : now.steps > 1 ? 'Which of them matter?' : 'Can it be plainer?'}`
      : `${size}, after ${count(now.tries, 'attempt')}. ${isLast ? 'The shrinker finds nothing simpler.' : 'It still fails.'}`;
  const story = now.story.map(
    ([label, text]) => html`<li><small>${label}</small> <span>${text}</span></li>`,
  );
  return html`<p><code>${invariant.id}</code> is violated. <span class="muted">${invariant.says}</span></p>
    ${stepper('Stage of shrinking', at, stages.length - 1, go)}
    <p class="progress" role="status">${caption}</p>
    <div class="blocks">${Array.from({ length: first.steps }, (_, step) => html`<i class=${step < now.steps ? 'left' : ''}></i>`)}</div>
    <ol class="story">${story}</ol>
    <p class="note bad">${now.message}</p>`;
}
