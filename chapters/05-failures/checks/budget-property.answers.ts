export const right = {
  'over the whole range, with a list of allowed statuses': `
    import fc from 'fast-check';
    export const cases = fc.record({
      turns: fc.array(fc.constantFrom('final', 'denied', 'timeout', 'ok'), { maxLength: 20, size: 'max' }),
      maxSteps: fc.integer({ min: 0, max: 20 }),
    });
    export function holds({ maxSteps }, { played, returned }) {
      const last = played.at(-1);
      const allowed = last === 'final' ? ['success']
        : [last === 'denied' && 'rejected', played.length === maxSteps && 'budget_exhausted'];
      return allowed.includes(returned?.status) && played.length <= maxSteps &&
        JSON.stringify(returned.trace) === JSON.stringify(played);
    }`,
  "with fast-check's default sizes": [
    ['{ maxLength: 6 }', '{}'],
    ['fc.nat(12)', 'fc.nat(20)'],
  ],
};

export const wrong = {
  'says nothing of a throw': [['null) return false', 'null) return true']],
  'never tries a budget of 0': [['fc.nat(12)', 'fc.integer({ min: 1, max: 12 })']],
  'keeps its runs short': [['fc.nat(12)', 'fc.nat(5)']],
  'compares only the length of the trace': [
    ['returned.trace.join() !== played.join()', 'returned.trace.length !== played.length'],
  ],
  'lets a loop stop early': [[' && played.length === given.maxSteps', '']],
  'forbids stopping after a denial': [["last === 'denied' &&", 'false &&']],
  'refuses everything': [['returned === null', 'true']],
};

export const tuned = [
  ['fc.nat(12)', 'fc.constantFrom(0, 3, 8)'],
  ["'ok', 'timeout', 'denied', 'final'", "'ok', 'final'"],
];
