export type Json = string | number | boolean | null | Json[] | { [field: string]: Json };

const REDACTED = '[redacted]';
const SECRET_FIELD = /^(api_key|authorization|password|token)$/i;
// Without \b, this would also eat the end of 'task-with-a-rather-long-name'.
const KEY = /\bsk-[\w-]{16,}/g;

// Walk the data, and not its JSON text: there a quote in a secret is escaped, and no longer matches.
export function redact(value: Json, secrets: string[]): Json {
  if (typeof value === 'string') return redactText(value, secrets);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => redact(item, secrets));

  return Object.fromEntries(
    Object.entries(value)
      .filter(([name]) => name !== 'reasoning')
      .map(([name, item]) => [name, SECRET_FIELD.test(name) ? REDACTED : redact(item, secrets)]),
  );
}

function redactText(text: string, secrets: string[]): string {
  // Longest first, or a secret that contains another would be left half visible.
  const known = secrets.filter((secret) => secret !== '').sort((a, b) => b.length - a.length);
  // Given a string, replaceAll takes it literally. In a RegExp, a '+' or a '(' would mean something.
  const clean = known.reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text);
  return clean.replace(KEY, REDACTED);
}
