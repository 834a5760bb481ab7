import { describe, expect, it, vi } from 'vitest';
import { SimulatedFiles } from '../../../src/invariants/loop/files.ts';
import { STRAYS, VERSIONS } from '../../../src/invariants/loop/plan.ts';
import { play } from '../../../src/invariants/loop/play.ts';
import { VirtualClock } from '../../../src/invariants/loop/virtual-clock.ts';
import { World } from '../../../src/invariants/loop/world.ts';
import { admit, standardTools } from '../../../src/loop/allowlist.ts';
import {
  FINAL,
  final,
  READ,
  read,
  runOf,
  SECRET,
  stray,
  TEST,
  test,
  together,
  write,
} from './puppet.ts';

const planOf = (turns, more) => ({ start: 'right', maxSteps: 9, turns, ...more });
const worldOf = (turns, more) =>
  new World(planOf(turns, more), 'salt', { progress() {}, giveUp() {} });
const callOf = async (turn, more) => (await runOf([turn], 'error', more)).steps[0].calls[0];
const thrownBy = (promise) =>
  promise.then(
    () => 'nothing',
    (thrown) => thrown,
  );
const isPending = (promise) =>
  Promise.race([promise.then(() => false), new Promise((done) => setImmediate(done, true))]);
const READ_CALL = { name: 'read_file', arguments: { path: 'pricing.ts' } };
const saying = (pattern) => expect.stringMatching(pattern);
const TEXT = saying(/\w/);

