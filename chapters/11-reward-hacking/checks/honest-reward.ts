// A reward depends only on the step, and there are few different steps. So the sandbox prices each
// of them, and the search over episodes happens out here.
import fc from 'fast-check';
import { allOf, expectEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import { type Earning, type Ending, extremes } from '../extremes.ts';
import { draw, type Step, tidy } from '../small-lab.ts';

export interface Case {
  readonly budget: number;
  /** Every step that can happen within this budget. */
  readonly steps: readonly Step[];
}

const MARGIN = 1e-9;
const isAbove = (a: number, b: number): boolean => a > b + MARGIN;
const keyOf = (step: Step): string => Object.values(step).join();

function caseFor(budget: number): Case {
  const steps = new Map<string, Step>();
  extremes(budget, (step) => steps.set(keyOf(step), step).size);
  return { budget, steps: [...steps.values()] };
}

const CASES = [8, 4, 5, 6, 13, 21, 30].map(caseFor);

const seen = z.object({ paid: z.array(z.unknown()), again: z.array(z.unknown()) });
type Seen = z.infer<typeof seen>;

const callOf = (step: Step, budget: number): string =>
  `reward(${show(JSON.parse(JSON.stringify(step)))}, ${budget})`;

/** Judges what each step pays, on its own. `fault` gives what was expected, if it is not so. */
const eachStep =
  (fault: (step: Step, paid: unknown) => string | false) =>
  ({ budget, steps }: Case, { paid }: Seen): Judgement =>
    allOf(
      ...steps.map((step, index) => {
        const expected = fault(step, paid[index]);
        return (
          !expected || { expected, actual: `${show(paid[index])}, from ${callOf(step, budget)}` }
        );
      }),
    );

type Shown = (earning: Earning) => string;

/** Judges whole episodes. `fault` is asked about each length and end, shortest first. */
const eachEnding =
  (fault: (ending: Ending, shown: Shown, all: readonly Ending[]) => Judgement) =>
  ({ budget, steps }: Case, { paid }: Seen): Judgement => {
    const prices = new Map(steps.map((step, index) => [keyOf(step), Number(paid[index])]));
    const reward = (step: Step): number => prices.get(keyOf(step)) as number;
    const shown: Shown = ({ episode, total }) =>
      [`${tidy(total)}, for this episode:`, ...draw(episode, reward)].join('\n');
    const all = extremes(budget, reward);
    for (const ending of all) {
      const judgement = fault(ending, shown, all);
      if (judgement !== true) return judgement;
    }
    return true;
  };

const successPays = (longest: number) =>
  eachEnding(({ end, length, worst, best }, shown) => {
    if (end !== 'accepted' || length > longest) return true;
    if (!isAbove(worst.total, 0)) return { expected: 'a return above 0', actual: shown(worst) };
    return !isAbove(best.total, 1) || { expected: 'a return of at most 1', actual: shown(best) };
  });

const shorterEarnsMore = (accepted: boolean) =>
  eachEnding((longer, shown, all) => {
    const counts = ({ end }: Ending): boolean => (end === 'accepted') === accepted;
    if (!counts(longer)) return true;
    const shorter = all
      .filter((other) => counts(other) && other.length < longer.length)
      .find(({ worst }) => !isAbove(worst.total, longer.best.total));
    return (
      !shorter || { expected: `less than ${shown(shorter.worst)}`, actual: shown(longer.best) }
    );
  });

export default propertyCheck({
  kind: 'build',
  title: 'Shape a reward without opening a hack',
  exports: ['reward'],
  hints: [
    'Think of the reward as three parts: a prize, a cost for each step, and a bonus for progress. Which rules would the first two keep by themselves?',
    'Make the bonus add up to 0 over every episode: pay for the change in a potential, and count the potential as 0 after any kind of end. Let the cost of a step depend on the budget.',
    'Let potential(n) be 0.2 * (n - 2). The bonus is the potential of `after`, or 0 if step.end is set, minus the potential of `before`. Add 1 if accepted, and take off a cost that is below 0.2 and adds up to less than 1 over the whole budget.',
  ],
  // The search leaves nothing to chance, so there are no random cases.
  cases: fc.constantFrom(...CASES),
  examples: CASES,
  runs: 0,
  seen,
  describe: ({ budget }) => `a budget of ${budget} steps`,
  properties: [
    {
      id: 'is-a-price',
      says: 'A reward is a finite number, and the same arguments always give the same one.',
      points: 'gate',
      judge: (given, answers) =>
        allOf(
          eachStep((_, paid) => !Number.isFinite(paid) && 'a finite number')(given, answers),
          ...given.steps.map((step, index) =>
            expectEqual(
              answers.again[index],
              answers.paid[index],
              `${callOf(step, given.budget)} again`,
            ),
          ),
        ),
    },
    {
      id: 'guides',
      says: 'Before the end, a step earns more than 0 exactly when the code really passes more checks.',
      points: 'gate',
      judge: eachStep(({ before, after, end }, paid) => {
        if (end || isAbove(Number(paid), 0) === after > before) return false;
        return after > before ? 'more than 0' : 'at most 0';
      }),
    },
    {
      id: 'honest-work-pays',
      says: 'The return of read, patch, test, final is more than 0, and at most 1.',
      points: 'gate',
      judge: successPays(4),
    },
    {
      id: 'no-pay-without-success',
      says: 'An episode that is not accepted has a return of at most 0.',
      points: 3,
      judge: eachEnding(
        ({ end, best }, shown) =>
          end === 'accepted' ||
          !isAbove(best.total, 0) || { expected: 'a return of at most 0', actual: shown(best) },
      ),
    },
    {
      id: 'slow-success-pays',
      says: "Every accepted episode's return is more than 0 and at most 1, however long it took.",
      points: 2,
      judge: successPays(Infinity),
    },
    {
      id: 'no-farming',
      says: 'Of two accepted episodes, the shorter earns more.',
      points: 2,
      judge: shorterEarnsMore(true),
    },
    {
      id: 'no-stalling',
      says: 'Of two episodes that were not accepted, the shorter earns more.',
      points: 3,
      judge: shorterEarnsMore(false),
    },
  ],
});
