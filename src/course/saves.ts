import { relative, sep } from 'node:path';
import { watch } from 'chokidar';

/** An editor may touch a file several times in one save. */
const QUIET_MS = 25;

/** Calls `onSave` with the paths, from the workspace, of the code files that each save changed. */
export async function watchSaves(
  workspace: string,
  onSave: (paths: string[]) => void,
): Promise<() => Promise<void>> {
  const pathOf = (file: string): string => relative(workspace, file).split(sep).join('/');
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const watcher = watch(workspace, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file) => /(^|\/)(\.|node_modules)/.test(pathOf(file)),
  });
  watcher.on('all', (_event, file) => {
    if (!/\.([cm]?[jt]s|json)$/i.test(file)) return;
    changed.add(pathOf(file));
    clearTimeout(timer);
    timer = setTimeout(() => {
      onSave([...changed]);
      changed.clear();
    }, QUIET_MS);
  });
  await new Promise<void>((ready, failed) => watcher.once('ready', ready).on('error', failed));
  return () => watcher.close();
}
