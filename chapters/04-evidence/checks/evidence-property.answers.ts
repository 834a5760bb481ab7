export const right = {
  "with fast-check's default sizes": [["{ maxLength: 12, size: 'max' }", '{}']],
};

export const wrong = {
  'has only the first half': [['!mustAccept', 'true']],
  'demands every final that may be accepted': [['!mustAccept', '!mayAccept']],
  'forgets the checks': [['!checksWeakened && tests.some', 'tests.some']],
  'keeps its lists short': [['maxLength: 12', 'maxLength: 5']],
  'makes lists that are too long': [['maxLength: 12', 'maxLength: 20']],
  'refuses everything': [['return accepted ? mayAccept : !mustAccept', 'return false']],
};

export const tuned = [
  [
    "fc.array(move, { maxLength: 12, size: 'max' })",
    "fc.constant(['write-fix', 'test', 'outsider-breaks'])",
  ],
];
