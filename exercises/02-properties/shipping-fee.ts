// The shop's rules. A total can have cents, as in 12.34, and can be 0.
//
// - A negative total is an error, whoever is ordering: throw.
// - Otherwise members pay 0, and so does anyone whose total is 100 or more.
// - Everyone else pays 10. A customer is not a member unless the call says so.

export function shippingFee(total: number, member = false): number {
  // TODO: this passes the lab's five checks, and has three bugs. Mend them one counterexample at a
  // time, and ask of each what shrinking could not take away.
  if (member) return 0;
  if (total <= -1) throw new RangeError('the total is negative');
  return total > 99 ? 0 : 10;
}
