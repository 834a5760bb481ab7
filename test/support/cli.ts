import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Starts the real command. `output` grows as it prints, and `exited` resolves to its result. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [join(root, 'src', 'launch', 'looplab.js'), ...args], {
    ...options,
    env: { ...process.env, NO_COLOR: '1', ...options.env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = new Promise((resolve) => {
    child.on('close', (code) =>
      resolve({ code, ...output, json: () => JSON.parse(output.stdout) }),
    );
  });
  onTestFinished(() => void child.kill());
  return { child, output, exited };
}

export const looplab = (args, options) => start(args, options).exited;

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A folder holding `files`, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'looplab test ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(folder, files);
  return folder;
}
