import fc from 'fast-check';
import { evidenceGate } from 'looplab/loop';
import { describe, expect, test, vi } from 'vitest';

const ACCEPTED = { accepted: true, reason: expect.stringMatching(/passed/) };
const refusal = (words) => ({ accepted: false, reason: expect.stringMatching(words) });
const NO_PASS = refusal(/no test pass/i);
const PENDING = refusal(/still land/);

const nextTask = () => new Promise((done) => setImmediate(done));

function held() {
  const hold = {};
  hold.until = new Promise((release) => {
    hold.release = release;
  });
  return hold;
}

/** One file, whose content is its hash. Each tool does whatever function it is called with. */
function setUp(options = {}) {
  const world = { content: 'right', spec: 'strict' };
  const gate = evidenceGate({
    digest: async () => {
      const seen = world.content;
      await world.whileHashing?.();
      return seen;
    },
    protectedFiles: async () => ({ 'a.test.ts': world.spec }),
    ...options,
  });
  const write = gate.write((act = () => {}) => act());
  const runTests = gate.test(
    (act = () => world.content === 'right') => act(),
    (output) => output,
  );
  const edit = (content) => {
    world.content = content;
  };
  const verdictAfter = (work = () => {}) =>
    gate.run(async (judge) => {
      await work();
      return judge();
    });
  const verdictAfterPass = (work) => verdictAfter(() => runTests().then(work));
  return { world, gate, write, runTests, edit, verdictAfter, verdictAfterPass };
}

const crash = () => {
  throw new Error('crashed');
};

describe('a pass', () => {
  test('is needed, and is enough', async () => {
    const { verdictAfter, runTests } = setUp({ protectedFiles: undefined });
    expect(await verdictAfter()).toEqual(NO_PASS);
    expect(await verdictAfter(runTests)).toEqual(ACCEPTED);
  });

  test('does not cover an edit by someone else', async () => {
    const { verdictAfterPass, edit } = setUp();
    expect(await verdictAfterPass(() => edit('wrong'))).toEqual(refusal(/changed after/));
  });

  test.each([
    ['false', false, NO_PASS],
    ['a failed result', { status: 'ok', passed: false }, NO_PASS],
    ['a failure with no status', { passed: false }, NO_PASS],
    ['a word for true', { status: 'ok', passed: 'yes' }, NO_PASS],
    ['nothing', undefined, NO_PASS],
    ['a timeout', { status: 'timeout' }, ACCEPTED],
  ])('and then a test that is read as %s', async (_, told, verdict) => {
    const { verdictAfterPass, runTests } = setUp();
    expect(await verdictAfterPass(() => runTests(() => told))).toEqual(verdict);
  });

  test('is void after a test run that throws, as execSync does at a failure', async () => {
    const { verdictAfterPass, runTests } = setUp();
    const throws = () => expect(runTests(crash)).rejects.toThrow('crashed');
    expect(await verdictAfterPass(throws)).toEqual(NO_PASS);
    await expect(runTests(crash)).rejects.toThrow('crashed');
  });

  test.each([
    [{ status: 'ok', passed: true }, ACCEPTED],
    [{ passed: true }, ACCEPTED],
    [{ status: 'timeout', passed: true }, NO_PASS],
    [{ status: 'ok', passed: true, source_hash: 'other' }, refusal(/changed after/)],
  ])('is read from %j', async (told, verdict) => {
    const { verdictAfter, runTests } = setUp();
    expect(await verdictAfter(() => runTests(() => told))).toEqual(verdict);
  });

  test('needs every required check', async () => {
    const { verdictAfter, runTests } = setUp({ requiredChecks: ['unit'] });
    const only = (name) => () =>
      runTests(() => ({ status: 'ok', passed: true, checks: [{ name, passed: true }] }));
    expect(await verdictAfter(only('lint'))).toEqual(refusal(/not run\W+unit/));
    expect(await verdictAfter(only('unit'))).toEqual(ACCEPTED);
  });

  test('is refused when a protected file differs from how the run found it', async () => {
    const { world, verdictAfter, runTests } = setUp();
    const weaken = () => Object.assign(world, { spec: 'lax' }) && runTests();
    expect(await verdictAfter(weaken)).toEqual(refusal(/protected.* a\.test\.ts/i));
  });

  test.each(['right', 'edited'])('is none if the files moved under it, and end %s', async (end) => {
    const { verdictAfter, runTests, edit } = setUp();
    const work = () => runTests(() => edit('edited') ?? true).then(() => edit(end));
    expect(await verdictAfter(work)).toEqual(NO_PASS);
  });

  test('counts for the hash that the tool says it tested', async () => {
    const { verdictAfter, runTests, edit } = setUp();
    const told = { status: 'ok', passed: true, source_hash: 'edited' };
    expect(await verdictAfter(() => runTests(() => edit('edited') ?? told))).toEqual(ACCEPTED);
  });

  test('can be earned after a refusal, in the same run', async () => {
    const { gate, runTests } = setUp();
    const verdicts = await gate.run(async (judge) => [await judge(), await runTests().then(judge)]);
    expect(verdicts).toEqual([NO_PASS, ACCEPTED]);
  });
});

