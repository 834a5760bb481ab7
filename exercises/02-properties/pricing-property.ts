// Write a property that tells a right shippingFee from six flawed ones. The rules:
//
// - A negative total is an error, whoever is ordering.
// - Otherwise members pay 0, and so does anyone whose total is 100 or more.
// - Everyone else pays 10.
//
// `holds` returns true if the outcome is the right one for the order, and false if it is not.
// Each bug here affects a whole kind of order, so there is no need to aim at exact boundaries yet.
import fc from 'fast-check';

export interface Order {
  /** From -1000 to 1000. */
  total: number;
  member: boolean;
}

/** The fee, or 'error' if the implementation threw. */
export type Outcome = number | 'error';

// TODO: which kinds of order does this never make?
export const cases: fc.Arbitrary<Order> = fc.record({
  total: fc.integer({ min: 0, max: 50 }),
  member: fc.constant(false),
});

export function holds(order: Order, outcome: Outcome): boolean {
  // TODO: this oracle is too easily pleased.
  return outcome === 0 || outcome === 10 || outcome === 'error';
}
