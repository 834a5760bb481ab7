import { html, type TemplateResult } from 'lit-html';

/** A hint or a note puts code between backticks. */
export function withCode(text: string): (string | TemplateResult)[] {
  return text
    .split(/`([^`]+)`/)
    .map((part, at) => (at % 2 === 1 ? html`<code>${part}</code>` : part));
}
