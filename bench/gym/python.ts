import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Peers {
  readonly versions: string;
  /** Steps a second, over one round. */
  rate(name: string): Promise<number>;
  close(): void;
}

export const NO_PYTHON = [
  'Gymnasium and NumPy were NOT measured: found no Python that can import gymnasium.',
  'Make one:  micromamba create -p DIR -c conda-forge gymnasium=1.3.0',
  'Then set the variable PYTHON to DIR/bin/python (DIR\\python.exe on Windows), and run this again.',
].join('\n');

/** Starts peers.py under the Python in the variable PYTHON, or else on the path, if there is one. */
export async function startPeers(settings: readonly number[]): Promise<Peers | undefined> {
  const candidates = process.env.PYTHON ? [process.env.PYTHON] : ['python3', 'python'];
  const python = candidates.find(
    (name) => spawnSync(name, ['-c', 'import gymnasium']).status === 0,
  );
  if (python === undefined) return undefined;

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
