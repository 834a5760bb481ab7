import { html, nothing, type TemplateResult } from 'lit-html';
import type { ExerciseKind } from '../../../judge/check.ts';
import { detailsOf, headlineOf } from '../../../judge/feedback.ts';
import type { ExerciseResult, PartResult, Status } from '../../../judge/result.ts';
import { withCode } from '../with-code.ts';

const WORDS: Record<Status, readonly [word: string, tone: string]> = {
  passed: ['Passed', 'good'],
  failed: ['Failed', 'bad'],
  missing: ['Missing', 'warn'],
  error: ['Error', 'bad'],
  grader_error: ['Not checked', 'warn'],
};

/** What the terminal shows: the verdict, a tick for each property, and the one thing to mend. */
export function verdictView(result: ExerciseResult, kind: ExerciseKind): TemplateResult {
  const { status, score, max_score, parts, message, failure } = result;
  const [word, tone] = WORDS[status];
  const gate = parts.find(({ points, held }) => points === 'gate' && !held);
  const rows = detailsOf(failure ?? {}).map(rowView);
  return html`<div class="verdict" data-status=${status}>
    <p class="banner ${tone}">
      <strong>${word}</strong>
      <span>${score ?? '?'} of ${max_score} points${gate ? `, and none until ${gate.id} holds` : ''}</span>
    </p>
    ${kind === 'specify' && parts.length > 0 ? bugsView(parts) : ticks(parts)}
    ${message === undefined ? nothing : html`<p class="headline">${headlineOf(result)}</p>`}
    ${rows.length > 0 ? html`<dl>${rows}</dl>` : nothing}
  </div>`;
}

/** Wrapping would ruin a drawing, or part a caret from its place, so those rows scroll. */
function rowView([label, text]: [string, string]): TemplateResult {
  const value = ['trace', 'at'].includes(label)
    ? html`<dd class="drawn" tabindex="0">${text}</dd>`
    : html`<dd class=${label}>${label === 'note' ? withCode(text) : text}</dd>`;
  return html`<dt>${label}</dt>${value}`;
}

function ticks(parts: readonly PartResult[]): TemplateResult | typeof nothing {
  const items = parts.map(
    ({ id, held, says }) =>
      html`<li class=${held ? 'good' : 'bad'} title=${says}>${held ? '✓' : '✗'} ${id}</li>`,
  );
  return items.length > 0 ? html`<ul class="chips">${items}</ul>` : nothing;
}

/** In a specify exercise, every part but the gates is a bug to catch. */
function bugsView(parts: readonly PartResult[]): TemplateResult {
  const gates = parts.filter(({ points }) => points === 'gate');
  const bugs = parts.filter(({ points }) => points !== 'gate');
  const caught = bugs.filter(({ held }) => held).length;
  return gates.every(({ held }) => held)
    ? html`${ticks(gates)}<p class="muted">Bugs caught: ${caught} of ${bugs.length}</p>${ticks(bugs)}`
    : html`${ticks(gates)}<p class="muted">Bugs to catch once these hold: ${bugs.length}</p>`;
}
