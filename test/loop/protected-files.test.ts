import { expect, it } from 'vitest';
import { evidenceGate } from '../../src/loop/index.ts';

const digest = async () => 'hash';

/** The verdict after a pass, when `change` was called before the tests. */
function verdictWith(protectedFiles, change = () => {}) {
  const gate = evidenceGate({ digest, protectedFiles });
  const test = gate.test(change, async () => true);
  return gate.run(async (judge) => {
    await test();
    return judge();
  });
}

it('sees a change among hashes that come as a Map, even the same Map', async () => {
  const hashes = new Map([['test.js', 'one']]);
  expect(await verdictWith(() => hashes)).toMatchObject({ accepted: true });
  expect(
    await verdictWith(
      () => hashes,
      () => hashes.set('test.js', 'two'),
    ),
  ).toEqual({
    accepted: false,
    reason: expect.stringMatching(/protected.* test\.js/i),
  });
});

it.each([[['test.js']], [new Set(['test.js'])], ['test.js']])(
  'refuses %o, which has no hashes',
  async (paths) => {
    await expect(verdictWith(() => paths)).rejects.toThrow(/must give each file's hash/);
    expect(() => verdictWith(paths)).toThrow(/must be a function/);
  },
);
