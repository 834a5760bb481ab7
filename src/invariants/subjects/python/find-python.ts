import { execFile } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { packageRoot } from '../../../host/package.ts';
import { InputError } from '../../../text/input-error.ts';

const Facts = z.object({
  executable: z.string(),
  version: z.string(),
  isSupported: z.boolean(),
  hasGymnasium: z.boolean(),
});

/** An interpreter, and the command that starts it. */
export type Python = z.infer<typeof Facts> & { readonly command: string };

const PROBE_MS = 30_000;
const GET_PYTHON =
  'Install Python 3.9 or later (https://www.python.org/downloads/), and then Gymnasium:\n\n' +
  '  python -m pip install gymnasium\n\n' +
  'If you have one already, name it with --python PATH.';

/** The Python files are not compiled, so they are run from where they are written. */
export const pythonFile = (name: string): string =>
  join(packageRoot, 'src', 'invariants', 'subjects', 'python', name);

/** The Python that the user named, or else the first of the usual ones that has gymnasium. */
export async function findPython(flag: string | undefined): Promise<Python> {
  const named = flag ?? (process.env.LOOPLAB_PYTHON || undefined);
  const commands =
    named === undefined ? usualPythons(process.env, process.platform) : pythonsNamed(named);
  let first: Python | undefined;
  for (const command of commands) {
    const python = await probe(command);
    if (python?.hasGymnasium) return python;
    if (!first?.isSupported) first = python ?? first;
  }
  if (first !== undefined) throw new InputError(whyUnfit(first));
  if (named === undefined) throw new InputError(`Found no Python. ${GET_PYTHON}`);
  throw new InputError(
    `${flag === undefined ? 'LOOPLAB_PYTHON' : '--python'} names ${named}, which ` +
      `${whyNoPython(named)}. Give the path of an interpreter, or of a virtual environment.`,
  );
}

/** In order: what is active, what the project keeps in its folder, and what is on the path. */
export function usualPythons(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const folders = [env.VIRTUAL_ENV, env.CONDA_PREFIX, '.venv', 'venv'];
  return [
    ...folders.flatMap((folder) => (folder ? pythonsIn(folder) : [])),
    // On Windows, python3 is often only a shortcut to the Microsoft Store.
    ...(platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python']),
  ];
}

function pythonsNamed(named: string): string[] {
  if (!isFolder(named)) return [named];
  // `--python python` may mean the command, even beside a folder of that name.
  return [...pythonsIn(named), ...(/[\\/]/.test(named) ? [] : [named])];
}

/** Where venv and conda put the interpreter, on each system. */
function pythonsIn(folder: string): string[] {
  const places = ['bin/python', 'bin/python3', 'Scripts/python.exe', 'python.exe', 'python'];
  const paths = places.map((place) => join(resolve(folder), place));
  return paths.filter((path) => existsSync(path) && !isFolder(path)).slice(0, 1);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

async function probe(command: string): Promise<Python | undefined> {
  try {
    const options = { timeout: PROBE_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
    const running = promisify(execFile)(command, ['-B', pythonFile('probe.py')], options);
    // Something that is no Python might wait for input.
    running.child.stdin?.end();
    const { stdout } = await running;
    // A start-up file may print too.
    const line = /^looplab found (.*)/m.exec(stdout)?.[1] ?? '';
    return { ...Facts.parse(JSON.parse(line)), command };
  } catch {
    return undefined;
  }
}

function whyNoPython(named: string): string {
  if (isFolder(named)) return 'is a folder with no Python in it';
  return existsSync(named) ? 'does not run as Python' : 'does not exist or is not Python';
}

function whyUnfit({ executable, version, isSupported }: Python): string {
  if (!isSupported) return `${executable} is Python ${version}, which is too old. ${GET_PYTHON}`;
  const command = /\s/.test(executable) ? `"${executable}"` : executable;
  return (
    `Python ${version} (${executable}) has no gymnasium. Install it:\n\n` +
    `  ${command} -m pip install gymnasium\n\n` +
    'With conda, that is `conda install -c conda-forge gymnasium`. If another Python has it, ' +
    'activate that one, or name it with --python PATH.'
  );
}
