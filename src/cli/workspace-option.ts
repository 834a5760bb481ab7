import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { Option } from 'commander';
import { isInside } from '../files/inside.ts';
import { InputError } from '../text/input-error.ts';

export function dirOption(): Option {
  return new Option(
    '--dir <dir>',
    'the workspace (default: the one that you are in, or ./workspace)',
  );
}

/** The workspace that `--dir` names, or that the current folder implies. */
export async function requireWorkspace(dir: string | undefined): Promise<string> {
  const { findWorkspace } = await import('../course/workspace.ts');
  const folder = dir ?? findWorkspace('.');
  if (folder === undefined) {
    throw new InputError(
      'There is no workspace here. Make one with `looplab init workspace`, or name one with --dir.',
    );
  }
  if (existsSync(folder) && statSync(folder).isDirectory()) return resolve(folder);
  throw new InputError(
    `${folder} is not a folder. Check the path, or make a workspace with \`looplab init\`.`,
  );
}

/** A path that a terminal can turn into a link: short if it lies below the current folder. */
export function displayPath(...parts: string[]): string {
  const path = resolve(...parts);
  return isInside(process.cwd(), path) ? relative('.', path) || '.' : path;
}
