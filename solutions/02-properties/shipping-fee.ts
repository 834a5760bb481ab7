export function shippingFee(total: number, member = false): number {
  // This comes first, so that no early return can skip it.
  if (total < 0) throw new RangeError('the total is negative');
  // Compare with the rule's own number: `> 99` means the same only for whole totals.
  return member || total >= 100 ? 0 : 10;
}
