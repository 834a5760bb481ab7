// Postage depends on a parcel's whole weight: 5 up to and including 2,000 g, 9 up to and including
// 10,000 g, and 15 above that.
//
// The oracle is already perfect, and it catches none of six flawed implementations, because these
// parcels never provoke them. We draw 300 of your cases. The bugs are:
//
// - at a boundary, or one gram beside it;
// - on a broad stretch between the two boundaries;
// - in parcels with many items;
// - in parcels of several items that add up to exactly a boundary.
import fc from 'fast-check';

/** The weight of each item: 1 to 20 whole numbers of grams, each from 1 to 1,000,000. */
export type Parcel = number[];

// TODO: aim. Write an arbitrary for each kind of parcel, and join them with fc.oneof.
export const cases: fc.Arbitrary<Parcel> = fc.array(fc.integer({ min: 1, max: 1_000_000 }), {
  minLength: 3,
  maxLength: 6,
});

export function holds(parcel: Parcel, postage: number): boolean {
  const grams = parcel.reduce((sum, item) => sum + item, 0);
  return postage === (grams <= 2_000 ? 5 : grams <= 10_000 ? 9 : 15);
}
