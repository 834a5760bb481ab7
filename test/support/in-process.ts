import { format } from 'node:util';
// It keeps the folder in which it is first loaded, and that must not be one that a test removes.
import 'esbuild';
import pLimit from 'p-limit';
import { vi } from 'vitest';
import { runCommandLine } from '../../src/cli/program.ts';
import { quickjsWasm } from '../../src/judge/sandbox/wasm.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

// While this thread holds QuickJS, V8 gives each worker the machine code that earlier ones made.
await quickjsWasm();

// A process has one current folder, one output and one exit code.
const inTurn = pLimit(1);

/**
 * Like `looplab` in cli.ts, without the cost of starting Node and loading the modules. Use that one
 * for signals, terminals, a check file that changes, and one whole run of each command.
 */
export const inProcess = (args, options = {}) => inTurn(run, args, options);

async function run(args, { cwd = '.', env = {} }) {
  const output = { stdout: '', stderr: '' };
  const undo = [capture(output), enter(cwd), setEnv(env), keepSignals()];
  try {
    await runCommandLine(args);
    return { code: process.exitCode ?? 0, ...output, json: () => JSON.parse(output.stdout) };
  } finally {
    process.exitCode = undefined;
    for (const restore of undo) restore();
  }
}

// Each of these changes the process, and gives a function that changes it back.

function capture(output) {
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => {
    const write = (text) => {
      output[stream] += text;
      return true;
    };
    return [
      vi.spyOn(process[stream], 'write').mockImplementation(write),
      vi.spyOn(console, method).mockImplementation((...values) => write(`${format(...values)}\n`)),
    ];
  });
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}

function enter(folder) {
  const before = process.cwd();
  process.chdir(folder);
  return () => process.chdir(before);
}

function setEnv(variables) {
  const before = Object.keys(variables).map((name) => [name, process.env[name]]);
  Object.assign(process.env, variables);
  return () => {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  };
}

function keepSignals() {
  const before = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  return () => {
    for (const signal of SIGNALS) {
      for (const added of process.listeners(signal)) {
        if (!before.has(added)) process.off(signal, added);
      }
    }
  };
}
