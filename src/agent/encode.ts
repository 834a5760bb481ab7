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

  const usesCrlf = was.split('\r\n').length > was.split(/(?<!\r)\n/).length;
  const mark = was.startsWith('\ufeff') ? '\ufeff' : '';
  const text = mark + (usesCrlf ? plain.replaceAll('\n', '\r\n') : plain);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return mark !== '' || old.equals(Buffer.from(was)) ? Buffer.from(text) : inWindows1252(text);
}

function inWindows1252(text: string): Buffer | undefined {
  const all = new TextDecoder('windows-1252').decode(Uint8Array.from(Array(256).keys()));
  const bytes = [...text].map((character) => all.indexOf(character));
  return bytes.includes(-1) ? undefined : Buffer.from(bytes);
}
