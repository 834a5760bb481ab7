import fc from 'fast-check';

function peek(name: string, arbitrary: fc.Arbitrary<unknown>, numRuns = 6): void {
  const values = fc.sample(arbitrary, { seed: 3, numRuns });
  console.log(name.padEnd(8), values.map((value) => JSON.stringify(value)).join(' '));
}

function longest(lists: fc.Arbitrary<unknown[]>): number {
  return Math.max(...fc.sample(lists, { seed: 3, numRuns: 1000 }).map(({ length }) => length));
}

// #region arbitraries
const cents = fc.integer({ min: 0, max: 20_000 });
const total = cents.map((amount) => amount / 100); // change each value
const order = fc.record({ total, member: fc.boolean() }); // an object, field by field
const coupon = fc.oneof(fc.constantFrom('FREE', 'HALF'), fc.nat(9)); // one or the other
const basket = fc.array(total, { maxLength: 50 });
const bigBasket = fc.array(total, { maxLength: 50, size: 'max' });
// #endregion

peek('cents', cents);
peek('total', total);
peek('order', order, 2);
peek('coupon', coupon);
console.log(`longest of 1000: basket ${longest(basket)}, bigBasket ${longest(bigBasket)}`);
