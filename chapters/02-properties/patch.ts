// #region patch
export function shippingFee(total: number, member: boolean): number {
  if (member) return 0;
  if (total < 0) throw new RangeError('the total is negative');
  return total >= 100 ? 0 : 10;
}

/** The fee, or 'error' if the order is refused. A value is easier to compare than a throw. */
export function feeOrError(total: number, member: boolean): number | 'error' {
  try {
    return shippingFee(total, member);
  } catch {
    return 'error';
  }
}
// #endregion
