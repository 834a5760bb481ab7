import fc from 'fast-check';
import { allOf, expectEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { Rng } from 'looplab/gym';
import { z } from 'zod';
import { drawWalk, ruleFor } from '../../07-corridor/walk.ts';

interface Episode {
  readonly seed?: number | undefined;
  readonly actions: readonly number[];
}

export interface Case {
  readonly slip: number;
  /** The first has a seed. */
  readonly episodes: readonly Episode[];
  /** Whether the caller writes on each observation. */
  readonly scribbles: boolean;
}

const anything = z.unknown().optional();
const call = z.object({
  observation: z.tuple([z.number(), z.number()]),
  kept: anything,
  reward: anything,
  terminated: anything,
  truncated: anything,
});
/** For each episode, its reset and then its steps. */
type Seen = z.infer<typeof call>[][];

const resetOf = ({ seed }: Episode): string => `reset(${seed === undefined ? '' : show({ seed })})`;
const placeOf = (episode: number, step: number): string =>
  `${step === 0 ? 'the reset' : `step ${step}`} of episode ${episode + 1}`;

/** Judges everything but the luck: each step is taken at its word about whether it slipped. */
function followsTheRules({ slip, episodes }: Case, seen: Seen): Judgement {
  const judgements = episodes.flatMap(({ actions }, episode) => {
    const [start, ...steps] = seen[episode] ?? [];
    const all = [expectEqual(start?.observation, [0, 0], placeOf(episode, 0))];
    let from = 0;
    for (const [index, action] of actions.entries()) {
      const { observation, reward, terminated, truncated } = steps[index] ?? {};
      const slipped = slip === 0 || slip === 1 ? slip : Number(observation?.[1] === 1);
      const rule = ruleFor(from, slipped ? 1 - action : action);
      const rounded = typeof reward === 'number' ? Number(reward.toFixed(9)) : reward;
      all.push(
        expectEqual(
          [observation, rounded, terminated, truncated],
          [[rule.cell, slipped], rule.reward, rule.terminated, false],
          placeOf(episode, index + 1),
        ),
      );
      if (rule.terminated) break;
      from = rule.cell;
    }
    return all;
  });
  return allOf(...judgements);
}

function followsTheStream({ slip, episodes }: Case, seen: Seen): Judgement {
  let rng = new Rng(0);
  let stream = '';
  let draws = 0;
  for (const [episode, { seed }] of episodes.entries()) {
    if (seed !== undefined) [rng, stream, draws] = [new Rng(seed), `new Rng(${seed})`, 0];
    for (const [index, { observation }] of (seen[episode] ?? []).slice(1).entries()) {
      const draw = rng.random();
      draws += 1;
      if (observation[1] === Number(draw < slip)) continue;
      const [expected, actual] = draw < slip ? ['a slip', 'no slip'] : ['no slip', 'a slip'];
      const reason = `draw ${draws} of ${stream} is ${draw.toFixed(3)}`;
      return { expected: `${expected} at ${placeOf(episode, index + 1)}: ${reason}`, actual };
    }
  }
  return true;
}

function givesCopies(given: Case, seen: Seen): Judgement {
  const judgements = seen.flatMap((calls, episode) =>
    calls.map(({ observation, kept }, step) =>
      expectEqual(
        kept,
        given.scribbles ? [5, 5] : observation,
        `the observation from ${placeOf(episode, step)}, read again at the end`,
      ),
    ),
  );
  return allOf(followsTheRules(given, seen), ...judgements);
}

/** Each seeding property is about the cases whose hardest seed is of one kind. */
const seeded = (kind: 'none' | 'zero' | 'plain') => (given: Case) => {
  const seeds = given.episodes.map(({ seed }) => seed);
  const hardest = seeds.includes(undefined) ? 'none' : seeds.includes(0) ? 'zero' : 'plain';
  return !given.scribbles && hardest === kind;
};

const seed = fc.oneof(fc.nat(3), fc.nat());
const actions = fc.array(fc.constantFrom(1, 1, 0), { maxLength: 12 });
const playing = (steps: number, ...seeds: (number | undefined)[]): Case => ({
  slip: 0.5,
  episodes: seeds.map((seed) => ({ seed, actions: Array(steps).fill(1) })),
  scribbles: false,
});

export default propertyCheck({
  kind: 'fix',
  title: 'Make a slippery corridor replay',
  exports: ['default'],
  lends: { 'looplab/gym': ['Discrete', 'Env', 'MultiDiscrete', 'Rng'] },
  hints: [
    'Follow the seed from `reset` to the line that decides a slip. Does it get there? Always? Then look at what the two methods hand out.',
    'One bug is where `step` gets its chance. Two are in the first two lines of `reset`: think of a seed of 0, and of no seed. The fourth is in both `return` lines.',
    'The corridor need not remember its seed: replace `this.rng` only when `seed !== undefined`. Draw from `this.rng.random()`. Return `[...this.state]` wherever you now return `this.state`.',
  ],
  cases: fc
    .tuple(
      fc.constantFrom(0.5, 0.2, 0.8),
      fc.record({ seed, actions }),
      fc.array(fc.record({ seed: fc.option(seed, { nil: undefined, freq: 2 }), actions }), {
        maxLength: 2,
      }),
      fc.constantFrom(false, false, false, true),
    )
    .map(
      ([slip, first, rest, scribbles]): Case => ({ slip, episodes: [first, ...rest], scribbles }),
    ),
  runs: 40,
  examples: [
    // Short ones first, to be read. Then long ones, which no wrong stream gets through by luck.
    ...[1, 3, 30].flatMap((steps) => [
      playing(steps, 1),
      playing(steps, 2, 2),
      playing(steps, 0),
      playing(steps, 3, 0),
      playing(steps, 1, undefined, undefined),
      playing(steps, 0, undefined),
    ]),
    playing(30, 0, 0),
    playing(30, 1, undefined, 1),
    playing(30, 1, 0, undefined),
    playing(30, 123_456_789, 5),
    { ...playing(30, 4), slip: 0.2 },
    { ...playing(9, 1, 1), slip: 0 },
    { ...playing(2, 1), slip: 1 },
    { ...playing(2, 1, 1), scribbles: true },
  ],
  seen: z.array(z.array(call)),
  describe: ({ slip, episodes, scribbles }) =>
    [
      `new SlipperyCorridor({ slip: ${slip} })`,
      ...episodes.map(
        (episode) => `${resetOf(episode)}, then the actions ${show(episode.actions)}`,
      ),
      ...(scribbles ? ['The caller writes [5, 5] over each observation that it gets.'] : []),
    ].join('\n'),
  draw: ({ episodes }, seen) =>
    drawWalk(
      episodes.flatMap((episode, index) =>
        (seen[index] ?? []).map(({ observation: [cell, slipped], ...rest }, step) => ({
          ...rest,
          call: step === 0 ? resetOf(episode) : `step(${episode.actions[step - 1]})`,
          cell,
          remark: slipped === 1 ? 'slipped' : undefined,
        })),
      ),
    ),
  properties: [
    {
      id: 'still-a-corridor',
      says: 'The corridor still starts, walks, pays and ends as it did.',
      points: 'gate',
      when: ({ scribbles }) => !scribbles,
      judge: followsTheRules,
    },
    {
      id: 'seed-decides',
      says: 'After a reset with a seed, each step slips or not by the next draw of that seed.',
      points: 3,
      when: seeded('plain'),
      judge: followsTheStream,
    },
    {
      id: 'zero-is-a-seed',
      says: 'A seed of 0 works like any other.',
      points: 2,
      when: seeded('zero'),
      judge: followsTheStream,
    },
    {
      id: 'seed-once',
      says: 'A reset with no seed carries on with the stream from where it was.',
      points: 3,
      when: seeded('none'),
      judge: followsTheStream,
    },
    {
      id: 'copies',
      says: 'No later call changes an observation, and writing on one does not change the corridor.',
      points: 2,
      judge: givesCopies,
    },
  ],
});
