import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';

export interface ProcessGroup {
  readonly child: ChildProcess;
  /** Ends the process, and all that it has started. */
  end(): void;
}

/**
 * Starts a user's program, so that nothing which it starts can outlive it, and it cannot outlive us.
 * What it left running could otherwise hold its pipes open, or go on changing files.
 */
export function startGroup(
  command: string,
  args: readonly string[],
  options: SpawnOptions,
): ProcessGroup {
  // On Windows, `detached` would open a console window, and make no group.
  const detached = process.platform !== 'win32';
  const child = spawn(command, args, { ...options, detached, windowsHide: true });
  const dismissGuard = endGroupOnParentDeath(child);
  let isEnded = false;
  function end(): void {
    // Only once: the system may give the group's number to another.
    if (!isEnded) endGroup(child);
    isEnded = true;
    dismissGuard();
    process.off('exit', end);
  }
  process.on('exit', end);
  child.on('exit', end);
  if (child.pid === undefined) end();
  return { child, end };
}

function endGroup({ pid, exitCode }: ChildProcess): void {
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
function endGroupOnParentDeath({ pid }: ChildProcess): () => void {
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
