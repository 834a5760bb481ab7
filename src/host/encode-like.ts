import { diffArrays } from 'diff';
import { decodeAs, encodeAs, encodingOf } from '../text/decode.ts';

/**
 * New text, saved as the `old` file was: its encoding, byte order mark and line ends. The new text has
 * plain `\n`, and without this every line of a Windows file would change.
 * It gives undefined if the old encoding lacks one of the characters.
 */
export function encodeLike(old: Buffer, content: string): Buffer | undefined {
  const plain = content.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const encoding = encodingOf(old);
  const was = decodeAs(encoding, old);

  const mark = was.startsWith('\ufeff') ? '\ufeff' : '';
  const text = mark + withLineEndsOf(was.slice(mark.length), plain);
  try {
    return Buffer.from(encodeAs(encoding, text));
  } catch {
    return undefined;
  }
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
