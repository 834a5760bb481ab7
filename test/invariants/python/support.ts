import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { checkPython } from '../../../src/invariants/subjects/python/check-python.ts';
import { findPython } from '../../../src/invariants/subjects/python/find-python.ts';
import { pythonTarget } from '../../../src/invariants/subjects/python/target.ts';
import { folderWith, root, start } from '../../support/cli.ts';
import { seed } from '../../support/seed.ts';

// With no gymnasium this throws, and so every file that needs it fails, saying how to get it.
export const { executable: python } = await findPython();

export const envs = join(root, 'test', 'invariants', 'python', 'envs');

/** Checks `file.py:Name` of ./envs, or a whole target, without the command line. */
export function check(what, options = {}) {
  const target = typeof what === 'string' ? pythonTarget(join(envs, what), {}) : what;
  // The long wait is for a machine that is overloaded.
  return checkPython(target, { python, seed, runs: 20, hangMs: 120_000, ...options });
}

export const violated = ({ invariants }) => invariants.filter((one) => one.verdict === 'violated');

export const runPython = (...args) => execa(python, ['-B', ...args]);

/** Starts the real command in a new folder, which holds `files` and corridor.py. */
export function startIn(files, args, env = {}) {
  const cwd = folderWith({ 'corridor.py': readFileSync(join(envs, 'corridor.py')), ...files });
  const flags = ['--seed', `${seed}`, '--runs', '6'];
  return {
    cwd,
    ...start(['check', ...flags, ...args], { cwd, env: { LOOPLAB_PYTHON: python, ...env } }),
  };
}

export const checkIn = (files, ...args) => startIn(files, args).exited;

const manual = readFileSync(join(root, 'docs', 'checking-python.md'), 'utf8');

/** The rows of the manual's table whose first column has this title, without backquotes. */
export function tableIn(title) {
  const blocks = manual.split(/\r?\n\r?\n/);
  const rows = blocks.find((block) => block.startsWith(`| ${title} `)).split(/\r?\n/);
  const cellsOf = (row) => row.replaceAll('`', '').split('|').slice(1, -1);
  return rows.slice(2).map((row) => cellsOf(row).map((cell) => cell.trim()));
}
