// Control codes could move the cursor or retitle the window, and direction marks could reorder
// what stands around them. Tabs and line feeds are harmless.
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Other people's text, with anything that a terminal would obey spelled out instead. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same, on one line of at most `width` characters. */
export function oneLine(text: string, width = 200): string {
  const line = printable(text.slice(0, width * 4)).replace(/\s*[\n\t]\s*/g, ' ');
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}
