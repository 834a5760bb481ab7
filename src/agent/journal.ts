import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { explainFileError } from '../host/file-error.ts';
import { InputError } from '../text/input-error.ts';
import { messageOf } from '../text/thrown.ts';
import { type FileState, ifMissing, stateAt } from './file-state.ts';
import { differences, type Scan } from './scan.ts';
import { type Change, keepCopy, runsFolder, saveRecord, type UndoRecord } from './undo-record.ts';

/** Keeps what is needed to undo a run. It is on disk before each change, so a kill loses nothing. */
export class UndoJournal {
  /** Ids sort by time: 20260131-093000-123-9f3a. */
  readonly id: string = [
    new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-'),
    randomBytes(2).toString('hex'),
  ].join('-');
  readonly folder: string = join(runsFolder(), this.id);
  readonly #root: string;
  readonly #changes = new Map<string, Change>();
  readonly #madeFolders = new Set<string>();
  /** The state of each file that a test run could change, and of which there is a spare copy. */
  readonly #spares = new Map<string, FileState>();
  #phase: UndoRecord['phase'] = 'running';

  constructor(root: string) {
    this.#root = root;
  }

  async open(): Promise<void> {
    try {
      // For its owner only: it holds copies of private files too.
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await this.#save('running');
    } catch (error) {
      throw new InputError(
        `There is nowhere to keep what an undo needs: ${explainFileError(error) ?? messageOf(error)} ` +
          'The variable LOOPLAB_RUNS names the folder for it.',
      );
    }
  }

  /** What differs from before, by the doing of this run. */
  get changes(): Change[] {
    const all = [...this.#changes.values()].filter(({ before, after }) => before !== after);
    return all.sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  async beforeWrite(path: string, after: FileState): Promise<void> {
    const file = join(this.#root, path);
    const known = this.#changes.get(path);
    const before = known ? known.before : await stateAt(file);
    if (!known && before !== null) await keepCopy(file, join(this.folder, 'before', path));
    this.#changes.set(path, { path, before, after });

    for (const { index } of path.matchAll(/\//g)) {
      const folder = path.slice(0, index + 1);
      if (!existsSync(join(this.#root, folder))) this.#madeFolders.add(folder);
    }
    await this.#save(this.#phase);
  }

  /** The tests run the model's code, which may change any file. So first there is a copy of each. */
  async beforeTests({ files }: Scan): Promise<void> {
    await pLimit(16).map(files, async ([path, { state }]) => {
      const isKept = this.#changes.has(path) || this.#spares.get(path) === state;
      if (isKept || !state?.startsWith('file')) return;
      await keepCopy(join(this.#root, path), join(this.folder, 'spare', path)).catch(ifMissing);
      this.#spares.set(path, state);
    });
    await this.#save('testing');
  }

  async afterTests(start: Scan, end: Scan): Promise<void> {
    for (const path of differences(start, end, ({ state }) => state)) {
      const known = this.#changes.get(path);
      const before = known ? known.before : (start.files.get(path)?.state ?? null);
      if (!known && before?.startsWith('file')) {
        await keepCopy(join(this.folder, 'spare', path), join(this.folder, 'before', path));
      }
      this.#changes.set(path, { path, before, after: end.files.get(path)?.state ?? null });
    }
    for (const folder of end.folders) if (!start.folders.has(folder)) this.#madeFolders.add(folder);
    await this.#save('running');
  }

  async close(): Promise<void> {
    // What the last test run did is unknown, so the spare copies may yet be needed.
    if (this.#phase === 'testing') return;
    await this.#save('ended');
    await rm(join(this.folder, 'spare'), { recursive: true, force: true });
  }

  #save(phase: UndoRecord['phase']): Promise<void> {
    this.#phase = phase;
    return saveRecord(this.folder, {
      format: 1,
      workspace: this.#root,
      phase,
      // Also a file that is back as it was: the write that puts it back may never land.
      changes: [...this.#changes.values()],
      folders: [...this.#madeFolders],
    });
  }
}
