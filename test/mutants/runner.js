// Stryker's own runner for vitest starts a worker and loads every library again for each mutant,
// which takes far longer than our tests do. This one keeps vitest and the libraries loaded, and
// evaluates only our own modules afresh.
import { relative } from 'node:path';
import { getFn, startTests } from '@vitest/runner';
import { getFullName } from '@vitest/runner/utils';
import { bundleTests } from './bundle.js';

/** A test is hung after this long with nothing to do. Time on a busy processor does not count. */
const IDLE_MS = 4_000;

const CONFIG = {
  root: '.',
  setupFiles: [],
  sequence: { hooks: 'stack' },
  maxConcurrency: 1,
  testTimeout: 0,
  hookTimeout: 0,
  tags: [],
};

class WarmVitest {
  #bundle;
  /** The file that killed last comes first, since neighbouring mutants tend to fall to one file. */
  #order;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.#bundle = await bundleTests();
    this.#order = [...this.#bundle.modules.keys()];
  }

  async dryRun() {
    const stryker = {};
    const tests = await this.#run(this.#order, undefined, stryker);
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, sandboxFileName, testFilter, hitLimit }) {
    const mutated = relative('.', sandboxFileName).replaceAll('\\', '/');
    // A mutant in code that runs on import has no filter. Any test that imports it may notice it.
    const files = this.#order.filter((file) =>
      testFilter
        ? testFilter.some((id) => id.startsWith(`${file}#`))
        : this.#bundle.modules.get(file).has(mutated),
    );
    const stryker = { activeMutant: activeMutant.id, hitCount: 0, hitLimit };
    const tests = await this.#run(files, testFilter && new Set(testFilter), stryker);
    if (stryker.hitCount > hitLimit) return { status: 'timeout', reason: 'Hit limit reached' };

    const failed = tests.find(({ status }) => status === FAILED);
    if (!failed) return { status: 'survived', nrOfTests: tests.length };

    // A test that also fails without the mutant shows nothing. Stryker retries in a new process.
    const control = await this.#run([failed.fileName], new Set([failed.id]), {});
    if (control.some(({ status }) => status === FAILED)) {
      throw new Error(`"${failed.name}" fails with no mutant.`);
    }
    if (failed.failureMessage === HUNG) return { status: 'timeout', reason: HUNG };
    this.#order = [...new Set([failed.fileName, ...this.#order])];
    const { id, failureMessage } = failed;
    return { status: 'killed', killedBy: [id], failureMessage, nrOfTests: tests.length };
  }

  /** Runs the `wanted` tests, or all, up to the first failure. Mutated code reads `stryker`. */
  async #run(files, wanted, stryker) {
    globalThis.__stryker__ = stryker;
    const loaders = this.#bundle.freshLoaders();
    const results = [];
    for (const file of files) {
      results.push(...(await runFile(file, loaders[file], wanted, stryker)));
      if (results.at(-1)?.status === FAILED) break;
    }
    return results;
  }
}

const [PASSED, FAILED] = [0, 1];
const HUNG = 'A test waited for ever';

async function runFile(fileName, importFile, wanted, stryker) {
  const idOf = (test) => `${fileName}#${test.id}`;
  const results = [];
  const note = (task) => {
    if (task.result.state === 'skip') return;
    results.push({
      id: idOf(task),
      name: getFullName(task),
      fileName,
      status: task.result.state === 'pass' ? PASSED : FAILED,
      failureMessage: task.result.errors?.[0].message.slice(0, 200),
      timeSpentMs: task.result.duration ?? 0,
    });
  };
  const [file] = await startTests([fileName], {
    config: CONFIG,
    importFile,
    onBeforeRunTask(test) {
      if (results.at(-1)?.status === FAILED || wanted?.has(idOf(test)) === false)
        test.mode = 'skip';
      else stryker.currentTestId = idOf(test);
    },
    runTask: (test) => unlessHung(getFn(test)),
    onAfterRunTask(test) {
      stryker.currentTestId = undefined;
      note(test);
    },
  });
  // The file itself can fail: while it is loaded, or in a hook.
  if (file.result?.state === 'fail' && results.at(-1)?.status !== FAILED) note(file);
  return results;
}

async function unlessHung(test) {
  const idleMs = () => performance.eventLoopUtilization().idle;
  const start = idleMs();
  let watch;
  const hung = new Promise((_resolve, reject) => {
    watch = setInterval(() => idleMs() - start > IDLE_MS && reject(new Error(HUNG)), 500);
  });
  try {
    await Promise.race([test(), hung]);
  } finally {
    clearInterval(watch);
  }
}

export const strykerPlugins = [
  { kind: 'TestRunner', name: 'warm-vitest', injectableClass: WarmVitest },
];