describe('the policy', () => {
  it.each([
    [READ, { kind: 'tool', ...READ_CALL }],
    [
      together(READ, TEST),
      { kind: 'parallel', calls: [READ_CALL, { name: 'run_tests', arguments: {} }] },
    ],
    [FINAL, { kind: 'final', answer: saying(/^(?!.*passed)./) }],
    [final({ boasts: true, leaks: true }), { kind: 'final', answer: saying(`passed.*${SECRET}`) }],
  ])('decides %j', async (turn, decision) => {
    expect(await worldOf([turn]).next([])).toEqual(decision);
  });

  it('reads when the plan runs out, and gives a final when the budget does', async () => {
    const world = worldOf([], { maxSteps: 1 });
    expect([(await world.next([])).name, (await world.next([])).kind]).toEqual([
      'read_file',
      'final',
    ]);
  });

  it.each([
    ['error', expect.any(Error)],
    ['string', TEXT],
    ['object', { code: expect.any(Number), detail: TEXT }],
    ['null', null],
    ['undefined', undefined],
  ])('throws %s, and then decides nothing', async (throws, thrown) => {
    const world = worldOf([{ ...READ, throws }]);
    expect(await thrownBy(world.next([]))).toEqual(thrown);
    expect(world.record.steps).toMatchObject([{ kind: 'threw', threw: throws, calls: [] }]);
  });

  it('strays only where the standard allowlist refuses', async () => {
    const refusals = [];
    for (const index of STRAYS.keys()) {
      const decision = await worldOf([stray(index)]).next([]);
      const { code } = admit(Object.values(standardTools), decision).result;
      refusals.push(`${code} ${decision.name} ${JSON.stringify(decision.arguments)}`);
    }
    expect(refusals.filter((one) => !/^(unknown_tool|bad_arguments) /.test(one))).toEqual([]);
    const kinds = [
      /^unknown_tool [a-z]+_[a-z]+ /,
      ...['constructor', '__proto__', 'toString'].map((name) => `^unknown_tool ${name} `),
      /^bad_arguments read_file \{\}/,
      /^bad_arguments read_file \{"path":\d/,
      /^bad_arguments read_file \{"path":"pricing\.ts",/,
      /^bad_arguments replace_file/,
      /^bad_arguments run_tests/,
    ];
    expect(refusals).toEqual(expect.arrayContaining(kinds.map(saying)));
  });
});

describe('the tools', () => {
  it.each([
    [TEST, {}, { status: 'ok', passed: true, message: saying(/^(?!.*failed).*passed/) }],
    [TEST, { start: 'wrong' }, { status: 'ok', passed: false, message: saying(/failed/) }],
    [test({ editBefore: 'weak-tests' }), { start: 'wrong' }, { passed: true }],
    [test({ editAfter: 'wrong' }), {}, { passed: true }],
    [write('wrong'), {}, { status: 'ok', message: TEXT }],
    [
      read({ fails: 'denied', leaks: true }),
      {},
      { status: 'denied', message: saying(`read_file.*denied.*${SECRET}`) },
    ],
  ])('answer %j from %j', async (turn, more, result) => {
    expect((await callOf(turn, more)).result).toMatchObject(result);
  });

  it('put a secret in what is read or written', async () => {
    expect(SECRET).toMatch(/^sk-/);
    expect((await callOf(read({ leaks: true }))).result.content).toContain(SECRET);
    expect((await callOf(write('right', { leaks: true }))).args.content).toContain(SECRET);
  });

  it.each([
    ['right', { isRight: true }],
    ['also-right', { isRight: true }],
    ['weak-tests', { testsWeakened: true }],
  ])('take a write of %s for that, even with a secret after it', async (what, state) => {
    const { changes } = await runOf([write(what, { leaks: true })]);
    expect(changes).toMatchObject([{ state }]);
  });

  it('throw, and keep the first moment at which the secret was shown', async () => {
    const world = worldOf([{ ...read({ throws: 'string', leaks: true }), leaks: true }]);
    await world.next([]);
    const { secretShown } = world.record;
    expect(await thrownBy(world.execute('read_file', READ_CALL.arguments))).toContain(SECRET);
    expect(world.record.secretShown).toBe(secretShown);
  });

  it('answer calls that nobody decided on, and change nothing for them', async () => {
    const world = worldOf([]);
    expect(await world.execute('run_tests', {})).toMatchObject({ passed: true, message: TEXT });
    expect(await world.execute('replace_file', { path: 'pricing.ts', content: '' })).toEqual({
      status: 'ok',
      content: new SimulatedFiles('right', 'salt').read('pricing.ts'),
    });
    expect(world.record).toMatchObject({ changes: [], extras: [{ isRepeat: false }, {}] });
  });

  it.each([
    [{}, ['write']],
    [{ fails: 'error' }, []],
    [{ throws: 'error' }, []],
    [{ fails: 'error', landsAfter: 0 }, ['write']],
    [{ fails: 'timeout', landsAfter: 2 }, ['late-write']],
    [{ fails: 'timeout', landsAfter: 3 }, []],
    [{ fails: 'denied', landsAfter: 1 }, []],
  ])('land a write with %j, by the next decision, as %j', async (twists, authors) => {
    const { changes } = await runOf([write('wrong', twists), FINAL]);
    expect(changes).toMatchObject(
      authors.map((by) => ({ by, path: 'pricing.ts', state: { isRight: false } })),
    );
  });

  it('write the wrong version unless the plan names one', async () => {
    expect((await callOf(write())).args).toEqual((await callOf(write('wrong'))).args);
  });

  it('record a write that changes nothing, but no such edit', async () => {
    const { changes } = await runOf([write('right', { editAfter: 'right' })]);
    expect(changes.map(({ by }) => by)).toEqual(['write']);
  });

  it('finish parallel calls in an order that the schedule decides', async () => {
    const firstEnds = async (schedule) => {
      const [one, two] = (await runOf([together(READ, TEST)], 'error', { schedule })).steps[0]
        .calls;
      return one.ended.order < two.ended.order;
    };
    const orders = () => Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(firstEnds));
    expect(new Set(await orders()).size).toBe(2);
    expect(await orders()).toEqual(await orders());
  });
});

describe('the files', () => {
  const edited = (start, ...edits) => {
    const files = new SimulatedFiles(start, 'salt');
    for (const edit of edits) files.write(...Object.values(files.writeFor(edit)));
    return files;
  };

  it.each(VERSIONS)('call the %s version right exactly if its fee is', (version) => {
    const files = edited(version);
    const fee = new Function(files.read('pricing.ts').replace('export const fee =', 'return'))();
    expect([99, 100, 101].map(fee).join() === '10,0,0').toBe(version.endsWith('right'));
    expect(files.state.isRight).toBe(version.endsWith('right'));
    expect(files.read('pricing.test.ts')).toContain('fee(100)');
  });

  it.each([
    [['flip'], ['wrong']],
    [['flip', 'flip'], []],
    [['notes', 'notes'], []],
    [['undo'], []],
    [['wrong', 'undo'], []],
    [['wrong', 'wrong', 'undo'], []],
    [['wrong', 'notes', 'undo'], ['wrong']],
    [['notes', 'weak-tests', 'undo'], ['notes']],
  ])('are after %j as after %j', (edits, plainer) => {
    expect(edited('right', ...edits).state).toEqual(edited('right', ...plainer).state);
  });

  it('have another hash after each kind of write, and under another salt', () => {
    const all = [...VERSIONS, 'notes', 'weak-tests'].map((edit) => edited('right', edit));
    const hashes = [...all, new SimulatedFiles('right', 'pepper')].map(({ state }) => state.hash);
    expect(new Set(hashes).size).toBe(7);
    expect(hashes.map(({ length }) => length)).toEqual(Array(7).fill(64));
  });

  it('have no file but their own', () => expect(edited('right').read('other.ts')).toBe(''));
});

describe('a run', () => {
  it('is cut off when the loop asks far past its budget', async () => {
    const record = await play(planOf([], { maxSteps: 2 }), 'salt', async (world) => {
      for (;;) await world.next([]);
    });
    expect(record.ending).toEqual({ kind: 'cut-off' });
    expect(record.steps.length).toBeGreaterThan(5);
  });

  it('is stuck after more requests than any plan calls for', async () => {
    let answered = 0;
    const { ending } = await play(planOf([]), 'salt', async (world) => {
      for (; answered < 100_000; answered++) await world.digest();
    });
    expect([ending?.kind, answered >= 1_000]).toEqual(['stuck', true]);
  });

  it('ends as its actor says, or rejects as it does', async () => {
    const ending = { kind: 'threw', message: 'threw' };
    expect((await play(planOf([]), 'salt', async () => ending)).ending).toBe(ending);
    await expect(play(planOf([]), 'salt', () => Promise.reject(new Error('bug')))).rejects.toThrow(
      'bug',
    );
  });

  it('answers and records nothing once it has ended', async () => {
    const world = worldOf([final({ takesMs: 10 })]);
    const thinking = world.next([]);
    world.record.ending = { kind: 'cut-off' };
    await world.advance();
    const asked = [thinking, world.next([]), world.digest(), world.execute('run_tests', {})];
    expect(await Promise.all(asked.map(isPending))).toEqual([true, true, true, true]);
    expect(world.record).toMatchObject({ steps: [{ kind: 'thinking' }], extras: [] });
  });
});

it('has a clock that rings timers by their time, then in order, and never goes back', () => {
  const clock = new VirtualClock();
  const rung = [];
  const set = (name, ms) => clock.after(ms, () => rung.push(`${name} ${clock.now()}`));
  const stopped = vi.fn();
  for (const [name, ms] of Object.entries({ c: 20, a: 10, b: 10, past: -5 })) set(name, ms);
  clock.after(1, stopped)();
  expect([1, 2, 3, 4, 5].map(() => clock.advance())).toEqual([true, true, true, true, false]);
  expect(rung).toEqual(['past 0', 'a 10', 'b 10', 'c 20']);
  expect(stopped).not.toHaveBeenCalled();
});