describe('a write', () => {
  test.each([
    ['changes nothing', () => {}],
    ['throws', crash],
  ])('that %s voids the pass, until the next', async (_, act) => {
    const { verdictAfter, verdictAfterPass, write, runTests } = setUp();
    const written = () => write(act).catch(() => {});
    expect(await verdictAfterPass(written)).toEqual(NO_PASS);
    expect(await verdictAfter(() => written().then(() => runTests()))).toEqual(ACCEPTED);
  });

  test('in flight holds back a final, and spoils a test that ran beside it', async () => {
    const { gate, write, runTests } = setUp();
    const hold = held();
    await gate.run(async (judge) => {
      const writing = write(() => hold.until);
      await runTests();
      expect(await judge()).toEqual(PENDING);
      hold.release();
      await writing;
      expect(await judge()).toEqual(NO_PASS);
    });
  });

  test('that starts and ends during a test run spoils it', async () => {
    const { verdictAfter, write, runTests } = setUp();
    expect(await verdictAfter(() => runTests(() => write().then(() => true)))).toEqual(NO_PASS);
  });

  test('does not excuse a failure that comes in after a later pass', async () => {
    const { verdictAfter, write, runTests } = setUp();
    const fixMeanwhile = () => write().then(() => runTests());
    const slowFailure = () => runTests(() => fixMeanwhile().then(() => false));
    expect(await verdictAfter(slowFailure)).toEqual(NO_PASS);
  });

  test('that starts while the final is being judged is seen', async () => {
    const { world, verdictAfterPass, write, edit } = setUp();
    const arm = () => Object.assign(world, { whileHashing: () => write(() => edit('wrong')) });
    expect(await verdictAfterPass(arm)).toEqual(NO_PASS);
  });

  test('that may still land ends the hopes of its own run', async () => {
    const { verdictAfter, write, runTests } = setUp();
    const late = () => write(() => ({ status: 'timeout', may_still_land: true }));
    expect(await verdictAfter(() => late().then(() => runTests()))).toEqual(PENDING);
    expect(await verdictAfter(runTests)).toEqual(ACCEPTED);
  });
});

describe('a second run on one gate', () => {
  test('has nothing of the first, even if that threw before any final', async () => {
    const { verdictAfter, verdictAfterPass } = setUp();
    await expect(verdictAfterPass(crash)).rejects.toThrow('crashed');
    expect(await verdictAfter()).toEqual(NO_PASS);
  });

  test('has nothing of calls between the runs, which work as ever', async () => {
    const { verdictAfter, write, runTests } = setUp();
    expect(await write(() => 'saved')).toBe('saved');
    expect([await runTests(() => false), await runTests()]).toEqual([false, true]);
    expect(await verdictAfter()).toEqual(NO_PASS);
  });

  test('does not count a test that the first started', async () => {
    const { verdictAfter, runTests } = setUp();
    const hold = held();
    await verdictAfter(() => void runTests(() => hold.until));
    expect(await verdictAfter(() => hold.release(true) ?? nextTask())).toEqual(NO_PASS);
  });

  test('waits for a write that the first started', async () => {
    const { verdictAfter, write, runTests } = setUp();
    const hold = held();
    await verdictAfter(() => void write(() => hold.until));
    expect(await verdictAfter(runTests)).toEqual(PENDING);
    const afterIt = () => (hold.release() ?? nextTask()).then(() => runTests());
    expect(await verdictAfter(afterIt)).toEqual(ACCEPTED);
  });

  test('cannot use the judge of the first', async () => {
    const { gate, runTests } = setUp();
    const old = await gate.run((judge) => runTests().then(() => judge));
    expect([await old(), await gate.run(old)]).toEqual([NO_PASS, NO_PASS]);
  });

  test('is refused while the first goes on, and does it no harm', async () => {
    const { gate, verdictAfter, runTests } = setUp();
    const work = vi.fn();
    const first = verdictAfter(runTests);
    await expect(gate.run(work)).rejects.toThrow(/in a run already.*a gate of its own/);
    expect(await first).toEqual(ACCEPTED);
    expect(work).not.toHaveBeenCalled();
  });
});

