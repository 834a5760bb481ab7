import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { type ChildMessage, type Connect, ending, unreachable } from '../../../host/child.ts';
import { endGroup } from '../../../host/end-group.ts';
import { parseJson } from '../../../text/json.ts';
import { pythonFile } from './find-python.ts';

/** Starts the bridge. Its other half is looplab_bridge/channel.py. */
export function connectTo(command: string): Connect {
  return (receive) => {
    // Marks our lines, since Python's start-up files can print before the bridge silences them.
    const tag = randomUUID();
    // -B writes no __pycache__, neither in looplab nor beside the user's file.
    const child = spawn(command, ['-B', pythonFile('start.py'), tag], {
      stdio: ['pipe', 'pipe', 'ignore'],
      // The order of a set of strings must not change between a check and its replay.
      env: { PYTHONHASHSEED: '0', ...process.env },
      // A process group of its own, so that what the environment starts can be ended with it.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    let isKilled = false;
    const kill = (): void => {
      if (!isKilled) endGroup(child);
      isKilled = true;
    };

    createInterface(child.stdout).on('line', (line) => {
      const at = line.indexOf(tag);
      // Nothing, for the half of a line that a dying process leaves.
      const message = at === -1 ? undefined : parseJson(line.slice(at + tag.length));
      if (message !== undefined) receive(message as ChildMessage);
    });
    // Writing to a process that has died fails, and `close` tells of that death.
    child.stdin.on('error', () => {});
    child.on('error', (error) => receive(unreachable(error)));
    // Its offspring may hold the pipes, which would keep `close` from coming.
    child.on('exit', kill);
    child.on('close', (code, signal) => receive(ending(code, signal)));
    return {
      send: (request) => child.stdin.write(`${JSON.stringify(request)}\n`),
      kill() {
        kill();
        child.stdin.destroy();
        child.stdout.destroy();
      },
    };
  };
}
