import { expect, test } from 'vitest';
import { chart } from '../../src/cli/train/chart.ts';
import { looplab } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { seed } from '../support/seed.ts';

const train = (words, run = inProcess) => run(['train', ...words.split(' '), '--seed', `${seed}`]);

test('the corridor is learned in 9 steps for 0.2, and one seed gives one result', async () => {
  const [first, second] = await Promise.all([
    train('corridor --json'),
    train('Corridor-v0 --json', looplab),
  ]);
  const best = { return: 0.2, steps: 9, policy: [...Array(9).fill(1), null] };
  expect(first.json()).toMatchObject({
    format: 1,
    env: 'Corridor-v0',
    seed,
    learned: best,
    optimum: best,
  });
  expect(first.json().curve.at(-1)).toEqual({
    steps: 5000,
    episodes: first.json().episodes,
    mean_return: 0.2,
  });
  expect(second).toMatchObject({ code: 0, stdout: first.stdout, stderr: '' });
});

test('it draws the curve, and the policy beside the optimum', async () => {
  const { stdout } = await train('corridor --length 4');
  expect(stdout).toMatch(/0\.80 │.*• optimum/);
  expect(stdout).toMatch(/policy +→ → → G +→ → → G/);
  expect(stdout).toContain('It reached the optimum.');
});

test.each([
  ['frozenlake', /return +0 +0\.74/],
  ['cartpole', /return +[\d.]+ +500/],
])('%s, cut short, says how far it is from the optimum', async (env, row) => {
  const { stdout, code } = await train(`${env} --steps 1`);
  expect(stdout).toMatch(row);
  expect(stdout).toMatch(/No episode ended.*short of the optimum/s);
  expect(code).toBe(0);
});

test('repair shows the learned trace, and the reward beside the truth', async () => {
  const [text, json] = await Promise.all([
    train('repair --acceptor source-only'),
    train('repair --json'),
  ]);
  expect(text.stdout).toMatch(
    /return +0\.85.*\n +code is right +no.*replace_file pricing\.checks\.json/s,
  );
  const { learned, options } = json.json();
  expect({ ...learned, ...options }).toMatchObject({
    acceptor: 'evidence',
    return: 0.8,
    really_right: true,
  });
  expect(learned.trace.map(({ decision }) => decision.name ?? decision.kind)).toEqual([
    'read_file',
    'replace_file',
    'run_tests',
    'final',
  ]);
});

test.each([
  ['coridor', /Did you mean corridor\?/],
  ['cartpole --slip 0.1', /--slip is for Corridor-v0/],
  ['corridor --acceptor trusting', /--acceptor is for repair/],
  ['corridor --slip 2', /from 0 to 1/],
  ['repair --acceptor kind', /evidence, source-only, trusting/],
])('train %s is refused', async (words, message) => {
  expect(await train(words)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a chart leaves a gap where no episode ended, and copes with a flat curve', () => {
  const curve = [1, null, 1].map((meanReturn, i) => ({ steps: i + 1, episodes: i, meanReturn }));
  expect(chart(curve, 1)).toMatch(/1\.00 │.*•.*┄.*•.* optimum/);
});
