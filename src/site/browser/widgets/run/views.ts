// How a run is drawn, for the trace viewer and for "Be the policy".
import { structuredPatch } from 'diff';
import { html, nothing, type TemplateResult } from 'lit-html';
import { type Narration, narrate } from '../../../../lab/narrate.ts';
import type { TraceEntry } from '../../../../loop/trace.ts';
import { oneLine, printable } from '../../../../text/printable.ts';
import { count } from '../../../../text/words.ts';
import type { FileChange } from './frames.ts';

const MOST_DIFF_LINES = 200;
const MOST_PIPS = 20;

export function shortNarration(entry: TraceEntry, before: TraceEntry | undefined): Narration {
  try {
    const { action, evidence, why } = narrate(entry, before);
    return {
      action: oneLine(action, 80),
      evidence: oneLine(evidence, 300),
      why: oneLine(why, 300),
    };
  } catch {
    // Another loop's results may have any shape.
    const action = entry.decision.kind === 'tool' ? oneLine(entry.decision.name, 80) : 'final';
    return { action, evidence: oneLine(entry.result?.status ?? ''), why: '' };
  }
}

export interface Gauges {
  readonly current: string | undefined;
  /** Null if the run holds no pass, and undefined if the trace does not say. */
  readonly verified: string | null | undefined;
  /** The hash of the latest pass, if that has been voided since. */
  readonly voided?: string | undefined;
  readonly used: number;
  readonly budget: number | undefined;
}

/** What a run with this trace so far has verified, or had. */
export function passesIn(trace: readonly TraceEntry[]): Pick<Gauges, 'verified' | 'voided'> {
  const verified = trace.length === 0 ? null : trace.at(-1)?.verified_hash;
  const latest = trace.findLast(({ verified_hash }) => verified_hash)?.verified_hash;
  return { verified, voided: (verified === null && latest) || undefined };
}

export function gaugesView({ current, verified, voided, used, budget }: Gauges): TemplateResult {
  const hash = (value: string | null | undefined): TemplateResult =>
    value
      ? html`<code>${oneLine(value).slice(0, 8)}</code>`
      : html`<span class="muted">${value === null ? 'none' : 'not recorded'}</span>`;
  const tested = verified ?? voided;
  const sign = !current || !tested ? '' : current === tested ? '=' : '≠';
  const tone = { '': '', '=': voided ? 'warn' : 'good', '≠': 'bad' }[sign];
  const pips = Array.from(
    { length: budget && budget <= MOST_PIPS ? budget : 0 },
    (_, at) => html`<i class=${at < used ? '' : 'left'}></i>`,
  );
  return html`<div class="gauges">
    <div class="hashes ${tone}">
      <p><small>Current hash</small>${hash(current)}</p><b>${sign}</b>
      <p><small>Verified hash</small>${voided ? html`<s>${hash(voided)}</s> void` : hash(verified)}</p>
    </div>
    <div class="budget"><p><small>Budget</small>${budget === undefined ? `${count(used, 'step')} used` : `${budget - used} of ${budget} left`}</p><span>${pips}</span></div>
  </div>`;
}

export function changeView({ path, before, after }: FileChange): TemplateResult {
  // With no bound, comparing two long and unlike files would hold up the page.
  const patch =
    before === undefined
      ? undefined
      : structuredPatch('', '', before, after, '', '', { maxEditLength: 1_000 });
  const lines =
    patch?.hunks.flatMap((hunk, at) => [...(at > 0 ? ['…'] : []), ...hunk.lines]) ??
    after
      .trimEnd()
      .split('\n')
      .map((line) => ` ${line}`);
  const kinds: Record<string, string> = { '+': 'added', '-': 'removed' };
  const lineView = (line: string): TemplateResult =>
    html`<span class=${kinds[line.charAt(0)] ?? ''}>${printable(line.slice(0, 500))}</span>`;
  const shown = lines.slice(0, MOST_DIFF_LINES).map(lineView);
  const more =
    lines.length > MOST_DIFF_LINES
      ? html`<span>… and ${lines.length - MOST_DIFF_LINES} more</span>`
      : nothing;
  return html`<figure class="code diff">
    <figcaption>${oneLine(path)}${patch ? (lines.length > 0 ? '' : ', unchanged') : ', as it was written'}</figcaption>
    <pre tabindex="0">${shown}${more}</pre>
  </figure>`;
}
