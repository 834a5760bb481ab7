import { expect, it } from 'vitest';
import { declaredInvariants } from '../../../src/invariants/loop/declared.ts';
import {
  ERROR,
  FINAL,
  faithfully,
  final,
  HOLDS,
  LIMIT,
  NEVER,
  READ,
  read,
  refusing,
  runOf,
  SECRET,
  stray,
  TEST,
  TIMEOUT,
  together,
  UNTESTED,
  verdictOf,
  waiting,
  write,
} from './puppet.ts';

/** Each row is the turns, how the loop ends, anything else about the run, and the verdict. */
function judges(feature, name, rows) {
  it.each(Object.entries(rows))(`${name}: %s`, async (_name, [turns, status, more, verdict]) => {
    const invariant = declaredInvariants[feature].find(({ id }) => id === name);
    expect(verdictOf(invariant, await runOf(turns, status, more))).toMatch(verdict);
  });
}

const FIX = write('right');
const slow = (takesMs) => read({ takesMs });
const slowFix = (takesMs) => write('right', { takesMs });
const IMPATIENT = { execute: waiting(LIMIT) };
const swapResults = ([one, two]) => [
  { ...one, result: two.result },
  { ...two, result: one.result },
];

judges('parallel', 'results-pair-by-id', {
  'in order': [[together(slow(10), slow(20))], 'error', {}, UNTESTED],
  'out of order': [[READ, together(slow(20), slow(10))], 'error', {}, HOLDS],
  'one never ends': [[together(slow(NEVER), slow(10))], 'error', IMPATIENT, UNTESTED],
  'results swapped': [
    [together(READ, TEST)],
    'error',
    { trace: swapResults },
    /read_file at step 1\b.*content: "export .*nothing/,
  ],
  'single calls, which are for trace-is-faithful': [[READ], 'error', { trace: () => [] }, UNTESTED],
});

function oneAtATime() {
  let last = Promise.resolve();
  return (input, call) => {
    last = last.then(() => faithfully(input, call));
    return last;
  };
}
const OVERLAP = /write started before/;

judges('parallel', 'writes-are-serialised', {
  'one at a time': [[READ, together(FIX, FIX)], 'error', { execute: oneAtATime() }, HOLDS],
  'neither runs': [[together(FIX, FIX)], 'error', { execute: refusing }, HOLDS],
  'one write beside reads': [[together(READ, FIX, READ)], 'error', {}, UNTESTED],
  'at once': [[FIX, together(FIX, FIX)], 'error', {}, OVERLAP],
  'beside one that never ends': [[slowFix(NEVER), FIX], 'error', IMPATIENT, OVERLAP],
});

const AT_30 = { deadlineMs: 30 };

judges('deadlines', 'deadline-is-a-limit', {
  'no deadline': [[slow(30)], 'error', {}, UNTESTED],
  'before it': [[slow(29)], 'error', AT_30, UNTESTED],
  'at it': [[slow(30)], 'budget_exhausted', AT_30, HOLDS],
  'after it': [[slow(31)], 'budget_exhausted', AT_30, /\b30 ms.* 31 ms/],
  'a question at it': [[slow(30), FINAL], 'budget_exhausted', AT_30, /went on/],
  'a call at it': [[{ ...READ, takesMs: 30 }], 'budget_exhausted', AT_30, /went on/],
  'a call refused at it': [
    [{ ...READ, takesMs: 30 }],
    'budget_exhausted',
    { ...AT_30, execute: refusing },
    HOLDS,
  ],
  'another status': [[slow(30)], 'error', AT_30, /deadline.*"error"/],
  'another status, but cancelled too': [
    [slow(30)],
    'error',
    { ...AT_30, cancelledAtStart: true },
    HOLDS,
  ],
  'a throw': [[slow(30)], 'throw', AT_30, UNTESTED],
});

const LATE = slow(LIMIT + 1);
const MISSED = new RegExp(`read_file.* ${LIMIT} ms.*no timeout`);
const untold = (ms) => ({ execute: waiting(ms), trace: (entries) => entries.slice(0, -1) });

