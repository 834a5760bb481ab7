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
    blamed(/a reset method, a step method/, /action_space/),
  ],
});

const failing = (during, message = 'threw: no', kind = 'threw') =>
  played([], { failure: { during, message, kind } });

judges('always-returns', {
  'no failure': [played([]), HOLDS],
  'a hang': [
    failing({ method: 'step', input: '1' }, 'hung for 0.3 s.', 'hung'),
    blamed(/step\(1\).*hung for 0\.3 s\.$/, /cannot end/),
  ],
  'a throw in step': [
    failing({ method: 'step', input: '1' }),
    blamed(/step\(1\).*threw: no/, /state that step/),
  ],
  'a throw at options': [
    failing({ method: 'reset', input: '{ options: {} }', hasOptions: true }),
    blamed(/reset\(\{ options: \{\} \}\).*threw: no/, /empty options/),
  ],
  'a throw in reset': [
    failing({ method: 'reset' }),
    blamed(/reset\(\).*threw: no/, /`reset\(\{ seed, options \} = \{\}\)`/),
  ],
  'a throw while it is made': [
    failing({ method: 'make' }),
    blamed(/making an instance.*threw: no/, /`\(\) => new MyEnv/),
  ],
});

const NO_INFO = /\[observation, \{\}\]/;

judges('reset-returns-two-parts', {
  'two parts': [played([reset(0), step(1, 1, MALFORMED)]), HOLDS],
  'a bare observation': [played([reset(0, { types: 'number' })]), blamed(/reset.* 0\b/, NO_INFO)],
  'one part': [
    played([reset(0, { types: ['number'] })]),
    blamed(/reset.* 1 part\b.*\[number\]/, NO_INFO),
  ],
  'an info of null': [
    played([reset(0, { types: ['array', 'null'] })]),
    blamed(/reset.* 2 parts.*\[array, null\]/, NO_INFO),
  ],
  'a promise': [
    played([reset('[a Promise]', { types: 'promise' })]),
    blamed(/reset.*\[a Promise\]/, /reset.*asynchronous = true/),
  ],
});

judges('step-returns-five-parts', {
  'five parts': [walk(), HOLDS],
  'no step': [played([reset(0, MALFORMED)]), UNTESTED],
  nothing: [walk(MALFORMED), blamed(/step.*undefined/, /missing return/)],
  'four parts': [
    walk({ types: ['number', 'number', 'boolean', 'object'] }),
    blamed(/step.* 4 parts.*\[number, number, boolean, object\]/, /`done`/),
  ],
  'six parts': [
    walk({ types: [...step().types, 'null'] }),
    blamed(/step.* 6 parts.*object, null\]/, /out of order/),
  ],
});

const outside = (observation, cause) =>
  blamed(String.raw`\b${observation}\b.*Discrete\(3\)`, cause);
const AT_THE_END = /last observation/;
const NOT_CLAMPED = /not clamped/;
const anyType = { description: { ...description, observationType: undefined } };
const text = { types: step().types.with(0, 'string') };

judges('observation-in-space', {
  inside: [walk(), HOLDS],
  'no step': [played([reset(0)]), UNTESTED],
  'a malformed step, which is for another invariant': [
    played([reset(0), step(1, 1, MALFORMED)]),
    UNTESTED,
  ],
  'outside at the start': [played([reset(7, { inSpace: false })]), outside(7, /start outside/)],
  'outside on the way': [walk({ inSpace: false }), outside(2, NOT_CLAMPED)],
  'outside at the goal': [walk({ inSpace: false, terminated: true }), outside(2, AT_THE_END)],
  'outside at the time limit': [walk({ inSpace: false, truncated: true }), outside(2, AT_THE_END)],
  'a NaN': [walk({ hasNaN: true }), outside(2, /NaN/)],
  'the wrong type': [walk(text), outside(2, /type.*string.*number/)],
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
    blamed(/reward.*Infinity/, /division.*undefined(?!.*episode)/),
  ],
  'NaN at the end': [
    walk({ reward: 'NaN', terminated: true }),
    blamed(/reward.*NaN/, /division.*ends an episode/),
  ],
});

judges('observations-are-copies', {
  unchanged: [walk(), HOLDS],
  changed: [walk({ changedTo: '3' }), blamed(/step.* 2\b.* 3\b/, /copy/)],
});
