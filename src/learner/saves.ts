// What counts is a change in the files themselves. The system's events only say when to look, so
// it does not matter how an editor saves, or that an event is lost.
import { stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { workspaceSources } from './workspace.ts';

/** An editor may touch a file several times in one save. */
const QUIET_MS = 15;
/** Some editors move a file away, or empty it, just before they write the new one. */
const GRACE_MS = 150;
const POLL_MS = 200;
/** On a network drive or in a container, watching can fail without a word. */
const SAFETY_POLL_MS = 1_000;

export interface SaveOptions {
  /** Do not ask the system for events at all. */
  readonly poll?: boolean | undefined;
  /** Is given the paths, from the workspace, of the code files that a save changed. */
  onSave(paths: string[]): void;
  /** Watching has failed, and polling has taken over. */
  onFallback?(error: unknown): void;
}

type Stamps = ReadonlyMap<string, { size: number; stamp: string }>;

/** Reports each save in a workspace, until the function that it gives is called. */
export async function watchSaves(
  workspace: string,
  { poll = false, onSave, onFallback }: SaveOptions,
): Promise<() => Promise<void>> {
  let known = await stampsIn(workspace);
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let looking = Promise.resolve();
  let isStopped = false;

  function lookIn(ms: number, isPatient = true): void {
    clearTimeout(timer);
    if (isStopped) return;
    timer = setTimeout(() => {
      looking = looking.then(() => look(isPatient));
    }, ms);
  }

  async function look(isPatient: boolean): Promise<void> {
    const timerBefore = timer;
    // A folder that cannot be listed now is tried again at the next look.
    const now = await stampsIn(workspace).catch(() => known);
    const changed = [...new Set([...known.keys(), ...now.keys()])].filter(
      (path) => known.get(path)?.stamp !== now.get(path)?.stamp,
    );
    if (isPatient && changed.some((path) => !now.get(path)?.size)) return lookIn(GRACE_MS, false);
    known = now;
    if (changed.length > 0 && !isStopped) onSave(changed);
    // Unless an event has asked for an earlier look in the meantime.
    if (timer === timerBefore) lookIn(watcher && changed.length === 0 ? SAFETY_POLL_MS : POLL_MS);
  }

  if (!poll) {
    watcher = watch(workspace, {
      ignoreInitial: true,
      followSymlinks: false,
      ignored: (file) => /(^|[/\\])(\.|node_modules)/.test(relative(workspace, file)),
    });
    watcher.on('raw', () => lookIn(QUIET_MS));
    watcher.on('error', (error) => {
      if (watcher === undefined) return;
      void watcher.close();
      watcher = undefined;
      onFallback?.(error);
    });
  }
  lookIn(POLL_MS);
  return async () => {
    isStopped = true;
    clearTimeout(timer);
    await watcher?.close();
  };
}

async function stampsIn(workspace: string): Promise<Stamps> {
  const { paths } = await workspaceSources(workspace);
  const entries = paths.map(async (path) => {
    const stats = await stat(join(workspace, path)).catch(() => undefined);
    const { size = 0, ino, mtimeMs, ctimeMs } = stats ?? {};
    return [path, { size, stamp: [size, ino, mtimeMs, ctimeMs].join() }] as const;
  });
  return new Map(await Promise.all(entries));
}
