import fc from 'fast-check';
import { allOf, expectEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { Discrete, type Environment, SyncVectorEnv } from 'looplab/gym';
import { z } from 'zod';
import type { Mode, Step, Transition } from '../../../solutions/10-speed/autoreset.ts';
import { roamingCorridor } from '../roaming-corridor.ts';
import { expectSamePlay, playSchema, resetsTwice, scripts, showCalls, steps } from '../scripts.ts';
import { type Call, drawDifference, inWords, type Play, picture, play, table } from '../walks.ts';

export interface Case {
  readonly mode: Mode;
  readonly count: number;
  readonly length: number;
  readonly limit: number;
  readonly calls: readonly Call[];
  /** In a case about `transitions`: what a right vector said of its one corridor. */
  readonly recorded?: { first: number; log: (Step & { action: number })[] };
}

/** The library's vector on this case, and the steps that its corridors really took. */
function reference({ mode, count, length, limit, calls }: Case) {
  const taken: Transition[] = [];
  const watched = () => {
    const env = roamingCorridor(length, limit);
    let observation = 0;
    return {
      actionSpace: new Discrete(2),
      observationSpace: new Discrete(length),
      reset(args?: { seed?: number }) {
        [observation] = env.reset(args);
        return [observation, {}];
      },
      step(action: number) {
        const [next, reward, terminated, truncated] = env.step(action);
        taken.push({ observation, action, reward, next, terminated });
        observation = next;
        return [next, reward, terminated, truncated, {}];
      },
    } as Environment<number, number>;
  };
  const envs = new SyncVectorEnv(Array(count).fill(watched), { autoreset: mode });
  return { wanted: play(envs as SyncVectorEnv<number, number>, calls), taken };
}

/** The same script, cut down to one corridor and one reset, as a case about `transitions`. */
function recording(given: Case): Case {
  const actions = given.calls.flatMap((call) => (typeof call === 'number' ? [] : call.slice(0, 1)));
  const calls = [given.calls[0] as number, ...actions.map((action) => [action])];
  const single = { ...given, count: 1, calls };
  const [start, ...rest] = reference(single).wanted.flat() as Step[];
  const log = rest.map((step, t) => ({ action: actions[t] as number, ...step }));
  return { ...single, recorded: { first: start?.observation as number, log } };
}

const hasAnEnd = (given: Case): boolean =>
  reference(given).wanted.some((row) => row.some((one) => one.terminated || one.truncated));

const isVector = (given: Case, mode: Mode): boolean =>
  !given.recorded && given.mode === mode && !resetsTwice(given.calls);

const playsRight = (given: Case, seen: { play: Play }): Judgement =>
  expectSamePlay(seen.play, reference(given).wanted);

function listsRight(given: Case, { transitions }: { transitions?: unknown }): Judgement {
  const { taken } = reference(given);
  if (!Array.isArray(transitions)) return expectEqual(transitions, taken);
  const longer = transitions.length > taken.length ? transitions : taken;
  return allOf(
    ...longer.map((_, t) => expectEqual(transitions[t], taken[t], `transition ${t + 1}`)),
  );
}

const EDGES = [
  { count: 2, length: 4, limit: 9, calls: [0, ...steps('RL', 'LR')] },
  { count: 1, length: 2, limit: 9, calls: [0, ...steps('R', 'R')] },
  { count: 1, length: 4, limit: 1, calls: [0, ...steps('L', 'R', 'R')] },
  { count: 1, length: 4, limit: 2, calls: [1, ...steps(...'RRRRRLLLRL')] },
  { count: 3, length: 4, limit: 3, calls: [0, ...steps(...Array(9).fill('RLR'))] },
];
const RESET_AT_AN_END = {
  count: 2,
  length: 4,
  limit: 2,
  calls: [0, ...steps('RR', 'LR'), 1, ...steps('RL', 'LL', 'RR', 'RR')],
};
const MODES = ['next-step', 'same-step'] as const;

export default propertyCheck({
  kind: 'build',
  title: 'Reset each environment as it ends, and learn nothing from the jump',
  exports: ['makeVector', 'transitions'],
  hints: [
    "Look at the lesson's table of the modes. Which of them has to remember something from one step to the next?",
    "For 'next-step', keep one `waiting` flag for each environment: an end sets it, and both kinds of reset clear it. In `transitions`, one mode has a step too many, and the other has a wrong `next`.",
    "In step: if waiting[i], clear it and return env.reset()'s observation with reward 0. Otherwise step, and at an end either set waiting[i] or reset at once. In transitions: under 'next-step', drop each entry that follows an end. `next` is finalObservation ?? observation.",
  ],
  cases: fc
    .tuple(scripts, fc.constantFrom(...MODES), fc.boolean())
    .map(
      ([script, mode, isLog]): Case =>
        isLog ? recording({ ...script, mode }) : { ...script, mode },
    ),
  examples: MODES.flatMap((mode) => [
    ...[...EDGES, RESET_AT_AN_END].map((edge) => ({ ...edge, mode })),
    ...EDGES.map((edge) => recording({ ...edge, mode })),
  ]),
  runs: 60,
  seen: z.object({ play: playSchema, transitions: z.unknown().optional() }),
  describe: ({ mode, count, length, limit, calls, recorded }) =>
    recorded
      ? `transitions('${mode}', ${recorded.first}, log), with the log drawn below`
      : `makeVector(envs, '${mode}'); corridors: ${count}, cells: ${length}, time limit: ${limit}\n${showCalls(calls)}`,
  draw(given, seen) {
    const { recorded, length } = given;
    if (!recorded) return drawDifference(given, reference(given).wanted, seen.play);
    return table([
      ['first', '', picture(recorded.first, length)],
      ...recorded.log.map((step, t) => [
        `log[${t}]`,
        `action ${show(step.action)}`,
        inWords(step, length),
      ]),
    ]);
  },
  properties: [
    {
      id: 'steps-each',
      says: 'Until an episode ends, each environment takes its own action, and its answer is passed on.',
      points: 'gate',
      when: (given) => !given.recorded && !hasAnEnd(given),
      judge: playsRight,
    },
    {
      id: 'next-step',
      says: "Under 'next-step', the step after an end only resets that environment, with no seed.",
      points: 3,
      when: (given) => isVector(given, 'next-step'),
      judge: playsRight,
    },
    {
      id: 'same-step',
      says: "Under 'same-step', an end resets that environment at once, with no seed, and keeps its last observation.",
      points: 2,
      when: (given) => isVector(given, 'same-step'),
      judge: playsRight,
    },
    {
      id: 'resets-afresh',
      says: 'After a second reset(seed), nothing is left of the episodes before it.',
      points: 1,
      when: ({ calls }) => resetsTwice(calls),
      judge: playsRight,
    },
    {
      id: 'skips-the-jump',
      says: "Under 'next-step', `transitions` has every real step, and none that only reset.",
      points: 2,
      when: ({ recorded, mode }) => recorded !== undefined && mode === 'next-step',
      judge: listsRight,
    },
    {
      id: 'ends-where-it-ended',
      says: "Under 'same-step', `transitions` has every step, and each leads to where it really led.",
      points: 2,
      when: ({ recorded, mode }) => recorded !== undefined && mode === 'same-step',
      judge: listsRight,
    },
  ],
});
