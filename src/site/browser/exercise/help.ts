import { html, nothing, type TemplateResult } from 'lit-html';
import { readText } from '../../../host/read.ts';
import type { SiteExercise } from '../course.ts';
import { keep, recall, standingOf } from '../store.ts';
import { withCode } from '../with-code.ts';
import { openEditor } from './editor.ts';

/** An exercise's hints, one at a time, and then its solution. */
export class Help {
  readonly #exercise: SiteExercise;
  readonly #stage: HTMLElement;
  readonly #changed: () => void;
  #given: number;
  #solution: 'unasked' | 'asked' | 'unreachable' | HTMLElement = 'unasked';

  constructor(exercise: SiteExercise, stage: HTMLElement, changed: () => void) {
    this.#stage = stage;
    this.#exercise = exercise;
    this.#changed = changed;
    this.#given = recall(exercise.path).hints;
  }

  buttons(): TemplateResult {
    const { hints, files } = this.#exercise;
    const left = Math.max(0, hints.length - this.#given);
    return html`<button type="button" aria-disabled=${left === 0} @click=${once(() => this.#hint())}>Hint <small>${left} left</small></button>
      ${files.solution ? html`<button type="button" @click=${once(() => this.#askForSolution())}>Solution</button>` : nothing}`;
  }

  hints(): TemplateResult {
    const given = this.#exercise.hints.slice(0, this.#given);
    const said = {
      asked:
        'This does not pass yet, and a hint may be all that you need. Press Solution again to see it anyway.',
      unreachable: 'The solution could not be loaded. Check your connection, and try again.',
      unasked: '',
    };
    const note =
      typeof this.#solution === 'string'
        ? said[this.#solution]
        : 'The solution is under your code.';
    return html`<div class="help" aria-live="polite">
      ${given.map((hint, at) => html`<p class="hint"><strong>Hint ${at + 1}</strong> ${withCode(hint)}</p>`)}
      ${note ? html`<p class="note">${note}</p>` : nothing}
    </div>`;
  }

  solution(): TemplateResult | typeof nothing {
    if (typeof this.#solution === 'string') return nothing;
    return html`<figure class="editor solution"><figcaption>One solution</figcaption>${this.#solution}</figure>`;
  }

  #hint(): void {
    this.#given = Math.min(this.#given + 1, this.#exercise.hints.length);
    keep(this.#exercise.path, { hints: this.#given });
    this.#tell();
  }

  /** Help comes under the verdict, which can be long enough to push it out of sight. */
  #tell(): void {
    this.#changed();
    this.#stage.querySelector('.help > :last-child')?.scrollIntoView({ block: 'nearest' });
  }

  async #askForSolution(): Promise<void> {
    const { path, files } = this.#exercise;
    const isGranted = this.#solution !== 'unasked' || standingOf(path) === 'passed';
    this.#solution = isGranted
      ? await readText(files.solution ?? '').then(
          (text) => openEditor(text, 'One solution').element,
          () => 'unreachable' as const,
        )
      : 'asked';
    this.#tell();
    if (typeof this.#solution !== 'string') this.#solution.scrollIntoView({ block: 'nearest' });
  }
}

/** A double click counts as one, since what has been shown cannot be taken back. */
function once(act: () => unknown): (event: MouseEvent) => unknown {
  return ({ detail }) => detail > 1 || act();
}
