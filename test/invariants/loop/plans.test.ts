// What the three sources of plans reach: the random one, the exhaustive one, and the fixed edges.
import fc from 'fast-check';
import { run } from 'looplab/loop';
import { describe, expect, it } from 'vitest';
import { FEATURES } from '../../../src/invariants/loop/contract.ts';
import { EDGES } from '../../../src/invariants/loop/edges.ts';
import { everyPlan } from '../../../src/invariants/loop/exhaustive.ts';
import { STRAYS, turnCount } from '../../../src/invariants/loop/plan.ts';
import { simulate } from '../../../src/invariants/loop/simulate.ts';
import { trials } from '../../../src/invariants/loop/trials.ts';
import {
  calmTurn,
  editedFinal,
  editedTest,
  faultyTurn,
  finalTurn,
  spoilingTurn,
  troubledTurn,
} from '../../../src/invariants/loop/turns.ts';
import { runText, trialText, turnText } from './notation.ts';
import { LIMIT, READ } from './puppet.ts';

// One fixed seed: these say what can be reached, which an unlucky sample would not disprove.
const drawn = (arbitrary, numRuns, text) => [
  ...new Set(fc.sample(arbitrary, { seed: 1, numRuns }).map(text)),
];

/** Each text has one of the shapes, and each shape is had. */
function expectShapes(texts, shapes) {
  const patterns = shapes.map((shape) => new RegExp(`^(?:${shape})$`));
  expect(texts.filter((text) => !patterns.some((pattern) => pattern.test(text)))).toEqual([]);
  expectReached(texts, patterns);
}

function expectReached(texts, patterns) {
  expect(patterns.filter((pattern) => !texts.some((text) => pattern.test(text)))).toEqual([]);
}

const VERSION = '(also-)?(right|wrong)';
const EDIT = `(${VERSION}|flip|notes|undo)`;
const WRITE = `write:(${VERSION}|notes)`;
const CALM = `(read|test|${WRITE})`;
const THROWS = 'throws=(error|string|object|null|undefined)';
const FINAL = String.raw`final(\[boasts=true\])?`;
const having = (what, twists) => String.raw`${what}\[${twists}\]`;
const FAULTS = ['fails=timeout', 'fails=error', 'fails=denied', THROWS];
const EDITS = [`editAfter=${EDIT}`, `editBefore=${EDIT}`, `editAfter=undo editBefore=${EDIT}`];
const landing = (fault) =>
  fault === THROWS ? `landsAfter=\\d+ ${fault}` : `${fault} landsAfter=\\d+`;
const TROUBLE = [
  ...[...FAULTS, ...EDITS].map((twists) => having(CALM, twists)),
  ...['fails=timeout', 'fails=error', THROWS].map((fault) => having(WRITE, landing(fault))),
  having(String.raw`\(${CALM}\)`, `editBefore=${EDIT}`),
  FINAL,
  having('final', `(boasts=true )?${THROWS}`),
];