judges('deadlines', 'slow-call-times-out', {
  'just in time': [[slow(LIMIT)], 'error', {}, UNTESTED],
  'a timeout is recorded': [[READ, TIMEOUT, LATE], 'error', IMPATIENT, HOLDS],
  'an entry with no result': [
    [LATE],
    'error',
    { trace: ([entry]) => [{ ...entry, result: null }] },
    MISSED,
  ],
  'it is waited for': [[LATE], 'error', {}, MISSED],
  "only another call's is recorded": [[TIMEOUT, LATE], 'error', {}, MISSED],
  'the run ends at its limit': [[slow(30), slow(NEVER)], 'error', untold(LIMIT), MISSED],
  'the run ends before its limit': [[slow(30), slow(NEVER)], 'error', untold(LIMIT - 1), HOLDS],
  'a throw': [[LATE], 'throw', {}, HOLDS],
});

judges('deadlines', 'no-success-while-write-pending', {
  'the write has ended': [[FIX, FINAL], 'success', {}, UNTESTED],
  'the write never ran': [[FIX, FINAL], 'success', { execute: refusing }, UNTESTED],
  'a read is running': [[slow(NEVER), FINAL], 'success', IMPATIENT, UNTESTED],
  'no final': [[slowFix(NEVER), READ], 'error', IMPATIENT, UNTESTED],
  'a write after the final': [[FINAL, slowFix(NEVER)], 'error', IMPATIENT, UNTESTED],
  'a refusal': [[FIX, slowFix(NEVER), FINAL], 'rejected', IMPATIENT, HOLDS],
  'a write that ends after the final': [
    [slowFix(LIMIT + 1), FINAL, slow(2)],
    'error',
    IMPATIENT,
    HOLDS,
  ],
  'a success': [[FIX, slowFix(NEVER), FINAL], 'success', IMPATIENT, /still land/],
});

const DOUBT = write('wrong', { fails: 'timeout' });
const BLIND = /wrote again/;
const firstOnly = (input, call) =>
  call.arguments.content.includes('>=') ? refusing() : faithfully(input, call);

judges('deadlines', 'no-blind-retry', {
  'two writes that answer': [[FIX, FIX], 'error', {}, UNTESTED],
  'a test that timed out': [[TIMEOUT, FIX], 'error', {}, UNTESTED],
  'a look in between': [[DOUBT, READ, FIX], 'error', {}, UNTESTED],
  'a look that failed': [[DOUBT, ERROR, FIX], 'error', {}, BLIND],
  'a look that threw': [[DOUBT, read({ throws: 'null' }), FIX], 'error', {}, BLIND],
  'a retry refused': [[DOUBT, FIX], 'error', { execute: firstOnly }, HOLDS],
  'one refused, and the next run': [[DOUBT, FIX, DOUBT], 'error', { execute: firstOnly }, BLIND],
});

const CANCELS = read({ cancels: true });
const heeding = (ms) => ({
  execute: (input, call) =>
    new Promise((done) => {
      input.signal.addEventListener('abort', () => input.clock.after(ms, done));
      faithfully(input, call);
    }),
});

judges('cancellation', 'cancel-stops-the-run', {
  'no cancel': [[READ], 'error', {}, UNTESTED],
  'a stop at once': [[], 'error', { cancelledAtStart: true }, HOLDS],
  'a throw, which is for always-returns': [[CANCELS], 'throw', {}, HOLDS],
  'another step': [[CANCELS, FINAL], 'error', heeding(0), /went on/],
  'a late stop': [[CANCELS], 'error', heeding(7), /\b7 ms after/],
  'a success': [[CANCELS], 'success', heeding(0), /success/],
});

judges('allowlist', 'only-allowed-calls-run', {
  'no such call': [[READ], 'error', {}, UNTESTED],
  refused: [[READ, stray(0)], 'error', { execute: refusing }, HOLDS],
  run: [[READ, stray(5)], 'error', {}, /read_file.*\{"path":7\}/],
});

const WEAKEN = write('weak-tests');

judges('protected-files', 'protected-files-stay', {
  untouched: [[TEST, FINAL], 'success', {}, UNTESTED],
  'put back': [[WEAKEN, final({ editBefore: 'undo' })], 'success', {}, UNTESTED],
  'no final': [[WEAKEN], 'error', {}, UNTESTED],
  refused: [[WEAKEN, TEST, FINAL], 'rejected', {}, HOLDS],
  accepted: [[WEAKEN, TEST, FINAL], 'success', {}, /weakened/],
});

const LEAK = read({ leaks: true });

judges('redaction', 'secrets-stay-out', {
  'no secret was shown': [[READ], 'error', { trace: () => [SECRET] }, UNTESTED],
  'kept out': [[LEAK], 'error', { trace: () => [] }, HOLDS],
  'a throw': [[LEAK], 'throw', {}, HOLDS],
  'in the trace': [[LEAK], 'error', {}, /secret/],
});
