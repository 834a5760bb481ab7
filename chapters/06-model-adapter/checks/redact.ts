import fc from 'fast-check';
import { allOf, expectEqual, isEqual, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import type { Json } from '../../../solutions/06-model-adapter/redact.ts';

export interface Case {
  readonly value: Json;
  readonly secrets: string[];
}

const RULES = ['known', 'key', 'field', 'reasoning'] as const;
type Rule = (typeof RULES)[number];

const SECRETS = ['fake-pass', 'fake-pass-2', 'my-fake-pass', 'fake+(1.$&', 'fake"quote\\'];
const KEY = 'sk-FAKE000000000000';
const KEYS = [KEY, 'sk-fake_FAKE-0000-not-a-real-key'];
const HARMLESS = [
  'ok',
  'token',
  'reasoning',
  'FAKE-PASS',
  KEY.slice(0, -1),
  'task-with-a-rather-long-name',
];
const SECRET_FIELDS = ['api_key', 'authorization', 'password', 'token'];
const FIELDS = ['status', 'content', 'max_tokens', 'token_count', 'next_token', 'reasoning_effort'];

/** The data with these rules applied. A longer secret wins wherever two begin or one lies inside. */
function cleaned({ value, secrets }: Case, rules: readonly Rule[]): Json {
  const literals = (rules.includes('known') ? secrets : [])
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((secret) => secret.replace(/\W/g, '\\$&'));
  const patterns = [...literals, ...(rules.includes('key') ? ['\\bsk-[\\w-]{16,}'] : [])];
  return JSON.parse(JSON.stringify(value), (name, item) => {
    if (rules.includes('reasoning') && name === 'reasoning') return undefined;
    if (rules.includes('field') && SECRET_FIELDS.includes(name.toLowerCase())) return '[redacted]';
    if (typeof item !== 'string' || patterns.length === 0) return item;
    return item.replace(new RegExp(patterns.join('|'), 'g'), '[redacted]');
  });
}

/** Whether a case needs exactly these rules, so that one mistake costs one property. */
const needs =
  (...wanted: Rule[]) =>
  (given: Case): boolean =>
    isEqual(
      RULES.filter((rule) => !isEqual(cleaned(given, [rule]), given.value)),
      wanted,
    );

const judge = (given: Case, { copy }: { copy: unknown }) =>
  expectEqual(copy, cleaned(given, RULES));

const word = fc.oneof(
  fc.constantFrom(...HARMLESS),
  fc.constantFrom(...SECRETS, ...KEYS),
  fc.nat(999).map((n) => `${KEY}${n}`),
);
const text = fc
  .tuple(fc.array(word, { maxLength: 3 }), fc.constantFrom(' ', '=', '\n'))
  .map(([words, between]) => words.join(between));
const field = fc.constantFrom(...FIELDS, ...SECRET_FIELDS, 'API_KEY', 'reasoning');

function json(depth: number): fc.Arbitrary<Json> {
  const leaf = fc.oneof(text, text, fc.constantFrom(null, true, 0, 7));
  if (depth === 0) return leaf;
  const inner = json(depth - 1);
  const fields = fc.array(fc.tuple(field, inner), { maxLength: 3 }).map(Object.fromEntries);
  return fc.oneof(leaf, fc.array(inner, { maxLength: 3 }), fields, fields);
}

const given = (value: Json, ...secrets: string[]): Case => ({ value, secrets });
const deep = (value: Json): Json => [{ result: { lines: [[value], null] } }];

export default propertyCheck({
  kind: 'build',
  title: 'Keep secrets out of the trace, and keep the rest',
  exports: ['redact'],
  hints: [
    'Write two functions: one that cleans a string, and one that walks the data and calls itself. Remember that typeof null is "object", and so is that of an array.',
    '`text.replaceAll(secret, ...)` takes the secret literally, and finds every occurrence. Think about the order of the secrets, and about what replacing an empty one does.',
    'Drop the empty secrets, sort the rest longest first, and replaceAll each. Then replace /\\bsk-[\\w-]{16,}/g. For an object, filter and map its Object.entries, and rebuild it with Object.fromEntries.',
  ],
  cases: fc.record<Case>({ value: json(3), secrets: fc.shuffledSubarray([...SECRETS, '']) }),
  examples: [
    given({ status: 'ok', passed: false, failed: [1, null, '', {}, []] }),
    given(null, 'fake-pass'),
    given('ok', ''),
    given('ok', ...SECRETS),
    ...SECRETS.map((unlisted) => given(unlisted)),
    ...HARMLESS.map((harmless) => given(harmless, 'fake-pass')),
    given(Object.fromEntries(FIELDS.map((name) => [name, 7]))),
    given({ 'fake-pass': 1, [KEY]: 2 }, 'fake-pass'),
    ...SECRETS.map((secret) => given(`DB=${secret}`, secret)),
    given('fake-pass, fake-pass', 'fake-pass'),
    given('xfake-passx', '', 'fake-pass'),
    given('fake-pass-2 my-fake-pass', 'fake-pass', 'fake-pass-2', 'my-fake-pass'),
    given('fake-pass-2 fake-pass', 'fake-pass-2', 'fake-pass'),
    given(deep('fake-pass'), 'fake-pass'),
    ...KEYS.map((key) => given(key)),
    given(deep(`A=${KEY}\n${KEY}9.`)),
    ...[...SECRET_FIELDS, 'API_KEY', 'Authorization'].map((name) => given({ [name]: 'x', n: 1 })),
    given(deep({ password: 1234, token: { value: 'x' }, api_key: null })),
    given({ kind: 'final', reasoning: 'Hmm.' }),
    given(deep({ reasoning: ['Hmm.'], answer: 'Done.' })),
    given({ status: 'ok', content: 'DB=fake-pass', Token: 7 }, 'fake-pass'),
    given(deep({ reasoning: '', token: '', content: [`${KEY} fake-pass`] }), 'fake-pass'),
    given(KEY.toUpperCase()),
    given(`${KEY}- ${KEY}_`),
    // The longer secret comes first in the alphabet, and then last.
    given('my-pass zz-pass', 'pass', 'my-pass', 'zz-pass'),
    ...['x', '42', 'pw1'].map((short) => given(`PIN=${short}`, short)),
    given({ Reasoning: 'Hmm.', 'api-key': 'ok', apiKey: 'ok', tokens: 0 }),
    given({ token: '', PassWord: 0, authorization: false }),
    given(deep(deep(deep('fake-pass'))), 'fake-pass'),
    given(`${'ok '.repeat(1_000)}fake-pass`, 'fake-pass'),
  ],
  seen: z.object({ copy: z.unknown(), original: z.unknown() }),
  describe: ({ value, secrets }) => `redact(${show(value)}, ${show(secrets)})`,
  properties: [
    {
      id: 'keeps-the-rest',
      says: 'Data with nothing to hide comes back as it was.',
      points: 'gate',
      when: needs(),
      judge,
    },
    {
      id: 'known-secrets',
      says: 'Every occurrence of a known secret is replaced, whole, in every string.',
      points: 3,
      when: needs('known'),
      judge,
    },
    {
      id: 'key-shapes',
      says: 'Text that has the shape of a key is replaced, though nobody listed it.',
      points: 2,
      when: needs('key'),
      judge,
    },
    {
      id: 'secret-fields',
      says: "A field that is named like a secret gets the value '[redacted]', whatever it held.",
      points: 2,
      when: needs('field'),
      judge,
    },
    {
      id: 'no-reasoning',
      says: 'A field named reasoning is left out.',
      points: 1,
      when: needs('reasoning'),
      judge,
    },
    {
      id: 'a-clean-copy',
      says: 'All the rules hold together, and the data that you were given is not changed.',
      points: 2,
      judge: (tried, seen) =>
        allOf(judge(tried, seen), expectEqual(seen.original, tried.value, 'value, afterwards')),
    },
  ],
});