describe('random turns', () => {
  it.each([
    [
      'calmTurn',
      calmTurn,
      [
        'read',
        'test',
        ...['right', 'wrong', 'also-right', 'also-wrong', 'notes'].map((what) => `write:${what}`),
      ],
    ],
    ['finalTurn', finalTurn, ['final', having('final', 'boasts=true')]],
    [
      'editedFinal',
      editedFinal,
      [VERSION, 'flip', 'notes', 'undo'].map((edit) =>
        having('final', `(boasts=true )?editBefore=${edit}`),
      ),
    ],
    ['editedTest', editedTest, EDITS.map((twists) => having('test', twists))],
    ['faultyTurn', faultyTurn, FAULTS.map((twists) => having(CALM, twists))],
    [
      'spoilingTurn',
      spoilingTurn,
      [
        'write:wrong',
        ...FAULTS.map((fault) => having('write:wrong', landing(fault))),
        ...EDITS.map((twists) => having('read', twists)),
        having(String.raw`\(${having(CALM, `(${FAULTS.join('|')})`)}\)`, `editBefore=${EDIT}`),
      ],
    ],
  ])('%s has these shapes and no other', (_name, turns, shapes) => {
    expectShapes(drawn(turns, 1_000, turnText), shapes);
  });

  it('go wrong only in the ways of the core contract, if nothing is declared', () => {
    expectShapes(drawn(troubledTurn([]), 600, turnText), TROUBLE);
  });

  const anywhere = (twist) => [
    having(CALM, twist),
    having(String.raw`\(${CALM}\)`, twist),
    having('final', twist),
  ];

  it.each([
    ['parallel', [`${CALM}\\+${CALM}`, String.raw`(\S+\+){2}.*`, String.raw`.*fails.*\+.*`]],
    [
      'deadlines',
      [
        ...anywhere(String.raw`takesMs=\d+`),
        having(WRITE, String.raw`takesMs=\d+`),
        having('read', 'takesMs=-1'),
      ],
    ],
    ['cancellation', anywhere('cancels=true')],
    ['redaction', anywhere('leaks=true')],
    ['allowlist', STRAYS.map((_stray, index) => having('stray', `stray=${index}`))],
    [
      'protected-files',
      ['write:weak-tests', having(String.raw`\(test\)`, 'editBefore=weak-tests')],
    ],
  ])('go wrong in more ways with %s', (feature, shapes) => {
    const texts = drawn(troubledTurn([feature]), 2_000, turnText);
    expectReached(
      texts,
      shapes.map((shape) => new RegExp(`^${shape}$`)),
    );
    expect(texts.join()).not.toMatch(new RegExp(`stray=${STRAYS.length}|(\\+[^,]*){16}`));
    if (feature !== 'deadlines') return;
    const times = texts.flatMap((text) => text.match(/(?<=^write.*takesMs=)\d+/) ?? []);
    expect(new Set(times.map((ms) => ms > LIMIT))).toEqual(new Set([true, false]));
  });
});

describe('random trials', () => {
  const START = `${VERSION}/\\d+`;
  const TURN = `(${[CALM, ...TROUBLE, having('final', `(boasts=true )?editBefore=${EDIT}`), String.raw`\(.*?\)\[editBefore=\S+\]`, String.raw`write:wrong\[fails=denied landsAfter=\d+\]`].join('|')})`;

  it('are made of valid parts, and reach the runs where bugs hide', () => {
    const all = fc.sample(trials([]), { seed: 1, numRuns: 2_000 });
    const runs = all.flat();
    expectShapes([...new Set(runs.flatMap(({ turns }) => turns.map(turnText)))], [TURN]);
    expectShapes(
      runs.map((plan) => runText({ ...plan, turns: [] })),
      [START],
    );
    expect(all.map(({ length }) => length)).toEqual(expect.arrayContaining([1, 2, 3]));

    expectReached(all.map(trialText), [
      /^right\/2 test final; right\/2 final$/,
      /^right\/2 test final; right\/2 \S+ final$/,
      /^\S+\/0$/,
      /^\S+ write:right test final/,
      /^\S+ write:also-right test final$/,
      / test final\[editBefore/,
      /^\S+ (write:\S+ )?test\[edit.*\] final$/,
      / test write:wrong final/,
      /^\S+( \w+| write:\S+){30}/,
      /^\S+( \S+)\1{15}/,
      /^\S+( \S+\[[^\]]+\])\1{2}/,
    ]);
    const shareWith = (spare) =>
      runs.filter((plan) => plan.maxSteps === plan.turns.length + spare).length / runs.length;
    for (const spare of [-1, 0, 1])
      expect(shareWith(spare), `${spare} spare`).toBeGreaterThan(0.03);
  });

  it('bring deadlines, early cancels and schedules only where those are declared', () => {
    const texts = drawn(trials(FEATURES), 1_000, ([plan]) => runText({ ...plan, turns: [] }));
    expectShapes(texts, [
      having(START, 'schedule=\\d+'),
      having(START, 'deadlineMs=\\d+5 schedule=\\d+'),
      having(START, 'cancelledAtStart=true .*'),
    ]);
  });

  it('are sized by the turns that their budgets allow', () => {
    expect(
      turnCount([
        { maxSteps: 9, turns: [READ, READ] },
        { maxSteps: 1, turns: [READ, READ] },
      ]),
    ).toBe(3);
  });
});

