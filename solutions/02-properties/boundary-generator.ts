import fc from 'fast-check';

/** The weight of each item: 1 to 20 whole numbers of grams, each from 1 to 1,000,000. */
export type Parcel = number[];

const boundary = fc.constantFrom(2_000, 10_000);

// Each boundary, and both its neighbours.
const nearEdge = fc
  .record({ edge: boundary, offset: fc.integer({ min: -1, max: 1 }) })
  .map(({ edge, offset }) => [edge + offset]);

// A range in which every price has a fair share. Up to a million, nearly all would cost 15.
const ordinary = fc.integer({ min: 1, max: 15_000 }).map((grams) => [grams]);

// Without `size: 'max'`, the lists would stay short whatever maxLength allows.
const many = fc.array(fc.integer({ min: 1, max: 1_000 }), {
  minLength: 1,
  maxLength: 20,
  size: 'max',
});

// Random items almost never add up to a boundary. So choose the sum, and then split it.
const addsUp = fc
  .record({ sum: boundary, first: fc.integer({ min: 1, max: 1_999 }) })
  .map(({ sum, first }) => [first, sum - first]);

export const cases: fc.Arbitrary<Parcel> = fc.oneof(nearEdge, ordinary, many, addsUp);

export function holds(parcel: Parcel, postage: number): boolean {
  const grams = parcel.reduce((sum, item) => sum + item, 0);
  return postage === (grams <= 2_000 ? 5 : grams <= 10_000 ? 9 : 15);
}
