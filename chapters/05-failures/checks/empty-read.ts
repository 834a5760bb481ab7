import fc from 'fast-check';
import { propertyCheck, show } from 'looplab/course';
import type { Setting } from '../flaky-lab.ts';
import * as judges from '../read-judges.ts';

export interface Case extends Setting {
  readonly maxSteps: number;
}

const PLAIN: Setting = { path: 'pricing.ts', source: 'abc', cuts: [] };

const SETTINGS: Partial<Setting>[] = [
  { cuts: [0] },
  { source: '' },
  {},
  { path: 'src/pricing.ts' },
  { path: null },
  { cuts: [2] },
  { source: ' ' },
  { source: 'a', cuts: [0] },
  { path: 'lib/fee.ts', source: '' },
  { path: 'lib/fee.ts', cuts: [1, 0] },
  { cuts: Array(12).fill(0) },
];

function describe({ path, source, cuts, maxSteps }: Case): string {
  const call = `repair(lab, ${maxSteps})`;
  if (path === null) return `${call}, where the source file is nowhere`;
  const reads = cuts.map(
    (most, index) => `  read ${index + 1} of it has a length limit of ${most}`,
  );
  return [`${call}, where ${path} holds ${show(source)}`, ...reads].join('\n');
}

export default propertyCheck({
  kind: 'build',
  title: 'Tell three kinds of nothing apart',
  exports: ['repair'],
  hints: [
    '`lab.read` gives more than `execute` keeps. Start there, and leave `repair` as it is: every recovery is a decision, so it belongs in `decide`.',
    "Work out the state from `size` and `text.length`, not from whether the text is ''. A size of 0 and a size of null are different, and a read can be cut off halfway.",
    "In `decide`, after a read: 'missing' gives { name: 'find' }, 'cut_off' gives the same decision again, and the other two write. After a find: read `result.found` if there is one, and otherwise give a final.",
  ],
  cases: fc.record<Case>({
    path: fc.constantFrom('pricing.ts', 'src/pricing.ts', 'fee.ts', null),
    source: fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n'), maxLength: 6 }),
    cuts: fc.array(fc.nat(4), { maxLength: 4 }),
    maxSteps: fc.nat(12),
  }),
  examples: [
    ...[8, 2].flatMap((maxSteps) =>
      SETTINGS.map((setting) => ({ ...PLAIN, ...setting, maxSteps })),
    ),
    ...[0, 3, 4].map((maxSteps) => ({ ...PLAIN, maxSteps })),
    { ...PLAIN, cuts: Array(9).fill(1), maxSteps: 13 },
  ],
  runs: 60,
  seen: judges.seen,
  describe,
  draw: (_given, seen) => judges.draw(seen),
  properties: [
    {
      id: 'normal-path',
      says: 'With an ordinary file, the agent still reads, writes, tests and succeeds.',
      points: 'gate',
      when: ({ path, source, cuts, maxSteps }) =>
        path === 'pricing.ts' && source !== '' && cuts.length === 0 && maxSteps >= 4,
      judge: judges.takesRightSteps,
    },
    {
      id: 'exhaustion-returns-trace',
      says: "A run with no final within its budget still returns 'budget_exhausted', with every step.",
      points: 'gate',
      judge: judges.keepsBudget,
    },
    {
      id: 'own-entry-and-id',
      says: "Each call of a tool has an entry of its own, whose result carries the id 'call-<step>'.",
      points: 'gate',
      judge: judges.recordsEachCall,
    },
    {
      id: 'states',
      says: "Each read's result has what was read, and says whether it is complete, empty, missing or cut off.",
      points: 3,
      when: ({ maxSteps }) => maxSteps > 0,
      judge: judges.namesEachState,
    },
    {
      id: 'no-blind-patch',
      says: 'A patch is written only to a file that has been read whole.',
      points: 3,
      judge: judges.neverWritesBlind,
    },
    {
      id: 'recovers',
      says: 'Each state leads to its own next step.',
      points: 4,
      judge: judges.takesRightSteps,
    },
  ],
});
