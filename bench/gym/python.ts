import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { findPython } from '../../src/invariants/subjects/python/find-python.ts';

export interface Peers {
  readonly versions: string;
  /** Steps a second, over one round. */
  rate(name: string): Promise<number>;
  close(): void;
}

/** Starts peers.py under the Python that `looplab check` would use. Rejects if there is none. */
export async function startPeers(settings: readonly number[]): Promise<Peers> {
  const { command: python } = await findPython(undefined);
  const script = fileURLToPath(new URL('peers.py', import.meta.url));
  const child = spawn(python, [script, JSON.stringify(settings)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function nextLine(): Promise<string> {
    const { value, done } = await lines.next();
    if (done) throw new Error('peers.py stopped. Its own message is above.');
    return value;
  }
  return {
    versions: await nextLine(),
    async rate(name) {
      child.stdin.write(`${name}\n`);
      return Number(await nextLine());
    },
    close: () => child.stdin.end(),
  };
}
