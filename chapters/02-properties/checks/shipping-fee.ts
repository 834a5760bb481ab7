import fc from 'fast-check';
import { expectEqual, isEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import { type Order, rightFee } from '../fee.ts';

const order = (total: number, member = false): Order => ({ total, member });

const FIVE_CHECKS = [order(20), order(100), order(150), order(20, true), order(-1)];
const EDGES = [99.01, 99.99, 100.01, 0, 0.01, -0.01, -0.5, -500, 5000];

const cents = fc.oneof(
  fc.integer({ min: -20_000, max: 50_000 }),
  fc.integer({ min: -150, max: 150 }),
  fc.integer({ min: 9_850, max: 10_150 }),
);

const seen = z.object({ fee: z.unknown().optional(), threw: z.boolean().optional() });

function judge(given: Order, { fee, threw }: z.infer<typeof seen>): Judgement {
  if (given.total >= 0) return expectEqual(fee, rightFee(given));
  return threw === true || { expected: 'a throw', actual: show(fee) };
}

export default propertyCheck({
  kind: 'fix',
  title: 'Mend a patch that passes all five checks',
  exports: ['shippingFee'],
  hints: [
    'Take the input that you are shown, and follow it through the function by hand. Which line gives the answer?',
    '`> 99` and `>= 100` agree on whole numbers, and a total has cents. The same goes for `<= -1`. Then look at the order of the lines.',
    'Test `total < 0` first, before anything can return. After that, the fee is 0 for a member or when `total >= 100`.',
  ],
  cases: fc.record<Order>({ total: cents.map((amount) => amount / 100), member: fc.boolean() }),
  examples: [
    ...FIVE_CHECKS,
    order(-1, true),
    ...EDGES.flatMap((total) => [order(total), order(total, true)]),
  ],
  seen,
  describe: ({ total, member }) => `shippingFee(${total}${member ? ', true' : ''})`,
  properties: [
    {
      id: 'five-checks',
      says: "The lab's five checks still pass.",
      points: 'gate',
      when: (given) => FIVE_CHECKS.some((check) => isEqual(check, given)),
      judge,
    },
    {
      id: 'right-fee',
      says: 'Members and totals of 100 or more pay 0, and everyone else pays 10.',
      points: 2,
      when: ({ total }) => total >= 0,
      judge,
    },
    {
      id: 'negative-throws',
      says: 'Every negative total is an error, however small.',
      points: 2,
      when: ({ total, member }) => total < 0 && !member,
      judge,
    },
    {
      id: 'members-too',
      says: 'A negative total is an error for a member too.',
      points: 1,
      when: ({ total, member }) => total < 0 && member,
      judge,
    },
  ],
});
