// A diagram is written once, in box-drawing characters, which a terminal and GitHub can show.
// Here each of those characters becomes a piece of a real line.
import stringWidth from 'string-width';
import { type Html, html } from '../text/html.ts';

const WIDTH = 9;
const HEIGHT = 22;

/** The sides of its cell that a character reaches: left, right, up and down. */
const ARMS: Readonly<Record<string, string>> = {
  ...{ '─': 'lr', '│': 'ud', '╌': 'lr', '┄': 'lr' },
  ...{ '┌': 'rd', '┐': 'ld', '└': 'ru', '┘': 'lu', '╭': 'rd', '╮': 'ld', '╰': 'ru', '╯': 'lu' },
  ...{ '├': 'udr', '┤': 'udl', '┬': 'lrd', '┴': 'lru', '┼': 'lrud' },
  ...{ '▶': 'l', '◀': 'r', '▲': 'd', '▼': 'u', '●': '' },
};
const SIDES: Readonly<Record<string, string>> = {
  l: `${-WIDTH / 2} 0`,
  r: `${WIDTH / 2} 0`,
  u: `0 ${-HEIGHT / 2}`,
  d: `0 ${HEIGHT / 2}`,
};
const SHAPES: Readonly<Record<string, string>> = {
  '▶': 'm-4-4.5 9 4.5-9 4.5z',
  '◀': 'm4-4.5-9 4.5 9 4.5z',
  '▲': 'm-4.5 2 4.5-9 4.5 9z',
  '▼': 'm-4.5-2 4.5 9 4.5-9z',
  '●': 'm-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
};
const DRAWN = Object.keys(ARMS).join('');
const SIGN = new RegExp(`[${DRAWN}]`, 'gu');
/** Words with single spaces between them. */
const PHRASE = new RegExp(`[^ ${DRAWN}]+( [^ ${DRAWN}]+)*`, 'gu');

/** As a terminal would count it, where a Chinese character takes two columns. */
const widthOf = (text: string): number => stringWidth(text) * WIDTH;

export const isDiagram = (text: string): boolean => /[─│]/.test(text);

export function drawDiagram(text: string): Html {
  const lines = text.trimEnd().split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const rows = lines.map((line) => line.slice(indent));
  const paths = { line: '', dashed: '', solid: '' };
  const labels: Html[] = [];

  for (const [row, line] of rows.entries()) {
    const y = (row + 0.5) * HEIGHT;
    for (const { 0: sign, index } of line.matchAll(SIGN)) {
      const centre = `M${widthOf(line.slice(0, index)) + WIDTH / 2} ${y}`;
      paths['╌┄'.includes(sign) ? 'dashed' : 'line'] += strokes(centre, ARMS[sign] ?? '');
      if (SHAPES[sign]) paths.solid += centre + SHAPES[sign];
    }
    for (const { 0: phrase, index } of line.matchAll(PHRASE)) {
      const [x, length] = [widthOf(line.slice(0, index)), widthOf(phrase)];
      labels.push(html`<text x="${x}" y="${y + 5}" textLength="${length}">${phrase}</text>`);
    }
  }
  const width = Math.max(...rows.map(widthOf)) + WIDTH;
  const drawn = Object.entries(paths).map(
    ([kind, d]) => d && html`<path class="${kind}" d="${d}"/>`,
  );
  return html`<figure class="diagram" tabindex="0"><svg viewBox="0 0 ${width} ${rows.length * HEIGHT}" style="--width: ${width}px">${drawn}${labels}</svg></figure>`;
}

function strokes(centre: string, arms: string): string {
  if (!/^[lr][ud]$/.test(arms)) return [...arms].map((arm) => `${centre}l${SIDES[arm]}`).join('');
  // A corner, rounded: from the side, through a quarter turn, to the top or the bottom.
  const [across, down] = [arms[0] === 'l' ? 1 : -1, arms[1] === 'd' ? 1 : -1];
  const radius = WIDTH / 2;
  const turn = `q${across * radius} 0 ${across * radius} ${down * radius}`;
  return `${centre}m${-across * radius} 0${turn}v${down * (HEIGHT / 2 - radius)}`;
}
