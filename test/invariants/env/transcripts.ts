// Scripts and transcripts written by hand, with everything in order unless a test says otherwise.
import { expect } from 'vitest';

export const episode = (seed, actions = [], form = 'object') => ({ seed, form, actions });
export const scriptOf = (...episodes) => ({ episodes, chance: 5 });

const seen = (observation) => ({
  episode: 0,
  observation: String(observation),
  digest: String(observation),
  inSpace: true,
  hasNaN: false,
});

export const reset = (observation, more) => ({
  ...seen(observation),
  method: 'reset',
  input: '',
  types: ['number', 'object'],
  ...more,
});

export const step = (action, observation, more) => ({
  ...seen(observation),
  method: 'step',
  input: String(action),
  types: ['number', 'number', 'boolean', 'boolean', 'object'],
  reward: '0',
  ...more,
});

export const description = {
  actionSpace: 'Discrete(2)',
  observationSpace: 'Discrete(3)',
  choices: 2,
  states: 3,
  observationType: 'number',
  lacks: [],
};

export const played = (calls, more) => ({
  script: scriptOf(episode(1)),
  description,
  calls,
  ...more,
});

export const HOLDS = 'holds';
export const UNTESTED = 'not put to the test';
export const saying = (pattern) => expect.stringMatching(pattern);
export const blamed = (fault, cause) => ({ fault: saying(fault), cause: saying(cause) });

export function verdictOf(invariant, findings) {
  return invariant.violation(findings) ?? (invariant.exercised(findings) ? HOLDS : UNTESTED);
}

/** The scripts that an invariant's experiment plays, when `callsFor` says what each gives. */
export async function experimentOf(invariant, script, callsFor = () => []) {
  const scripts = [];
  const findings = await invariant.experiment(script, async (one) => {
    scripts.push(one);
    return played(callsFor(one, scripts.length - 1), { script: one });
  });
  return { scripts, verdict: verdictOf(invariant, findings) };
}
