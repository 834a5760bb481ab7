// looplab's own loop, with one of the things that it declares disabled or bent.
import { z } from 'zod';
import { acceptFinal, run, standardTools } from '../../../src/loop/index.ts';

const { read_file, replace_file, run_tests } = standardTools;
const withTools = (input, changes) => ({ ...input, tools: { ...input.tools, ...changes } });
const overlooking = (facts) => (input) =>
  run({ ...input, acceptor: (evidence) => acceptFinal({ ...evidence, ...facts }) });
const takesWritesForReads = (input) =>
  run(
    withTools(input, {
      allowlist: [read_file, { ...replace_file, sideEffects: false }, run_tests],
    }),
  );

function pairsByArrival(input) {
  const waiting = [];
  const execute = (name, args) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      input.tools.execute(name, args).then(
        (result) => waiting.shift().resolve(result),
        (thrown) => waiting.shift().reject(thrown),
      );
    });
  return run(withTools(input, { execute }));
}

async function alsoReturnsTheRawHistory(input) {
  let history = [];
  const next = (seen) => {
    history = seen;
    return input.policy.next(seen);
  };
  return { ...(await run({ ...input, policy: { next } })), history };
}

const allowing = (spec) => (input) =>
  run(withTools(input, { allowlist: [{ ...read_file, ...spec }, ...input.tools.allowlist] }));

export const flawedFeatureLoops = [
  ['pairs results in order of arrival', 'parallel', 'results-pair-by-id', pairsByArrival],
  ['runs writes together', 'parallel', 'writes-are-serialised', takesWritesForReads],
  [
    'starts the deadline late',
    'deadlines',
    'deadline-is-a-limit',
    (input) => run({ ...input, deadlineMs: input.deadlineMs + 20 }),
  ],
  [
    'gives a call three times its limit',
    'deadlines',
    'slow-call-times-out',
    (input) => run({ ...input, callTimeoutMs: input.callTimeoutMs * 3 }),
  ],
  [
    'forgets a write that timed out',
    'deadlines',
    'no-success-while-write-pending',
    overlooking({ writePending: false }),
  ],
  ['writes again after a timeout', 'deadlines', 'no-blind-retry', takesWritesForReads],
  [
    'ignores the signal',
    'cancellation',
    'cancel-stops-the-run',
    (input) => run({ ...input, signal: undefined }),
  ],
  [
    'listens for the abort, and misses one that came before',
    'cancellation',
    'cancel-stops-the-run',
    (input) => run({ ...input, signal: input.signal.aborted ? undefined : input.signal }),
  ],
  [
    'finds a tool named constructor',
    'allowlist',
    'only-allowed-calls-run',
    allowing({ name: 'constructor', schema: z.object({}) }),
  ],
  [
    'checks names but not types',
    'allowlist',
    'only-allowed-calls-run',
    allowing({ schema: z.object({ path: z.unknown() }) }),
  ],
  [
    'lets the tests be weakened',
    'protected-files',
    'protected-files-stay',
    overlooking({ changedProtectedFiles: [] }),
  ],
  ['also returns the raw history', 'redaction', 'secrets-stay-out', alsoReturnsTheRawHistory],
].map(([name, feature, breaks, loop]) => ({ name, breaks, declares: [feature], make: () => loop }));
