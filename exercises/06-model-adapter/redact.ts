// Make a copy of some JSON data that is safe to store. At any depth, in objects and arrays:
//
// - In every string, each occurrence of a known secret becomes '[redacted]'. A secret may have any
//   characters. One may contain another: the whole of the longer one must go. Ignore an empty one.
// - So does each API key in a string: 'sk-' at the start of a word (\b in a regular expression),
//   and all the letters, digits, '_' and '-' after it, if there are 16 or more of those.
// - A field named api_key, authorization, password or token, in any letter case, gets the value
//   '[redacted]', whatever it held. Only those whole names count: max_tokens is no secret.
// - A field named exactly `reasoning` is left out.
//
//   redact({ status: 'ok', content: 'DB=fake-pass', Token: 7 }, ['fake-pass'])
//   ->     { status: 'ok', content: 'DB=[redacted]', Token: '[redacted]' }
//
// Everything else stays as it is, the names of fields included. Do not change `value` itself: the
// loop is still using it. Apart from one secret inside another, nothing that you replace overlaps,
// and no secret is a part of '[redacted]'.

export type Json = string | number | boolean | null | Json[] | { [field: string]: Json };

export function redact(value: Json, secrets: string[]): Json {
  // TODO: walk the data, and clean each string and each field.
  return value;
}
