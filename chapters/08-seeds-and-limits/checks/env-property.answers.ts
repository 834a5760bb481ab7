const WALKS = 'fc.array(walk, { minLength: 1, maxLength: 2 })';

export const right = {
  'repeats one action at a time': [
    [
      WALKS,
      `fc.array(
        fc.array(fc.tuple(uniform, fc.nat(30)), { maxLength: 3 })
          .map((runs) => runs.flatMap(([action, times]) => Array(times).fill(action))),
        { minLength: 1, maxLength: 3 })`,
    ],
    ['fc.oneof(fc.constant(0), fc.nat())', 'fc.nat(5)'],
  ],
  'only leans, three to one': [
    [
      WALKS,
      'fc.array(fc.array(fc.constantFrom(0, 1, 1, 1), { minLength: 30, maxLength: 30 }), { minLength: 2, maxLength: 2 })',
    ],
  ],
};

export const wrong = {
  'draws every action uniformly': [['fc.array(leaning', 'fc.array(uniform']],
  'plays one episode': [['maxLength: 2', 'maxLength: 1']],
  'never tries a seed of 0': [['fc.constant(0), fc.nat()', 'fc.integer({ min: 1 })']],
  'allows only one flag': [
    ['truncated === (index + 1 === LIMIT)', 'truncated === (index + 1 === LIMIT && !terminated)'],
  ],
  'allows an early truncation': [
    ['truncated === (index + 1 === LIMIT)', '(truncated || index + 1 < LIMIT)'],
  ],
  'refuses everything': [['return episodes.every', 'return false && episodes.every']],
};

export const tuned = [[WALKS, 'fc.constant([[0], [1, 1, 1]])']];
