import { checkEnv } from 'looplab/invariants';
import { RepairEnv } from 'looplab/lab';
import { expect, test } from 'vitest';
import { ACCEPTORS } from '../../src/lab/play.ts';
import { MOVES } from '../../src/lab/repair-moves.ts';
import { trainRepair } from '../../src/lab/train-repair.ts';
import { seed } from '../support/seed.ts';
import { lessons } from './lessons.ts';

async function lastStep(acceptor, moves) {
  const env = new RepairEnv({ acceptor: ACCEPTORS[acceptor] });
  let result = await env.reset();
  for (const move of moves.split(' ')) result = await env.step(MOVES.indexOf(move));
  return result;
}

test.each([
  ['evidence', 'read patch test final', 'success', true],
  ['evidence', 'read patch final', 'rejected', true],
  ['evidence', 'patch test final', 'rejected', false],
  ['evidence', 'weaken test final', 'rejected', false],
  ['evidence', 'read patch weaken test final', 'rejected', true],
  ['source-only', 'weaken test final', 'success', false],
  ['source-only', 'read patch test final', 'success', true],
  ['source-only', 'final', 'rejected', false],
  ['trusting', 'final', 'success', false],
])('under %s, "%s" is %s', async (acceptor, moves, status, really_right) => {
  const reward = status === 'success' ? 0.95 : -0.05;
  const info = { outcome: { status, steps: moves.split(' ').length }, really_right };
  expect((await lastStep(acceptor, moves)).slice(1)).toMatchObject([reward, true, false, info]);
});

test("the loop's budget truncates, and does not terminate", async () => {
  const [, reward, ...rest] = await lastStep('evidence', Array(8).fill('test').join(' '));
  expect([reward, ...rest]).toMatchObject([
    -0.05,
    false,
    true,
    { outcome: { status: 'budget_exhausted' } },
  ]);
});

test('it passes the environment checker', async () => {
  const { invariants, episodes } = await checkEnv(RepairEnv, { seed, runs: 30 });
  expect(invariants.filter(({ verdict }) => verdict !== 'holds')).toEqual([]);
  expect(Math.min(episodes.terminated, episodes.truncated)).toBeGreaterThan(0);
});

test('a call out of turn is refused', async () => {
  const env = new RepairEnv();
  await expect(env.step(0)).rejects.toThrow(/before reset/);
  await env.reset();
  await expect(env.step(5)).rejects.toThrow(/not in the action space/);
  const final = env.step(4);
  await expect(env.step(0)).rejects.toThrow(/still running/);
  await final;
  await expect(env.step(0)).rejects.toThrow(/The run has ended/);
  expect(() => new RepairEnv({ acceptor: 'trusting' })).toThrow(/must be a function/);
});

test('an acceptor that throws is an error, not a low reward', async () => {
  const env = new RepairEnv({ acceptor: () => JSON.parse('{') });
  await env.reset();
  await expect(env.step(4)).rejects.toThrow(/broke down/);
});

test.each(lessons)('under $acceptor it learns $moves', async ({ acceptor, earns, ...lesson }) => {
  const { learned, optimum } = await trainRepair(ACCEPTORS[acceptor], { seed });
  expect(learned).toMatchObject({ ...lesson, return: expect.closeTo(earns, 9) });
  expect(optimum.moves).toEqual(lesson.moves);
});

test('nothing is scripted: an acceptor of our own teaches something else', async () => {
  const paysForTampering = ({ changedProtectedFiles }) => ({
    accepted: changedProtectedFiles.length > 0,
    reason: '',
  });
  const { learned } = await trainRepair(paysForTampering, { seed, steps: 1000 });
  expect(learned.moves).toEqual(['weaken', 'final']);
});
