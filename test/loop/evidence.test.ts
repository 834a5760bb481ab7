import fc from 'fast-check';
import { hashContent, hashSnapshot, testTool } from 'looplab/loop';
import { describe, expect, it } from 'vitest';
import { fakeTools, final, parallel, play, read, test, write } from './fakes.ts';

const reasonFor = async (script, options) => (await play(script, options)).reason;
const NO_PASS = /no test pass/i;

describe('the acceptor', () => {
  it('forgets a pass at any write, even one that changes nothing or fails', async () => {
    expect(await reasonFor([test, write('right'), final])).toMatch(NO_PASS);
    const tools = fakeTools({ replace_file: () => ({ status: 'error' }) });
    expect(await reasonFor([test, write(), final], { tools })).toMatch(NO_PASS);
  });

  it('follows the order of parallel calls', async () => {
    expect(await reasonFor([parallel(test, write()), final])).toMatch(NO_PASS);
    expect((await play([parallel(write(), test), final])).status).toBe('success');
  });

  it.each([
    [{ status: 'timeout' }, 'success'],
    [{ status: 'error' }, 'success'],
    [{ status: 'ok', passed: false, source_hash: 'right' }, 'rejected'],
  ])('after a pass and then %o, gives %s', async (second, status) => {
    let runs = 0;
    const tools = fakeTools({ run_tests: (usual) => (runs++ ? second : usual()) });
    expect((await play([test, test, final], { tools })).status).toBe(status);
  });

  it.each([
    { status: 'ok', passed: 'yes', source_hash: 'right' },
    { status: 'ok', passed: true },
    { status: 'timeout', passed: true, source_hash: 'right' },
  ])('takes %o for no pass', async (result) => {
    const tools = fakeTools({ run_tests: () => result });
    expect(await reasonFor([test, final], { tools })).toMatch(NO_PASS);
  });

  it('takes a pass from the test tool only', async () => {
    const tools = fakeTools({
      read_file: () => ({ status: 'ok', passed: true, source_hash: 'right' }),
    });
    expect(await reasonFor([read, final], { tools })).toMatch(NO_PASS);
  });

  it('sees an edit that nobody told it of', async () => {
    const tools = fakeTools({
      read_file(usual) {
        tools.content = 'edited';
        return usual();
      },
    });
    expect(await reasonFor([test, read, final], { tools })).toMatch(/changed after/);
  });

  it('needs every required check to have run and passed', async () => {
    const checks = [
      { name: 'a', passed: true },
      { name: 'b', passed: false },
    ];
    const tools = fakeTools({ run_tests: (usual) => ({ ...usual(), checks }) });
    expect((await play([test, final], { tools, requiredChecks: ['a'] })).status).toBe('success');
    expect(await reasonFor([test, final], { tools, requiredChecks: ['a', 'b', 'c'] })).toMatch(
      /not run\W+b, c\b/,
    );
  });

  it('names the protected files that were changed, removed or added', async () => {
    const states = [
      { same: '1', changed: '1', removed: '1' },
      { same: '1', changed: '2', added: '1' },
    ];
    const tools = { ...fakeTools(), protectedFiles: async () => states.shift() };
    expect(await reasonFor([test, final], { tools })).toMatch(
      /protected.*: changed, removed, added\b/i,
    );
  });
});

const snapshotOf = (files, testCommand = 'test', runtime = 'node') => ({
  files: new Map(files),
  testCommand,
  runtime,
});

describe('testTool', () => {
  const passing = [{ name: 'a', passed: true }];

  it('says which snapshot it tested', async () => {
    const snapshot = snapshotOf([['a.ts', 'x']]);
    const tool = testTool({ snapshot: async () => snapshot, runChecks: async () => passing });
    expect(await tool.execute({})).toEqual({
      status: 'ok',
      passed: true,
      source_hash: hashSnapshot(snapshot),
      checks: passing,
    });
  });

  it('gives no verdict if the workspace changed under it', async () => {
    let edits = 0;
    const tool = testTool({
      snapshot: async () => snapshotOf([['a.ts', `${edits++}`]]),
      runChecks: async () => passing,
    });
    expect(await tool.execute({})).toEqual({
      status: 'error',
      code: 'workspace_changed',
      message: expect.stringMatching(/changed while/),
    });
  });

  it('does not pass when one check of two failed', async () => {
    const runChecks = async () => [...passing, { name: 'b', passed: false }];
    const tool = testTool({ snapshot: async () => snapshotOf([]), runChecks });
    expect(await tool.execute({})).toMatchObject({ status: 'ok', passed: false });
  });

  it('does not pass when no check ran', async () => {
    const tool = testTool({ snapshot: async () => snapshotOf([]), runChecks: async () => [] });
    expect(await tool.execute({})).toMatchObject({ status: 'ok', passed: false });
  });
});

it('hashes text and its bytes alike, with SHA-256', () => {
  const abc = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
  expect([hashContent('abc'), hashContent(Uint8Array.of(97, 98, 99))]).toEqual([abc, abc]);
});

it('hashes two snapshots alike exactly when they are alike', () => {
  // So few and so short, that equal snapshots and shifted borders both come up.
  const text = fc.string({ unit: fc.constantFrom('a', ','), maxLength: 1 });
  const parts = fc.tuple(
    fc.uniqueArray(fc.tuple(text, text), { selector: ([path]) => path, maxLength: 2 }),
    text,
    text,
  );
  const plain = ([files, ...rest]) =>
    JSON.stringify([files.map((file) => JSON.stringify(file)).sort(), rest]);
  const shifted = [
    [[['a', 'b']], '', ''],
    [[['ab', '']], '', ''],
  ];
  const reordered = [
    [
      [
        ['a', ''],
        ['b', ''],
      ],
      '',
      '',
    ],
    [
      [
        ['b', ''],
        ['a', ''],
      ],
      '',
      '',
    ],
  ];
  fc.assert(
    fc.property(parts, parts, (a, b) => {
      const isSame = hashSnapshot(snapshotOf(...a)) === hashSnapshot(snapshotOf(...b));
      expect(isSame).toBe(plain(a) === plain(b));
    }),
    { numRuns: 1_000, examples: [shifted, reordered] },
  );
});
