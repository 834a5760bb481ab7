// The right answer, for this chapter's checks.

export interface Order {
  readonly total: number;
  readonly member: boolean;
}

export function rightFee({ total, member }: Order): number | 'error' {
  if (total < 0) return 'error';
  return member || total >= 100 ? 0 : 10;
}
