import { html, nothing, svg, type TemplateResult } from 'lit-html';

export interface Series {
  readonly name: string;
  readonly style: 'main' | 'second' | 'guide';
  /** Each point's x runs from 0 to 1. */
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface Chart {
  readonly title: string;
  readonly series: readonly Series[];
  readonly range: readonly [low: number, high: number];
  readonly end: string;
  label(y: number): string;
}

/** A line chart. Its words are HTML, so they keep their size however narrow the lines are drawn. */
export function chartView({ title, series, range, end, label }: Chart): TemplateResult {
  const [low, high] = range;
  const height = (y: number): number => 100 - (100 * (y - low)) / (high - low);
  const lines = series.map(({ style, points }) => {
    const corners = points.map(([x, y]) => `${(100 * x).toFixed(1)},${height(y).toFixed(1)}`);
    return svg`<polyline class=${style} points=${corners.join(' ')} />`;
  });
  const legend = series.map(({ name, style, points }) => {
    const [, latest] = points.at(-1) ?? [];
    return html`<li class=${style}>${name}${latest === undefined ? nothing : html` <b>${label(latest)}</b>`}</li>`;
  });
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <div class="y" aria-hidden="true"><span>${label(high)}</span><span>${label(low)}</span></div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>
    <div class="x" aria-hidden="true"><span>0</span><span>${end}</span></div>
    <ul>${legend}</ul>
  </figure>`;
}

/** Two decimals, with a real minus sign, and none on a zero. */
export const decimal = (value: number): string =>
  value
    .toFixed(2)
    .replace(/^-(0\.00)$/, '$1')
    .replace('-', '−');
