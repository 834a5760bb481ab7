export type Parsed =
  | { kind: 'tool'; name: string; arguments: Record<string, unknown> }
  | { kind: 'final'; answer: string }
  | { kind: 'invalid'; reason: 'not_json' | 'not_a_decision' | 'bad_field' };

// `typeof` says 'object' of null and of arrays, too.
function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseDecision(text: string): Parsed {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { kind: 'invalid', reason: 'not_json' };
  }
  if (!isObject(value) || (value.kind !== 'tool' && value.kind !== 'final')) {
    return { kind: 'invalid', reason: 'not_a_decision' };
  }

  // A new object is built from the fields that were checked, so nothing unchecked gets through.
  const { kind, name, arguments: args, answer } = value;
  if (kind === 'final' && typeof answer === 'string') return { kind, answer };
  if (kind === 'tool' && typeof name === 'string' && isObject(args)) {
    return { kind, name, arguments: args };
  }
  return { kind: 'invalid', reason: 'bad_field' };
}
