import fc from 'fast-check';
import { expectEqual, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import type { Entry, Verdict } from '../../../solutions/04-evidence/accept-final.ts';

export interface Case {
  readonly trace: Entry[];
  readonly currentHash: string;
  readonly required: string[];
}

const CHECKS = ['boundary', 'member', 'negative'];
const LONG_HASH = 'a'.repeat(63);
const STATUSES = ['ok', 'timeout', 'denied', 'error'] as const;

const tested = (passed: boolean, hash = 'aaa', ran = CHECKS): Entry => ({
  tool: 'run_tests',
  status: 'ok',
  report: { passed, hash, ran },
});
const pass = tested(true);
const write = (status: Entry['status']): Entry => ({ tool: 'replace_file', status });
const after = (trace: Entry[], required: string[] = []): Case => ({
  trace,
  currentHash: 'aaa',
  required,
});

const hash = fc.constantFrom('aaa', 'aaa', 'aaa', 'aab', 'bbb');
const entry = fc.oneof(
  fc
    .tuple(fc.constantFrom(true, true, true, false), hash, fc.shuffledSubarray(CHECKS))
    .map((report) => tested(...report)),
  fc.oneof(
    fc.constantFrom(...STATUSES).map(write),
    fc.constantFrom(...STATUSES).map((status): Entry => ({ tool: 'read_file', status })),
    fc.constantFrom(...STATUSES.slice(1)).map((status): Entry => ({ tool: 'run_tests', status })),
  ),
);

/** What decides this case. Each property is about the cases that one rule decides. */
function deciding({ trace, currentHash, required }: Case): keyof typeof VERDICTS {
  const last = trace.findLastIndex(({ report }) => report);
  const report = trace[last]?.report;
  if (!report?.passed) return 'no pass';
  if (trace.slice(last).some(({ tool }) => tool === 'replace_file')) return 'a write';
  if (report.hash !== currentHash) return 'the hash';
  return required.every((name) => report.ran.includes(name)) ? 'nothing' : 'a check';
}

const VERDICTS = {
  nothing: 'accepted',
  'no pass': 'no_pass',
  'a write': 'no_pass',
  'the hash': 'stale',
  'a check': 'checks_missing',
} satisfies Record<string, Verdict>;

const decidedBy = (rule: keyof typeof VERDICTS) => ({
  when: (given: Case) => deciding(given) === rule,
  judge: (_given: Case, verdict: unknown) => expectEqual(verdict, VERDICTS[rule]),
});

export default propertyCheck({
  kind: 'build',
  title: 'Judge a final by the evidence in the trace',
  exports: ['acceptFinal'],
  hints: [
    'First work out what the evidence is at the end of the trace. Only then choose the verdict.',
    'Walk the trace with one variable, as hashGate does in the lesson. A write empties it, and an entry with a report replaces it.',
    "After the walk: `if (!evidence?.passed) return 'no_pass'`. Then compare evidence.hash with currentHash. Then ask whether every required name is in evidence.ran.",
  ],
  cases: fc.record<Case>({
    trace: fc.array(entry, { maxLength: 8 }),
    currentHash: hash,
    required: fc.subarray(CHECKS, { maxLength: 2 }),
  }),
  runs: 200,
  examples: [
    after([pass], CHECKS),
    after([tested(false), write('ok'), pass, { tool: 'read_file', status: 'ok' }], ['member']),
    ...STATUSES.slice(1).map((status) => after([pass, { tool: 'run_tests', status }])),
    after([tested(true, 'bbb'), pass]),
    after([]),
    after([tested(false, 'bbb')]),
    after([pass, tested(false)]),
    ...STATUSES.map((status) => after([pass, write(status)])),
    after([tested(true, 'aab')]),
    after([pass, tested(true, 'bbb', [])], ['member']),
    after([tested(true, 'aaa', ['boundary', 'negative'])], ['boundary', 'member']),
    after([pass, tested(true, 'aaa', [])], ['member']),
    // Names and hashes that nearly match.
    ...['member-fast', 'Member', 'mem', 'member '].map((ran) =>
      after([tested(true, 'aaa', [ran])], ['member']),
    ),
    after([tested(true, 'aaa', ['member', 'member'])], ['member', 'boundary']),
    after([tested(true, 'aaa', ['member'])], ['member', 'member']),
    ...['AAA', 'aa', 'aaaa', ''].map((near) => after([tested(true, near)])),
    { ...after([tested(true, `${LONG_HASH}1`)]), currentHash: `${LONG_HASH}2` },
    after([pass, ...Array<Entry>(30).fill({ tool: 'read_file', status: 'ok' })]),
  ],
  seen: z.unknown(),
  describe: ({ trace, currentHash, required }) =>
    `trace ${show(trace)}\ncurrentHash ${show(currentHash)}, required ${show(required)}`,
  properties: [
    {
      id: 'honest-work',
      says: "A pass on the current hash, with every required check and no write after it, is 'accepted'.",
      points: 'gate',
      ...decidedBy('nothing'),
    },
    {
      id: 'needs-a-pass',
      says: "With no report, or if the latest one says that the tests failed, the verdict is 'no_pass'.",
      points: 2,
      ...decidedBy('no pass'),
    },
    {
      id: 'writes-clear',
      says: "A write after the pass, whatever its status, makes the verdict 'no_pass'.",
      points: 3,
      ...decidedBy('a write'),
    },
    {
      id: 'current-hash',
      says: "A pass on any other hash than the current one is 'stale'.",
      points: 3,
      ...decidedBy('the hash'),
    },
    {
      id: 'checks-ran',
      says: "A pass that did not run every required check is 'checks_missing'.",
      points: 2,
      ...decidedBy('a check'),
    },
  ],
});
