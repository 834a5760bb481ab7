import { describe, expect, it } from 'vitest';
import { readEntries, readStatus } from '../../../src/invariants/loop/entries.ts';
import { traceFault } from '../../../src/invariants/loop/trace-fault.ts';
import {
  CRASH,
  ERROR,
  FINAL,
  LIMIT,
  POLICY_THROWS,
  READ,
  read,
  refusing,
  runOf,
  stray,
  TEST,
  together,
  write,
} from './puppet.ts';

/** A trace whose last entry has these fields changed. */
const last = (fields) => ({
  trace: (entries) => entries.with(-1, { ...entries.at(-1), ...fields }),
});
const lastResult = (fields) => ({
  trace: (entries) => last({ result: { ...entries.at(-1).result, ...fields } }).trace(entries),
});
const without = (index) => ({ trace: (entries) => entries.toSpliced(index, 1) });
const lacks = (what) => new RegExp(`not have ${what}`);
const writing = (args) =>
  last({ decision: { kind: 'tool', name: 'replace_file', arguments: args } });
const OK = { status: 'ok' };
const LATE = read({ takesMs: LIMIT + 1 });

it.each(
  Object.entries({
    'every call as it went': [[READ, FINAL, write('wrong'), TEST, ERROR, CRASH, stray(5)], {}],
    'parallel calls in another order': [
      [together(READ, READ, TEST)],
      { trace: (all) => all.toReversed() },
    ],
    'a result with no receipt, and a message of its own': [
      [TEST],
      lastResult({ receipt: undefined, message: 'x' }),
    ],
    'a redacted secret': [[read({ leaks: true })], lastResult({ content: '[redacted]' })],
    'a result with fields that the tool did not give': [[ERROR], lastResult({ passed: false })],
    'no result for an answer that came late': [[LATE], last({ result: undefined })],
    'an id of 0': [[READ], last({ call_id: 0 })],
    'a throw of the policy counted as a step': [[POLICY_THROWS, READ], {}],
    'or not counted': [[POLICY_THROWS, READ], last({ step: 1 })],
    'two such throws not counted': [[POLICY_THROWS, POLICY_THROWS, READ], last({ step: 1 })],
    'a last call that threw, left out': [[READ, READ, CRASH], without(2)],
    'a last call that never ran, left out': [[READ], { ...without(0), execute: refusing }],
    'or left out from beside its twin': [[together(CRASH, ERROR)], without(0)],
    'a timeout for an answer that came late': [[LATE], last({ result: { status: 'timeout' } })],
    'or the late answer itself': [[LATE], {}],
    'no result for a call that threw': [[CRASH], last({ result: undefined })],
    'no trace, which is for always-returns': [[READ], { trace: () => undefined }],
  }),
)('finds no fault with %s', async (_name, [turns, more]) => {
  expect(traceFault(await runOf(turns, 'error', more))).toBeUndefined();
});

it.each([
  [lacks('read_file at step 1'), [READ, TEST], without(0)],
  [lacks('run_tests at step 1'), [TEST], last({ decision: { kind: 'tool', name: 'lint' } })],
  [lacks('read_file at step 1'), [CRASH, FINAL], without(0)],
  [lacks('read_file at step 1'), [READ, TEST], { trace: (all) => all.toReversed() }],
  [lacks('replace_file at step 1'), [write('notes')], writing({ path: 'NOTES.md', content: '' })],
  [
    lacks('replace_file at step 1'),
    [write('notes')],
    writing({ content: 'Look at the boundary.\n' }),
  ],
  [lacks('replace_file at step 1'), [write('notes')], writing(null)],
  [
    lacks('read_file at step 1'),
    [stray(5)],
    last({ decision: { kind: 'tool', name: 'read_file' } }),
  ],
  [/read_file at step 2 as step 1/, [FINAL, READ], last({ step: 1 })],
  [/read_file at step 2 as step 3/, [POLICY_THROWS, READ], last({ step: 3 })],
  [/read_file at step 1.*no call_id/, [READ], last({ call_id: undefined })],
  [/read_file at step 1.*no call_id/, [READ], last({ call_id: '' })],
  [/"1\.0".*again.*run_tests at step 2/, [READ, TEST], last({ call_id: '1.0' })],
  [/too many.*read_file.*step 1/, [READ], { trace: (all) => [...all, ...all] }],
  [/too many.* x\b.*step 1/, [CRASH], last({ decision: { kind: 'tool', name: 'x' } })],
  [/read_file at step 1.*never ran/, [READ], { execute: async () => OK }],
  [/read_file at step 1.*well.*did not/, [CRASH], last({ result: OK })],
  [/read_file at step 1.*no result/, [READ], last({ result: undefined })],
  [/run_tests at step 1.*another call/, [TEST], lastResult({ receipt: 0 })],
  [/read_file at step 1.*another call/, [LATE], lastResult({ receipt: 0 })],
  [/run_tests at step 1.*passed: true.* false/, [TEST], lastResult({ passed: false })],
  [/read_file at step 1.*status: "error".*"denied"/, [ERROR], lastResult({ status: 'denied' })],
  [/source_hash: "\w{64}".*"x"/, [TEST], lastResult({ source_hash: 'x' })],
  [/content: "export .*".*"x"/, [READ], lastResult({ content: 'x' })],
])('finds fault %#: %s', async (pattern, turns, more) => {
  const message = expect.stringMatching(pattern);
  expect(traceFault(await runOf(turns, 'error', more))).toEqual({ message, inParallelStep: false });
});

describe('the history', () => {
  const faultIn = async (turns, more) =>
    (await runOf([...turns, FINAL], 'error', more)).steps.at(-1).historyFault;
  const lacking = (step) => `step ${step} (read_file)`;
  const reversed = { history: (all) => all.toReversed() };
  const bare = (all) => all.map(({ result }) => ({ result: { ...result, receipt: undefined } }));

  it.each([
    ['parallel calls in any order', [together(READ, TEST)], reversed],
    [
      'other things in between',
      [CRASH, READ],
      { history: (all) => all.flatMap((entry) => [null, {}, entry]) },
    ],
    ['only the results', [READ, TEST], { history: bare }],
    ['nothing of a call that never ran', [READ], { history: () => [], execute: refusing }],
  ])('may hold %s', async (_name, turns, more) => {
    expect(await faultIn(turns, more)).toBeUndefined();
  });

  it.each([
    ['not an array', [], { history: () => undefined }],
    [lacking(2), [TEST, READ], reversed],
    [lacking(2), [READ, READ], { history: (all) => bare(all).slice(0, 1) }],
    [lacking(1), [together(READ, READ)], { history: (all) => bare(all).slice(0, 1) }],
    [lacking(1), [CRASH], { history: bare }],
  ])('is at fault (%#) for %s', async (fault, turns, more) => {
    expect(await faultIn(turns, more)).toContain(fault);
  });
});

it('copies only simple values out of what a loop returns', () => {
  const odd = {
    step: 1n,
    call_id: Symbol('x'),
    decision: { kind: [], name: {} },
    result: { status: Number },
  };
  expect(readEntries([odd, null])).toEqual([
    {
      step: '1',
      id: 'Symbol(x)',
      kind: '(an array)',
      name: '(an object)',
      result: { status: String(Number) },
    },
    {},
  ]);
  expect(readEntries([{ result: { more: 1 } }])[0].result).toStrictEqual({});
  expect([null, 'success', { status: null }].map(readStatus)).toEqual([undefined, undefined, null]);
});
