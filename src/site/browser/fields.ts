// The few controls that every widget needs.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

/** A labelled list. `options` maps each value to its words. */
export function choice<Value extends string>(
  label: string,
  options: Readonly<Record<Value, string>>,
  value: Value,
  chosen: (value: Value) => void,
): TemplateResult {
  const items = Object.entries<string>(options).map(
    ([key, words]) => html`<option value=${key} .selected=${live(key === value)}>${words}</option>`,
  );
  const changed = (event: Event): void =>
    chosen((event.target as HTMLSelectElement).value as Value);
  return html`<label>${label} <select @change=${changed}>${items}</select></label>`;
}

/** Options whose words are their values. */
export function named<Value extends string>(values: readonly Value[]): Record<Value, string> {
  const entries = values.map((value): [Value, string] => [value, value]);
  return Object.fromEntries(entries) as Record<Value, string>;
}

/** Back, a slider and Next, for a position from 0 to `last`. */
export function stepper(
  label: string,
  at: number,
  last: number,
  go: (to: number) => void,
): TemplateResult {
  const slid = (event: Event): void => go((event.target as HTMLInputElement).valueAsNumber);
  // `aria-disabled`, because a button that is really disabled drops the keyboard's place.
  return html`<div class="controls stepper">
    <button type="button" aria-disabled=${at === 0} @click=${() => go(Math.max(0, at - 1))}>Back</button>
    <input type="range" aria-label=${label} min="0" max=${last} .value=${live(String(at))} @input=${slid}>
    <button type="button" data-first aria-disabled=${at === last} @click=${() => go(Math.min(last, at + 1))}>Next</button>
  </div>`;
}

export function filePicker(
  label: string,
  accept: string,
  picked: (file: File) => void,
): TemplateResult {
  function changed(event: Event): void {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) picked(file);
    // Or picking the same file again would count as no change.
    input.value = '';
  }
  return html`<label class="button file">${label}<input type="file" accept=${accept} @change=${changed}></label>`;
}

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));
