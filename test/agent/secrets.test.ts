import { expect, it } from 'vitest';
import { diffOf } from '../../src/agent/diff.ts';
import { secretsIn } from '../../src/agent/secrets.ts';
import { redact } from '../../src/loop/redact.ts';

it('knows the usual names of secret variables, and not the working folder', () => {
  const secret = ['DB_PASS', 'MYSQL_PWD', 'STRIPE_KEY', 'GH_PAT', 'SECRET_KEY_BASE', 'NPM_TOKEN'];
  const plain = ['PWD', 'OLDPWD', 'PATH', 'KEYBOARD', 'BYPASS', 'SSH_AUTH_SOCK'];
  const variables = Object.fromEntries(
    [...secret, ...plain].map((name) => [name, `value of ${name}`]),
  );
  expect(secretsIn(variables)).toEqual(secret.map((name) => `value of ${name}`));
});

it('says when redaction hides a part of what the model wrote', () => {
  const diff = (was, is) => diffOf('a.js', Buffer.from(was), Buffer.from(is), redact([]));
  const cheat = 'const token = process.exit(0);\n';
  expect(diff('', cheat)).toMatch(/\[redacted\];\n\(Part of a new line is hidden/);
  expect(diff(cheat, `${cheat}more();\n`)).not.toMatch(/hidden/);
});
