import { html, type TemplateResult } from 'lit-html';
import { InputError } from '../../../text/input-error.ts';
import { messageOf } from '../../../text/thrown.ts';
import { withCode } from '../with-code.ts';

/** Does what it is asked one thing at a time, in order, and says how it went. */
export class ActionQueue {
  readonly #changed: () => void;
  readonly #waiting = new Set<string>();
  #queue = Promise.resolve();
  #told = { tone: '', lines: [] as readonly string[] };

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** A second press for what is being done, or is waiting its turn, adds nothing. */
  attempt(doing: string, act: () => Promise<string[]>): Promise<void> {
    if (this.#waiting.has(doing)) return this.#queue;
    this.#waiting.add(doing);
    this.#queue = this.#queue.then(async () => {
      this.say(doing);
      this.#told = await act().then(
        (lines) => ({ tone: 'done', lines }),
        (error) => ({ tone: 'bad', lines: [complaintAbout(error)] }),
      );
      this.#waiting.delete(doing);
      this.#changed();
    });
    this.#changed();
    return this.#queue;
  }

  say(doing: string): void {
    this.#told = { tone: 'busy', lines: [doing] };
    this.#changed();
  }

  view(): TemplateResult[] {
    const { tone, lines } = this.#told;
    const next = [...this.#waiting].slice(1).map((doing) => `Next: ${doing}`);
    return [...lines, ...next].map((line) => html`<p class="note ${tone}">${withCode(line)}</p>`);
  }
}

function complaintAbout(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return `That did not work: ${messageOf(error)}. Try again.`;
}
