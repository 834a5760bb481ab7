import fc from 'fast-check';

export interface Order {
  /** From -1000 to 1000. */
  total: number;
  member: boolean;
}

/** The fee, or 'error' if the implementation threw. */
export type Outcome = number | 'error';

// The rules cut totals into three stretches, and this range gives each of them about a third.
export const cases: fc.Arbitrary<Order> = fc.record({
  total: fc.integer({ min: -100, max: 200 }),
  member: fc.boolean(),
});

// Each kind of order has exactly one right outcome, so an error can be wrong just as a fee can.
export function holds(order: Order, outcome: Outcome): boolean {
  if (order.total < 0) return outcome === 'error';
  if (order.member || order.total >= 100) return outcome === 0;
  return outcome === 10;
}
