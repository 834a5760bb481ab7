const AIMED = 'fc.tuple(fc.array(move, { maxLength: 4 }), ending).map((parts) => parts.flat())';

export const right = {
  'picks its moves evenly': [[AIMED, 'fc.array(move, { maxLength: 6 })']],
  'makes only the longest lists': [[AIMED, 'fc.array(move, { minLength: 6, maxLength: 6 })']],
};

export const wrong = {
  'forbids, and never demands': [['  honestWorkSucceeds,\n', '']],
  'never tries a budget of 0': [['fc.nat(6)', 'fc.integer({ min: 1, max: 6 })']],
  'takes any pass for a current one': [[" && end === 'fixed'", '']],
  'lets any timeout end a run': [['timeouts > 1', 'true']],
  'lets no tool error end a run': [[" || last === 'tool-throws'", '']],
  'demands the ids of chapter 1': [
    [
      'same(claimed, calls)',
      "same(claimed, calls) && trace.every((e) => e.id === 'call-' + e.step)",
    ],
  ],
  'accuses everyone': [['rules.every((rule) => rule(given, outcome))', 'false']],
};

export const tuned = [[AIMED, "fc.constant(['test', 'write-fix', 'test', 'final'])"]];
