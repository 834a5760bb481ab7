import { existsSync } from 'node:fs';
import { mkdtemp, readdir, realpath, rmdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { InputError } from '../text/input-error.ts';
import { ifMissing, stateAt } from './file-state.ts';
import { isDirect, revert, type UndoneFile } from './revert.ts';
import { type Change, readRecord, runsFolder, saveRecord } from './undo-record.ts';

export interface UndoReport {
  readonly run: string;
  readonly workspace: string;
  readonly files: readonly UndoneFile[];
  /** The folder with the files as they were before the run. */
  readonly originals: string;
  /** The folder with a copy of everything that the undo replaced or removed. */
  readonly replaced: string | null;
  /** If the run was killed during its tests: the spare copies, and the files that differ now. */
  readonly unsure: { readonly copies: string; readonly paths: readonly string[] } | null;
}

/** The latest run in this workspace that changed something, and has not been undone. */
export async function latestRun(workspace: string): Promise<string> {
  const root = await realpath(workspace);
  const ids = (await readdir(runsFolder()).catch(ifMissing)) ?? [];
  for (const id of ids.sort().reverse()) {
    const record = await readRecord(join(runsFolder(), id)).catch(() => undefined);
    if (record?.workspace !== root || record.phase === 'undone') continue;
    if (record.phase === 'testing' || record.changes.some((one) => one.before !== one.after))
      return id;
  }
  throw new InputError(`There is no run to undo in ${root}. Name its folder with --workspace.`);
}

/** Puts back what a run changed, and touches nothing else. If it is cut short, run it again. */
export async function undo(run: string): Promise<UndoReport> {
  const folder = join(runsFolder(), run);
  if (!/^[\w-]+$/.test(run) || !existsSync(folder)) {
    throw new InputError(
      `There is no run "${run}" in ${runsFolder()}. Leave it out for the latest.`,
    );
  }
  const record = await readRecord(folder);
  if (record.phase === 'undone') throw new InputError(`Run ${run} has been undone already.`);
  const root = await realpath(record.workspace);
  const originals = join(folder, 'before');
  const replaced = await mkdtemp(join(folder, 'replaced-'));
  const files: UndoneFile[] = [];

  async function revertAll(changes: readonly Change[]): Promise<void> {
    for (const change of changes) {
      // An ended run has no write in doubt, so a file that it put back is none of its business.
      if (change.before === change.after && record.phase === 'ended') continue;
      const file = await revert(change, { root, originals, replaced });
      if (file) files.push(file);
    }
  }

  // What the run made goes first, because it may stand where something else stood before.
  await revertAll(record.changes.filter(({ before }) => before === null));
  for (const made of record.folders.toSorted().reverse()) {
    // This fails for a folder that someone has put more into, and that is as it should be.
    if (await isDirect(root, made)) await rmdir(join(root, made)).catch(() => {});
  }
  await revertAll(record.changes.filter(({ before }) => before !== null));

  const copies = join(folder, 'spare');
  const paths =
    record.phase === 'testing' ? await differing(copies, root, record.changes) : undefined;
  if (!files.some(({ action }) => action === 'blocked')) {
    await saveRecord(folder, { ...record, phase: 'undone' });
  }
  const hasCopies = (await readdir(replaced)).length > 0;
  if (!hasCopies) await rmdir(replaced);
  return {
    run,
    workspace: root,
    files,
    originals,
    replaced: hasCopies ? replaced : null,
    unsure: paths ? { copies, paths } : null,
  };
}

/** Either the tests changed these or the user did, later. Nobody saw which, so they are left. */
async function differing(
  copies: string,
  root: string,
  undone: readonly Change[],
): Promise<string[]> {
  const paths: string[] = [];
  for (const name of (await readdir(copies, { recursive: true }).catch(ifMissing)) ?? []) {
    const path = name.replaceAll(sep, '/');
    if (undone.some((change) => change.path === path)) continue;
    const copy = await stateAt(join(copies, path));
    if (copy !== null && copy !== (await stateAt(join(root, path)))) paths.push(path);
  }
  return paths.sort();
}
