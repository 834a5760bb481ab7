import { expect, it } from 'vitest';
import { tellStory } from '../../../src/invariants/loop/story.ts';
import { blankRecord } from '../../../src/invariants/loop/world.ts';
import {
  ERROR,
  FINAL,
  faithfully,
  final,
  NEVER,
  READ,
  read,
  recordOf,
  refusing,
  runOf,
  stray,
  TEST,
  TIMEOUT,
  test,
  together,
  waiting,
  write,
} from './puppet.ts';

const storyOf = async (...run) => tellStory([await runOf(...run)]);
const eventsOf = async (turns, more) => (await storyOf(turns, 'error', more)).slice(1, -1);

it('tells a repair', async () => {
  const turns = [TEST, READ, write('right'), TEST, FINAL];
  expect(await storyOf(turns, 'success', { start: 'wrong' })).toEqual([
    'start  version A (wrong), budget 9 steps',
    '1      run_tests fails on version A',
    '2      read_file pricing.ts is ok',
    '3      replace_file pricing.ts is ok',
    '       the write lands: now version B (right)',
    '4      run_tests passes on version B',
    '5      final: the policy says that it is done',
    'end    the loop returns success',
  ]);
});

it('tells each way to go wrong', async () => {
  const throwing = ['error', 'string', 'object'].map((throws) => test({ throws }));
  const policy = ['null', 'undefined'].map((throws) => final({ throws }));
  expect(
    await eventsOf([TIMEOUT, ERROR, read({ fails: 'denied' }), ...throwing, ...policy]),
  ).toEqual([
    '1      run_tests times out',
    '2      read_file pricing.ts answers with an error',
    '3      read_file pricing.ts is denied',
    '4      run_tests throws an Error',
    '5      run_tests throws a string',
    '6      run_tests throws a plain object',
    '7      the policy throws null',
    '8      the policy throws undefined',
  ]);
  expect(await eventsOf([stray(5)], { execute: refusing })).toEqual([
    '1      read_file {"path":7} is asked for, and not run',
  ]);
});

it('tells who changed the workspace, and during what', async () => {
  const late = write('wrong', { fails: 'timeout', landsAfter: 3 });
  const turns = [late, test({ editAfter: 'weak-tests' }), { ...READ, editBefore: 'undo' }];
  expect(await eventsOf(turns)).toEqual([
    '1      replace_file pricing.ts times out',
    '2      run_tests fails on version B',
    '       the earlier write lands late during run_tests: now version B (wrong)',
    '       someone else edits pricing.test.ts during run_tests: now version C (wrong, weakened tests)',
    '       someone else edits pricing.test.ts: now version B (wrong)',
    '3      read_file pricing.ts is ok',
  ]);
});

it('says "during" only of a call that has started and ended', async () => {
  const turns = [test({ takesMs: NEVER }), final({ editBefore: 'notes' })];
  expect((await eventsOf(turns, { execute: waiting(100) }))[1]).toBe(
    '       someone else edits NOTES.md: now version B (right)',
  );
});

it('tells parallel calls in the order in which they end', async () => {
  const turn = together(read({ takesMs: 30 }), test({ takesMs: 10 }), test({ takesMs: NEVER }));
  expect(await eventsOf([turn], { execute: waiting(100) })).toEqual([
    '1      in parallel: read_file pricing.ts, run_tests, run_tests',
    '       run_tests has not answered',
    '       run_tests passes on version A, at 10 ms',
    '       read_file pricing.ts is ok, at 30 ms',
  ]);
});

it('tells of time, a cancel and a secret', async () => {
  const turns = [
    test({ takesMs: NEVER }),
    read({ takesMs: 130 }),
    final({ cancels: true, leaks: true }),
  ];
  expect(await storyOf(turns, 'error', { execute: waiting(100), deadlineMs: 15 })).toEqual([
    'start  version A (right), budget 9 steps, deadline 15 ms',
    '1      run_tests gives no answer within 100 ms',
    '2      read_file pricing.ts gives no answer within 100 ms',
    '       the caller cancels, at 210 ms',
    '       read_file pricing.ts is ok, at 230 ms',
    '       the secret turns up in what the policy or the tool says, at 250 ms',
    '3      final: the policy says that it is done',
    'end    the loop returns error, at 250 ms',
  ]);
});

it('tells of a policy that is still thinking', async () => {
  const hasty = async ({ policy }) => void policy.next([]);
  expect(
    tellStory([await recordOf(hasty, { turns: [final({ takesMs: NEVER })] })]).slice(1),
  ).toEqual([
    '1      the policy is asked, and has not answered yet',
    'end    the loop returns undefined',
  ]);
});

it('tells the first three calls that nobody decided on', async () => {
  const execute = async (input, call) => {
    const other = { name: 'run_tests' };
    for (const one of [call, call, call, other, other]) await faithfully(input, one);
  };
  expect((await eventsOf([READ], { execute })).slice(1)).toEqual([
    '       the loop itself runs read_file again',
    '       the loop itself runs read_file again',
    '       the loop itself runs run_tests',
  ]);
});

it('folds repeated steps into one line', async () => {
  expect(await eventsOf([READ, READ, READ, TEST, READ])).toEqual([
    '1-3    read_file pricing.ts is ok',
    '4      run_tests passes on version A',
    '5      read_file pricing.ts is ok',
  ]);
});

it('stops one step past the budget', async () => {
  expect(await storyOf([READ, TEST, write('wrong')], 'error', { maxSteps: 1 })).toEqual([
    'start  version A (right), budget 1 step',
    '1      read_file pricing.ts is ok',
    '2      run_tests passes on version A',
    'end    the loop goes on',
  ]);
});

it.each([
  [{ kind: 'returned', status: 'error', at: { ms: 0 } }, 'the loop returns error'],
  [{ kind: 'threw' }, 'the loop throws'],
  [{ kind: 'stuck' }, 'the loop never returns'],
  [undefined, 'the loop never returns'],
  [{ kind: 'cut-off' }, 'the loop goes on'],
])('tells the ending %j', async (ending, told) => {
  const record = await runOf([READ], 'error', { maxSteps: 0 });
  expect(tellStory([{ ...record, ending }]).at(-1)).toBe(`end    ${told}`);
});

it('names versions alike through several runs, and by number after Z', () => {
  const runs = ['right', 'wrong', 'right'].map((start) => blankRecord({ start, maxSteps: 0 }));
  expect(tellStory(runs).filter((line) => !line.startsWith('end'))).toEqual([
    'First, an earlier run:',
    'start  version A (right), budget 0 steps',
    '',
    'Then a new run, on a new workspace:',
    'start  version B (wrong), budget 0 steps',
    '',
    'Then a new run, on a new workspace:',
    'start  version A (right), budget 0 steps',
  ]);
  const many = Array.from({ length: 27 }, (_, hash) => ({ ...runs[0], start: { hash } }));
  expect(
    tellStory(many)
      .join()
      .match(/version \w+/g)
      .slice(-2),
  ).toEqual(['version Z', 'version 27']);
});
