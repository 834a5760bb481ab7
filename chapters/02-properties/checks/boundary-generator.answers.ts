const ALL = 'fc.oneof(nearEdge, ordinary, many, addsUp)';

export const right = {
  'chooses the weight, and then the number of items': [
    [
      ALL,
      `fc.tuple(
        fc.oneof(fc.constantFrom(1999, 2000, 2001, 9999, 10000, 10001), fc.integer({ min: 20, max: 30000 })),
        fc.integer({ min: 1, max: 20 }),
      ).map(([grams, items]) => [grams - items + 1, ...Array(items - 1).fill(1)])`,
    ],
  ],
  'looks two grams to each side': [['min: -1, max: 1', 'min: -2, max: 2']],
};

export const wrong = {
  'leaves out the neighbours': [['edge + offset', 'edge']],
  'knows only one boundary': [['constantFrom(2_000, 10_000)', 'constantFrom(2_000)']],
  'keeps the default size': [["size: 'max',", '']],
  'waits for a sum by luck': [[ALL, 'fc.oneof(nearEdge, ordinary, many)']],
  'makes empty parcels': [['minLength: 1', 'minLength: 0']],
};

export const tuned = [[ALL, 'fc.constantFrom([2_000], [2_001], [10_000], [10_001])']];
