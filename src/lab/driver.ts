// Runs inside the sandbox.

export function drive(
  pricing: { shippingFee(total: number, member: boolean): unknown },
  { total, member }: { total: number; member: boolean },
): unknown {
  return pricing.shippingFee(total, member);
}
