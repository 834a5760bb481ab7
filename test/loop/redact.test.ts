import fc from 'fast-check';
import { traceToJson } from 'looplab/loop';
import { expect, it } from 'vitest';
import { redact } from '../../src/loop/redact.ts';
import { fakeTools, final, play, read, write } from './fakes.ts';

const clean = redact([]);
const BODY = 'Fake0Fake1Fake2Fake3Fake4';

it.each([
  [`key sk-proj-${BODY} end`, 'key [redacted] end'],
  [`ghp_${BODY}`, '[redacted]'],
  [`ghp_${BODY} and npm_${BODY}`, '[redacted] and [redacted]'],
  [`Bearer   ${BODY}`, 'Bearer   [redacted]'],
  [`xoxb-1-${BODY}`, '[redacted]'],
  [`AKIA${'F'.repeat(16)}`, '[redacted]'],
  [`eyJ${BODY}.${BODY}.${BODY}`, '[redacted]'],
  [`Authorization: Bearer ${BODY}`, 'Authorization: Bearer [redacted]'],
  ['postgres://shop:hunter2@db/orders', 'postgres://shop:[redacted]@db/orders'],
  ['DB_PASSWORD=hunter2\nPORT=80', 'DB_PASSWORD=[redacted]\nPORT=80'],
  [`AWS_SECRET_ACCESS_KEY = ${BODY}`, 'AWS_SECRET_ACCESS_KEY = [redacted]'],
  [`STRIPE_KEY=${BODY}\nDB_PASS="${BODY}"`, 'STRIPE_KEY=[redacted]\nDB_PASS="[redacted]"'],
  [`SECRET_KEY_BASE=${BODY} next`, 'SECRET_KEY_BASE=[redacted] next'],
  ['{"apiKey": "a b"}', '{"apiKey": [redacted]}'],
  [
    `-----BEGIN RSA PRIVATE KEY-----\n${BODY}\n-----END RSA PRIVATE KEY-----\nafter`,
    '[redacted]\nafter',
  ],
  [`-----BEGIN PRIVATE KEY-----\n${BODY}`, '[redacted]'],
])('redacts %j', (text, expected) => {
  expect(clean(text)).toBe(expected);
});

it.each([
  'task-management-and-risk-assessment',
  'a'.repeat(64),
  'max_tokens: 100000',
  "const STORAGE_KEY = 'looplab-work';",
  'sorted(rows, sort_key=by_surname)',
  'SORT_KEY=name',
  'npm_package_config_registry_name',
  `my-eyJ${BODY}.${BODY}.${BODY}`,
  `keyJ${BODY}.${BODY}.${BODY}`,
  'https://example.test:8080/a',
])('leaves %j alone', (text) => expect(clean(text)).toBe(text));

it('redacts by the name of a field, and in the name of a field', () => {
  const value = {
    headers: { Cookie: ['a'], Accept: 'b' },
    password: 'c',
    tokens: 3,
    parent: null,
    [`ghp_${BODY}`]: 1,
  };
  expect(clean(value)).toEqual({
    headers: { Cookie: ['[redacted]'], Accept: 'b' },
    password: '[redacted]',
    tokens: 3,
    parent: null,
    '[redacted]': 1,
  });
});

it('redacts all of a secret that contains another', () => {
  expect(redact(['abc', '', 'abc123'])('abc123 abc')).toBe('[redacted] [redacted]');
});

it("redacts a verdict, and spares the trace's own words", async () => {
  const acceptor = () => ({ accepted: false, reason: 'not ok' });
  const { trace } = await play([read, final], { acceptor, secrets: ['ok', 'tool'] });
  expect(trace[0]).toMatchObject({ decision: { kind: 'tool' }, result: { status: 'ok' } });
  expect(trace[0]).not.toHaveProperty('verdict');
  expect(trace[1].verdict.reason).toBe('not [redacted]');
});

it('takes an unset variable for no secret', async () => {
  const { trace } = await play([write('undefined')], { secrets: [undefined] });
  expect(trace[0].decision.arguments.content).toBe('undefined');
});

it('shows a known secret to the policy, and keeps it out of the whole saved trace', async () => {
  const secret = fc.string({ minLength: 1 }).map((text) => `§${text}`);
  await fc.assert(
    fc.asyncProperty(secret, fc.string(), async (secret, around) => {
      const text = around + secret + around;
      const next = async (history) => {
        if (history.length < 2) return [write(text), read][history.length];
        throw new Error(`I saw ${history[1].result.content === text}: ${text}`);
      };
      const options = {
        policy: { next },
        tools: fakeTools(),
        maxSteps: 3,
        secrets: [secret, undefined],
      };
      const saved = traceToJson(await play([], options));
      expect(saved).toContain('I saw true');
      expect(saved).not.toContain('§');
    }),
  );
});
