import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Ends a process that was started in a group of its own, and all that it has started. */
export function endGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    // By its full path, because Windows looks for a command in the user's folder first.
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    // Windows has only trees, which cannot be found once the process at the top has gone.
    if (exitCode === null)
      spawnSync(taskkill, ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty already.
  }
}

/**
 * Ends such a group even if this process is killed, and so can run no handler. A shell waits on a
 * pipe from here, which the system closes however we die. Gives a function that calls it off.
 */
export function endGroupWithUs({ pid }: ChildProcess): () => void {
  if (pid === undefined || process.platform === 'win32') return () => {};
  const guard = spawn('/bin/sh', ['-c', `read -r line; kill -s KILL -- -${pid}`], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
    // Outside our group, or a signal to all of that would end the guard first.
    detached: true,
  });
  guard.on('error', () => {});
  return () => void guard.kill('SIGKILL');
}
