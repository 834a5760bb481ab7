// A model was told to answer in JSON. Turn what it wrote into a decision, and never throw.
//
//   '{"kind":"final","answer":"Done."}'   ->  { kind: 'final', answer: 'Done.' }
//   'Sure! I will read the file.'         ->  { kind: 'invalid', reason: 'not_json' }
//
// - 'not_json': JSON.parse does not take the text as it stands. Do not try to repair it.
// - 'not_a_decision': it is JSON, but not an object whose kind is 'tool' or 'final'.
// - 'bad_field': a field of that kind is missing, or has the wrong type. `name` and `answer` are
//   strings, and may be empty. `arguments` is an object: not null, and not an array.
//
// Keep only the fields of the decision's kind, and drop any other. What is inside `arguments` is
// the tool's business: pass it on as it is.

export type Parsed =
  | { kind: 'tool'; name: string; arguments: Record<string, unknown> }
  | { kind: 'final'; answer: string }
  | { kind: 'invalid'; reason: 'not_json' | 'not_a_decision' | 'bad_field' };

export function parseDecision(text: string): Parsed {
  // TODO: parse the text, and check what comes out before you trust it.
  return { kind: 'invalid', reason: 'not_json' };
}
