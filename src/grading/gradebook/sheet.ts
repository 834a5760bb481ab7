// A CSV file that can have single cells changed, and every other byte left alone. A CSV library
// would write the whole file anew, with its own quotes, encoding and line ends.
import { decodeText } from '../../text/decode.ts';

export interface Cell {
  /** Its text, without quotes or spaces around it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How many columns it lies past the end of its row, if it is not in the file yet. */
  readonly beyond?: number;
}

export type Row = readonly Cell[];

/** Some programs leave out the empty cells at the end of a row. */
export function cellAt(row: Row, column: number): Cell {
  const end = row.at(-1)?.end ?? 0;
  return row[column] ?? { text: '', start: end, end, beyond: column + 1 - row.length };
}

export interface Sheet {
  readonly rows: readonly Row[];
  /** The line of a quote that is never closed. No row from there on can be trusted. */
  readonly brokenLine: number | undefined;
  /** The file, with these cells changed. */
  filled(changes: ReadonlyMap<Cell, string>): Buffer;
}

export const DELIMITERS = [',', ';', '\t', '|'] as const;

interface Encoding {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
  /** A cell's text, from its part of what `decode` gave. */
  read(part: string): string;
}

function encodingOf(bytes: Buffer): Encoding {
  const [first, second] = bytes;
  const even = (of: Buffer): Buffer => Buffer.from(of.subarray(0, of.length & ~1));
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    const encode = (text: string) => Buffer.from(text, 'utf16le');
    return { decode: (of) => of.toString('utf16le'), encode, read: String };
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    const encode = (text: string) => Buffer.from(text, 'utf16le').swap16();
    return { decode: (of) => even(of).swap16().toString('utf16le'), encode, read: String };
  }
  // In every other encoding, digits, quotes and delimiters are the bytes of ASCII. Taking each byte
  // for a character keeps all the rest as it is, with no need to know which encoding that is.
  const encode = (text: string) => Buffer.from(text, 'latin1');
  const read = (part: string) => (/[\x80-\xff]/.test(part) ? decodeText(encode(part)) : part);
  return { decode: (of) => of.toString('latin1'), encode, read };
}

export function readSheet(bytes: Buffer, delimiter: string): Sheet {
  const encoding = encodingOf(bytes);
  const text = encoding.decode(bytes);
  const rest = `[^${delimiter}\\r\\n]*`;
  const field = new RegExp(
    `( *"([^"]*(?:""[^"]*)*)"${rest}|${rest})([${delimiter}]|\\r*\\n|\\r|$)`,
    'y',
  );
  const rows: Cell[][] = [[]];
  let brokenLine: number | undefined;

  field.lastIndex = /^(\ufeff|\xef\xbb\xbf)*/.exec(text)?.[0].length ?? 0;
  for (let match = field.exec(text); match; match = field.exec(text)) {
    const [, whole = '', quoted, ending] = match;
    if (quoted === undefined && /^ *"/.test(whole))
      brokenLine ??= text.slice(0, match.index).split(/\r\n?|\n/).length;
    const content = encoding.read(quoted?.replaceAll('""', '"') ?? whole).trim();
    rows.at(-1)?.push({ text: content, start: match.index, end: match.index + whole.length });
    if (ending === '') break;
    if (ending !== delimiter) rows.push([]);
  }

  function filled(changes: ReadonlyMap<Cell, string>): Buffer {
    let result = '';
    let done = 0;
    for (const [{ start, end, beyond = 0 }, value] of [...changes].sort(
      ([a], [b]) => a.start - b.start,
    )) {
      const isQuoted = text[start] === '"' || value.includes(delimiter);
      result += text.slice(done, start) + delimiter.repeat(beyond);
      result += isQuoted ? `"${value}"` : value;
      done = end;
    }
    return encoding.encode(result + text.slice(done));
  }
  return { rows, brokenLine, filled };
}
