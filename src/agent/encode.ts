import { diffArrays } from 'diff';
import { decodeText, utf16Of } from '../text/decode.ts';

/** A file's text, or undefined if it is not text. */
export function textIn(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes);
  return text.includes('\0') ? undefined : text;
}

/**
 * New text, saved as the `old` file was: its encoding, byte order mark and line ends. A model sees
 * and writes plain `\n`, and without this every line of a Windows file would change.
 * It gives undefined if the old encoding lacks one of the characters.
 */
export function encodeLike(old: Buffer, content: string): Buffer | undefined {
  const plain = content.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const encoding = utf16Of(old) ?? 'utf-8';
  const was = new TextDecoder(encoding, { ignoreBOM: true }).decode(old);

  const mark = was.startsWith('\ufeff') ? '\ufeff' : '';
  const text = mark + withLineEndsOf(was.slice(mark.length), plain);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return mark !== '' || old.equals(Buffer.from(was)) ? Buffer.from(text) : inWindows1252(text);
}

/** New lines end as most of the old ones do. In a file with both kinds, an old line keeps its own. */
function withLineEndsOf(was: string, plain: string): string {
  const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
  const old = linesOf(was);
  const [crlf = 0, all = 0] = ['\r\n', '\n'].map((end) => was.split(end).length - 1);
  const usual = (text: string): string => (2 * crlf > all ? text.replaceAll('\n', '\r\n') : text);
  if (crlf === 0 || crlf === all) return usual(plain);

  const oldPlain = old.map((line) => line.replace('\r\n', '\n'));
  // Past this many changed lines the search would be slow, and little is left to keep.
  const parts = diffArrays(oldPlain, linesOf(plain), { maxEditLength: 2_000 });
  if (parts === undefined) return usual(plain);
  return parts
    .map(({ added, removed, value }) => {
      if (added) return usual(value.join(''));
      const lines = old.splice(0, value.length);
      return removed ? '' : lines.join('');
    })
    .join('');
}

function inWindows1252(text: string): Buffer | undefined {
  const all = new TextDecoder('windows-1252').decode(Uint8Array.from(Array(256).keys()));
  const bytes = [...text].map((character) => all.indexOf(character));
  return bytes.includes(-1) ? undefined : Buffer.from(bytes);
}
