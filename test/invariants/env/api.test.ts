import { expect, it } from 'vitest';
import { apiInvariants } from '../../../src/invariants/env/api.ts';
import {
  blamed,
  description,
  HOLDS,
  played,
  reset,
  step,
  UNTESTED,
  verdictOf,
} from './transcripts.ts';

/** Each row is a transcript and its verdict. */
function judges(name, rows) {
  it.each(Object.entries(rows))(`${name}: %s`, (_name, [transcript, verdict]) => {
    expect(
      verdictOf(
        apiInvariants.find(({ id }) => id === name),
        [transcript],
      ),
    ).toEqual(verdict);
  });
}

const walk = (last) => played([reset(0), step(1, 1), step(1, 2, last)]);
const MALFORMED = {
  types: 'undefined',
  observation: 'undefined',
  inSpace: false,
  reward: undefined,
};

it('finds no violation where nothing was played', () => {
  for (const invariant of apiInvariants) {
    expect(verdictOf(invariant, [])).toEqual(invariant.id === 'always-returns' ? HOLDS : UNTESTED);
  }
});

judges('has-spaces-and-methods', {
  'all there': [played([]), HOLDS],
  'never made': [played([], { description: undefined }), UNTESTED],
  'two parts missing': [
    played([], { description: { lacks: ['a reset method', 'a step method'] } }),
    blamed(
      'It lacks a reset method, a step method.',
      "a name in Python's style, such as action_space, or a factory with no return.",
    ),
  ],
});

const failing = (during, message = 'threw: no', kind = 'threw') =>
  played([], { failure: { during, message, kind } });

judges('always-returns', {
  'no failure': [played([]), HOLDS],
  'a hang': [
    failing({ method: 'step', input: '1' }, 'hung for 0.3 s.', 'hung'),
    blamed(
      'In step(1), it hung for 0.3 s.',
      'a loop that cannot end, an exit, or an error in a callback.',
    ),
  ],
  'a throw in step': [
    failing({ method: 'step', input: '1' }),
    blamed('In step(1), it threw: no.', 'a state that step does not expect.'),
  ],
  'a throw at options': [
    failing({ method: 'reset', input: '{ options: {} }', hasOptions: true }),
    blamed('In reset({ options: {} }), it threw: no.', 'reset does not take empty options.'),
  ],
  'a throw in reset': [
    failing({ method: 'reset' }),
    blamed(
      'In reset(), it threw: no.',
      'reset needs what is optional. Start it `reset({ seed, options } = {})`.',
    ),
  ],
  'a throw while it is made': [
    failing({ method: 'make' }),
    blamed(
      'In making an instance, it threw: no.',
      'it needs arguments, or there can be only one. Export `() => new MyEnv(…)`.',
    ),
  ],
});

const NO_INFO = "the older Gym's reset, with no info. Return [observation, {}].";

judges('reset-returns-two-parts', {
  'two parts': [played([reset(0), step(1, 1, MALFORMED)]), HOLDS],
  'a bare observation': [
    played([reset(0, { types: 'number' })]),
    blamed('reset returned 0.', NO_INFO),
  ],
  'one part': [
    played([reset(0, { types: ['number'] })]),
    blamed('reset returned 1 part: [number].', NO_INFO),
  ],
  'an info of null': [
    played([reset(0, { types: ['array', 'null'] })]),
    blamed('reset returned 2 parts: [array, null].', NO_INFO),
  ],
  'a promise': [
    played([reset('[a Promise]', { types: 'promise' })]),
    blamed(
      'reset returned [a Promise].',
      'reset is async. If that is meant, set asynchronous = true.',
    ),
  ],
});

judges('step-returns-five-parts', {
  'five parts': [walk(), HOLDS],
  'no step': [played([reset(0, MALFORMED)]), UNTESTED],
  nothing: [
    walk(MALFORMED),
    blamed('step returned undefined.', 'a missing return, or an object in place of an array.'),
  ],
  'four parts': [
    walk({ types: ['number', 'number', 'boolean', 'object'] }),
    blamed(
      'step returned 4 parts: [number, number, boolean, object].',
      "the older Gym's step, with one `done`. Split it into terminated and truncated.",
    ),
  ],
  'six parts': [
    walk({ types: [...step().types, 'null'] }),
    blamed(
      'step returned 6 parts: [number, number, boolean, boolean, object, null].',
      'a part is missing or out of order, or a flag is a number or undefined.',
    ),
  ],
});

const outside = (observation, cause) =>
  blamed(`${observation} is not an observation of Discrete(3).`, cause);
const AT_THE_END = 'the space leaves out the last observation, or the goal is past its edge.';
const NOT_CLAMPED = 'the state is not clamped at an edge, or the space is too small.';
const anyType = { description: { ...description, observationType: undefined } };
const text = { types: step().types.with(0, 'string') };

judges('observation-in-space', {
  inside: [walk(), HOLDS],
  'no step': [played([reset(0)]), UNTESTED],
  'a malformed step, which is for another invariant': [
    played([reset(0), step(1, 1, MALFORMED)]),
    UNTESTED,
  ],
  'outside at the start': [
    played([reset(7, { inSpace: false })]),
    outside(7, 'the wrong type or shape, or a start outside the space.'),
  ],
  'outside on the way': [walk({ inSpace: false }), outside(2, NOT_CLAMPED)],
  'outside at the goal': [walk({ inSpace: false, terminated: true }), outside(2, AT_THE_END)],
  'outside at the time limit': [walk({ inSpace: false, truncated: true }), outside(2, AT_THE_END)],
  'a NaN': [
    walk({ hasNaN: true }),
    outside(2, 'a NaN, from 0 / 0 or from arithmetic on undefined.'),
  ],
  'the wrong type': [walk(text), outside(2, 'the wrong type: string, where number is needed.')],
  'any type, if the space does not say': [played([step(1, 1, text)], anyType), HOLDS],
  'outside such a space': [
    played([step(1, 1, { inSpace: false })], anyType),
    outside(1, NOT_CLAMPED),
  ],
});

judges('reward-is-finite', {
  finite: [walk({ reward: '-0.1' }), HOLDS],
  'a malformed step': [walk(MALFORMED), HOLDS],
  infinite: [
    walk({ reward: 'Infinity' }),
    blamed('The reward is Infinity.', 'a division by 0, or arithmetic on undefined.'),
  ],
  'NaN at the end': [
    walk({ reward: 'NaN', terminated: true }),
    blamed(
      'The reward is NaN.',
      'a division by 0, or arithmetic on undefined, on the path that ends an episode.',
    ),
  ],
});

judges('observations-are-copies', {
  unchanged: [walk(), HOLDS],
  changed: [
    walk({ changedTo: '3' }),
    blamed(
      'What step returned as 2 later became 3.',
      'the environment returns its own state, or reuses one buffer. Return a copy.',
    ),
  ],
});
