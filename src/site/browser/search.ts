import { html, render, type TemplateResult } from 'lit-html';
import MiniSearch from 'minisearch';
import { count } from '../../text/words.ts';

/** A section of a lesson, or an exercise. */
export interface Passage {
  readonly link: string;
  readonly place: string;
  readonly heading: string;
  readonly text: string;
}

const MOST_RESULTS = 20;
const LONGEST_QUERY = 200;
const BETWEEN_WORDS = /[^\p{L}\p{N}]+/u;

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const box = document.querySelector('input[type=search]') as HTMLInputElement;
const passages: Passage[] = JSON.parse(part('passages').textContent);

const index = new MiniSearch({
  fields: ['heading', 'text'],
  tokenize: (text) => text.split(BETWEEN_WORDS),
  searchOptions: { boost: { heading: 4 }, prefix: true, combineWith: 'AND' },
});
index.addAll(passages.map((passage, id) => ({ ...passage, id })));

function show(): void {
  const query = box.value.trim().slice(0, LONGEST_QUERY);
  const exact = index.search(query);
  const found = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25 });
  const results = found.slice(0, MOST_RESULTS).map(({ id, terms }) => {
    const { link, place, heading, text } = passages[id] as Passage;
    return html`<li><small>${place}</small><a href=${link}>${heading}</a><p>${excerpt(text, terms)}</p></li>`;
  });
  render(results, part('results'));

  const cut = found.length > MOST_RESULTS ? ` These are the best ${MOST_RESULTS}.` : '';
  const told =
    found.length > 0
      ? `${count(found.length, 'result')}.${cut}`
      : 'Nothing has all of those words. Try fewer.';
  part('found').textContent = query && told;
  part('index').hidden = query !== '';
}

/** The words around the first match, with each match marked. */
function excerpt(text: string, terms: readonly string[]): (string | TemplateResult)[] {
  const pieces = text.split(/([\p{L}\p{N}]+)/u);
  const matches = (piece: string): boolean => terms.includes(piece.toLowerCase());
  const from = Math.max(0, pieces.findIndex(matches) - 20);
  const shown = pieces.slice(from, from + 64);
  return [
    from > 0 ? '…' : '',
    ...shown.map((piece) => (matches(piece) ? html`<mark>${piece}</mark>` : piece)),
    from + shown.length < pieces.length ? '…' : '',
  ];
}

box.value = new URLSearchParams(location.search).get('q') ?? '';
box.addEventListener('input', () => {
  show();
  // So that Back returns to these results.
  const query = new URLSearchParams({ q: box.value.slice(0, LONGEST_QUERY) });
  history.replaceState(null, '', `?${query}`);
});
show();