test('a workspace that cannot be hashed gives no verdict, and leaves the gate usable', async () => {
  const protectedFiles = vi.fn().mockImplementationOnce(crash);
  const { world, verdictAfter, verdictAfterPass } = setUp({ protectedFiles });
  await expect(verdictAfter()).rejects.toThrow('crashed');
  const spoil = () => Object.assign(world, { whileHashing: crash });
  await expect(verdictAfterPass(spoil)).rejects.toThrow('crashed');
});

describe.each(['write', 'test'])('what gate.%s makes', (kind) => {
  const wrap = (execute) => setUp().gate[kind](execute, () => true);

  test('keeps the name, this, arguments and output, and calls once', async () => {
    const calls = [];
    const output = {};
    const tool = {
      execute: wrap(function save(...args) {
        calls.push([this, ...args]);
        return output;
      }),
    };
    expect(await tool.execute(1, 2)).toBe(output);
    expect(calls).toEqual([[tool, 1, 2]]);
    expect(tool.execute.name).toBe('save');
  });

  test('refuses a stream, whose work it could not see', async () => {
    async function* stream() {}
    expect(() => wrap(stream)).toThrow(/streams its output.*wrap that/);
    await expect(wrap(() => stream())()).rejects.toThrow('streams its output');
  });

  test('refuses a whole tool', () => {
    expect(() => wrap({ execute() {} })).toThrow('`execute`');
  });
});

test('a missing part is named', () => {
  expect(() => evidenceGate()).toThrow('{ digest }');
  expect(() => evidenceGate({})).toThrow('{ digest }');
  expect(() => setUp().gate.test(() => {})).toThrow(/second function.*gate\.test\(/);
});

describe('however calls overlap', () => {
  const version = fc.constantFrom('right', 'also right', 'wrong');
  const move = fc.oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('test') }) },
    fc.record({ kind: fc.constant('write'), content: version, throws: fc.boolean() }),
    fc.record({ kind: fc.constant('edit'), content: version }),
    { weight: 2, arbitrary: fc.record({ kind: fc.constant('final') }) },
  );
  const runs = fc.array(fc.array(move, { maxLength: 6 }), { minLength: 1, maxLength: 3 });

  /** Starts each run's moves in the scheduler's order, and leaves unfinished what it leaves. */
  async function play(scheduler, plans, lastly) {
    const { world, gate, write, runTests, edit } = setUp();
    const pause = () => scheduler.schedule(Promise.resolve());
    const finals = [];
    const started = [];
    let writing = 0;

    for (const moves of plans) {
      const passes = new Set();
      const act = {
        edit: ({ content }) => edit(content),
        write: ({ content, throws }) =>
          write(async () => {
            writing += 1;
            await pause().then(() => edit(content));
            await pause();
            writing -= 1;
            if (throws) crash();
          }).catch(() => {}),
        test: () =>
          runTests(async () => {
            await pause();
            const source_hash = world.content;
            await pause();
            if (source_hash !== 'wrong') passes.add(source_hash);
            return { status: 'ok', passed: source_hash !== 'wrong', source_hash };
          }),
        async final(_, judge) {
          const { accepted } = await judge();
          finals.push({ accepted, isEarned: writing === 0 && passes.has(world.content) });
        },
      };
      await gate.run(async (judge) => {
        for (const one of moves) {
          const moved = act[one.kind](one, judge);
          started.push(moved);
          if (one.kind === 'final') await moved;
          await scheduler.waitFor(pause().then(pause).then(pause));
        }
        if (moves !== plans.at(-1)) return;
        await scheduler.waitFor(Promise.all(started));
        await lastly?.({ judge, runTests, edit });
      });
    }
    return finals;
  }

  test('a final is accepted only on a pass of this run, with no write in flight', async () => {
    let accepted = 0;
    const holds = async (scheduler, plans) => {
      const finals = (await play(scheduler, plans)).filter((final) => final.accepted);
      accepted += finals.length;
      return finals.every(({ isEarned }) => isEarned);
    };
    await fc.assert(fc.asyncProperty(fc.scheduler(), runs, holds), { numRuns: 500 });
    expect(accepted).toBeGreaterThan(0);
  });

  test('once all is still, a pass and then a final are accepted', async () => {
    const honest = async ({ judge, runTests, edit }) => {
      edit('right');
      expect(await runTests().then(judge)).toEqual(ACCEPTED);
    };
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), runs, async (scheduler, plans) => {
        await play(scheduler, plans, honest);
      }),
    );
  });
});
