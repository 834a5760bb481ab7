import { decodeText } from '../text/decode.ts';

/** A file's text, or undefined if it is not text. */
export function textIn(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes);
  return text.includes('\0') ? undefined : text;
}
