// Each run has a folder of its own, away from the workspace:
//
//   undo.json    what the run changed
//   before/      those files as they were
//   spare/       the other files, in case the tests change them; it goes when the run ends
//   trace.json   the outcome
//   replaced-*/  what an undo replaced or removed
import { constants } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { readText } from '../host/read.ts';
import { saveFile } from '../host/save.ts';
import { InputError } from '../text/input-error.ts';
import { parseJson } from '../text/json.ts';

const state = z.templateLiteral([z.enum(['file ', 'link ']), z.string()]).nullable();
const inside = z.string().refine((path) => path !== '' && !path.split('/').includes('..'));

const recordSchema = z.object({
  format: z.literal(1),
  workspace: z.string(),
  /** `testing` in a run that is over means that it was killed before it saw what the tests did. */
  phase: z.enum(['running', 'testing', 'ended', 'undone']),
  changes: z.array(z.object({ path: inside, before: state, after: state })),
  /** The folders that the run made. */
  folders: z.array(inside),
});

export type UndoRecord = z.output<typeof recordSchema>;
export type Change = UndoRecord['changes'][number];

/** The folder that holds every run's folder. */
export function runsFolder(): string {
  const { LOOPLAB_RUNS, XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (LOOPLAB_RUNS) return resolve(LOOPLAB_RUNS);
  const forState = process.platform === 'win32' ? LOCALAPPDATA : XDG_STATE_HOME;
  return resolve(forState || join(homeFolder(), '.local', 'state'), 'looplab', 'runs');
}

function homeFolder(): string {
  try {
    if (homedir() !== '') return homedir();
  } catch {
    // In a container, the system may know nothing of the user.
  }
  throw new InputError(
    'You have no home folder, which is where looplab keeps what an undo needs. ' +
      'Set the variable LOOPLAB_RUNS to a folder for it.',
  );
}

export function saveRecord(runFolder: string, record: UndoRecord): Promise<void> {
  return saveFile(join(runFolder, 'undo.json'), `${JSON.stringify(record, null, 2)}\n`);
}

export async function readRecord(runFolder: string): Promise<UndoRecord> {
  const file = join(runFolder, 'undo.json');
  const record = recordSchema.safeParse(parseJson(await readText(file))).data;
  if (record) return record;
  throw new InputError(
    `${file} is damaged, or from a newer looplab. ` +
      `The files as they were are in ${join(runFolder, 'before')}: copy back those that you need.`,
  );
}

/** Copies a file with its mode. On a disk that can share blocks, that costs next to nothing. */
export async function keepCopy(file: string, copy: string): Promise<void> {
  // An earlier copy may be read-only, or a folder where there is now a file.
  await rm(copy, { recursive: true, force: true }).catch(() => {});
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(file, copy, constants.COPYFILE_FICLONE);
}