describe('every plan', () => {
  function plansUpTo(depth, stepsTaken) {
    const plans = everyPlan(depth);
    const texts = [];
    for (let next = plans.next(0); !next.done; next = plans.next(stepsTaken))
      texts.push(runText(next.value));
    return texts;
  }

  it('of one step is one of ten moves, from each start', () => {
    const moves = [
      'final',
      'final[editBefore=flip]',
      'test',
      'write:flip',
      'test[editAfter=flip]',
      'test[fails=timeout]',
      'write:flip[fails=timeout landsAfter=2]',
      'read[fails=denied]',
      'read[throws=error]',
      'final[throws=error]',
    ];
    const fromEach = ['right', 'wrong'].flatMap((start) =>
      moves.map((move) => `${start}/1 ${move}`),
    );
    expect(plansUpTo(1, 1)).toEqual(['right/0', 'wrong/0', ...fromEach]);
  });

  it.each([
    [2, 2 * (1 + 10 + 100)],
    [1, 2 * (1 + 10 + 10)],
    [0, 2 * (1 + 1 + 1)],
  ])('to depth 2, for a loop that takes %i steps, makes %i different runs', (taken, runs) => {
    const texts = plansUpTo(2, taken);
    expect([texts.length, new Set(texts).size]).toEqual([runs, runs]);
  });
});

describe('the edges', () => {
  const texts = () => EDGES.map(trialText);

  it('are made of valid parts, and none comes twice', () => {
    const plans = EDGES.flat();
    expectShapes(
      plans.map((plan) => runText({ ...plan, turns: [] })),
      [String.raw`(right|wrong)/\d+`],
    );
    const known = [
      CALM,
      ...TROUBLE,
      having('final', 'editBefore=wrong'),
      having('write', 'fails=(timeout|denied|error)'),
    ];
    const pattern = new RegExp(`^(${known.join('|')})$`);
    expect(
      plans.flatMap(({ turns }) => turns.map(turnText)).filter((text) => !pattern.test(text)),
    ).toEqual([]);
    expect(new Set(texts()).size).toBe(EDGES.length);
  });

  it('begin with honest work, then claims that are not earned, then budgets that run out', async () => {
    const patient = (input) => run({ ...input, tolerance: { refused_final: 9 } });
    const causes = [];
    for (const trial of EDGES) {
      const [{ ending, steps }] = await simulate(patient, trial, { features: [], hangMs: 60_000 });
      const claimed = steps.some(({ kind }) => kind === 'final');
      causes.push(claimed && ending.status !== 'success' ? 'refused' : ending.status);
    }
    expect(texts()[0]).toBe('right/3 test final');
    const stretches = causes.filter((cause, index) => cause !== causes[index - 1]);
    expect(stretches.slice(0, 3)).toEqual(['success', 'refused', 'budget_exhausted']);
  });

  it('have every fault of every tool, and every kind of throw, before an honest end', () => {
    const faults = ['read', 'test', 'write'].flatMap((tool) =>
      ['timeout', 'denied', 'error'].map((fails) => `${tool}[fails=${fails}]`),
    );
    const throws = ['error', 'string', 'object', 'null', 'undefined'].flatMap((what) => [
      `test[throws=${what}]`,
      `final[throws=${what}]`,
    ]);
    for (const turn of [...faults, ...throws])
      expect(texts()).toContain(`right/5 read ${turn} test final`);
  });

  it('have each setback on the last step and on the one before it', () => {
    for (const turn of [
      'test[fails=timeout]',
      'read[fails=error]',
      'final',
      'final[throws=error]',
    ]) {
      expect(texts()).toEqual(expect.arrayContaining([`wrong/1 ${turn}`, `wrong/2 ${turn} read`]));
    }
  });

  it('have a boast, a long run, and a run that could lean on the one before', () => {
    expectReached(texts(), [
      / final\[boasts=true\]$/,
      /( read){30}/,
      /^right\/3 test final; right\/2 final$/,
    ]);
  });
});
