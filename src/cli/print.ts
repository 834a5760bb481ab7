import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

// picocolors also turns colour on in CI and on Windows, where the output may be a pipe or a file.
export const paint = picocolors.createColors(
  picocolors.isColorSupported && Boolean(process.stdout.isTTY || process.env.FORCE_COLOR),
);

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function screenWidth(): number {
  return Math.max(40, Math.min(process.stdout.columns || Number(process.env.COLUMNS) || 110, 120));
}

/** Wraps prose to the terminal, with every line indented. */
export function paragraph(text: string, indent = 0): string {
  return wrapAnsi(text, Math.min(screenWidth(), 100) - indent).replace(/^/gm, ' '.repeat(indent));
}

/** Aligns rows in columns. When they do not fit the terminal, the widest columns wrap. */
export function table(rows: readonly (readonly string[])[], indent = 0): string {
  const GAP = 2;
  const NARROWEST = 12;
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 1),
  );
  const total = (): number => widths.reduce((sum, width) => sum + width + GAP, indent - GAP);
  while (total() > screenWidth() && Math.max(...widths) > NARROWEST) {
    const widest = Math.max(...widths);
    widths[widths.lastIndexOf(widest)] = widest - 1;
  }

  const lines = rows.flatMap((row) => {
    const cells = widths.map((width, column) => {
      const cell = row[column] ?? '';
      const fits = stringWidth(cell) <= width;
      return (fits ? cell : wrapAnsi(cell, width, { hard: true })).split('\n');
    });
    const height = Math.max(...cells.map((cell) => cell.length));
    return Array.from({ length: height }, (_, line) =>
      widths.map((width, column) => pad(cells[column]?.[line] ?? '', width + GAP)).join(''),
    );
  });
  return lines.map((line) => (' '.repeat(indent) + line).trimEnd()).join('\n');
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** One line of standard error that is rewritten as work goes on. Only a terminal gets it. */
export function statusLine(): { show(text: () => string): void; clear(): void } {
  const write = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  let shownAt = 0;
  return {
    show(text) {
      if (performance.now() - shownAt < 100) return;
      shownAt = performance.now();
      write(text());
    },
    clear: () => write(''),
  };
}
