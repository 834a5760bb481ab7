// Sets the comment at the top of a starter as prose. It is written for an editor and is no Markdown:
// a `\` or a `_` in it means itself. Only its lists, its columns and its backticks are read.
import { type Html, html } from '../../text/html.ts';

const ITEM = /^(?:-|(\d+)\.) /;

const indentOf = (line = ''): number => line.length - line.trimStart().length;

export function taskProse(comment: string): Html {
  const blocks = comment
    .replace(/^\/\/ ?/gm, '')
    .split(/\n\s*\n/)
    .map((block) => block.split('\n').filter((line) => line.trim() !== ''));
  return html`<div class="task-text">${blocks.filter(({ length }) => length > 0).map(blockOf)}</div>`;
}

function blockOf(lines: readonly string[]): Html {
  const [first = ''] = lines;
  const listStart = lines.findIndex((line) => ITEM.test(line));
  if (listStart === 0) return listOf(lines);
  if (indentOf(first) > 0 || /\S {2,}\S/.test(first)) return columnsOf(lines);
  if (listStart === -1) return html`<p>${inline(lines.join(' '))}</p>`;
  return html`${blockOf(lines.slice(0, listStart))}${listOf(lines.slice(listStart))}`;
}

/** The lines in groups, each of which starts with one that `begins` picks. */
function grouped(
  lines: readonly string[],
  begins: (line: string, at: number) => boolean,
): string[][] {
  const groups: string[][] = [];
  for (const [at, line] of lines.entries()) {
    if (at === 0 || begins(line, at)) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}

function listOf(lines: readonly string[]): Html {
  const items = grouped(lines, (line) => ITEM.test(line)).map((item) => {
    // A line that is indented less than a neighbour in its item was broken off on purpose.
    const parts = grouped(
      item,
      (line, at) => indentOf(line) < Math.max(indentOf(item[at - 1]), indentOf(item[at + 1])),
    ).map((part) => part.map((line) => line.trim()).join(' '));
    return html`<li>${parts.map((part, at) => (at === 0 ? inline(part.replace(ITEM, '')) : html`<br>${inline(part)}`))}</li>`;
  });
  const start = ITEM.exec(lines[0] ?? '')?.[1];
  return start === undefined ? html`<ul>${items}</ul>` : html`<ol start="${start}">${items}</ol>`;
}

/** A table, if every row has the same columns. An example, or anything else, stays as it is laid out. */
function columnsOf(lines: readonly string[]): Html {
  const margin = Math.min(...lines.map(indentOf));
  const rows = grouped(lines, (line) => indentOf(line) === margin).map((row) =>
    row
      .map((line) => line.trim())
      .join(' ')
      .split(/ {2,}/),
  );
  const isTable = rows.every(
    (cells) => cells.length > 1 && cells.length === rows[0]?.length && !cells.includes('->'),
  );
  if (!isTable) return html`<pre>${lines.map((line) => line.slice(margin)).join('\n')}</pre>`;
  return html`<table>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${inline(cell)}</td>`)}</tr>`)}</table>`;
}

function inline(text: string): Html {
  return html`${text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}
