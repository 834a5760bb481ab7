import fc from 'fast-check';
import { expectEqual, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';

/** Each text is made from the answer that it should get, so no second parser is needed. */
interface Case {
  readonly text: string;
  readonly about: 'valid' | 'extra' | 'text' | 'fields';
  readonly expected: unknown;
}

const json = JSON.stringify;
const valid = (decision: object): Case => ({
  about: 'valid',
  text: json(decision),
  expected: decision,
});
const extra = (decision: object, more: object): Case => ({
  about: 'extra',
  text: json({ ...more, ...decision }),
  expected: decision,
});
const invalid =
  (about: Case['about'], reason: string) =>
  (text: string): Case => ({
    about,
    text,
    expected: { kind: 'invalid', reason },
  });
const notJson = invalid('text', 'not_json');
const notAnObject = (value: unknown): Case => invalid('text', 'not_a_decision')(json(value));
const unknownKind = (value: object): Case => invalid('fields', 'not_a_decision')(json(value));
const badField = (value: object): Case => invalid('fields', 'bad_field')(json(value));

const FINAL = { kind: 'final', answer: 'Done.' };
const TOOL = { kind: 'tool', name: 'run_tests', arguments: {} };

const word = fc.string({ maxLength: 8 });
const args = fc.dictionary(fc.constantFrom('path', 'line', 'kind'), fc.oneof(word, fc.nat(99)), {
  noNullPrototype: true,
});
const decision = fc.oneof(
  fc.record({ kind: fc.constant('final'), answer: word }),
  fc.record({ kind: fc.constant('tool'), name: word, arguments: args }),
);
const NOT_STRINGS = [undefined, null, 7, true, {}, ['x']];
const NOT_OBJECTS = [undefined, null, 7, '{}', []];

const broken = fc
  .tuple(
    decision.map((value) => json(value)),
    fc.nat(4),
  )
  .map(
    ([text, how]) =>
      [
        text.slice(0, -1),
        `Sure! ${text}`,
        `(${text})`,
        text + text,
        text.replace('"kind"', 'kind'),
      ][how] ?? '',
  );

export default propertyCheck({
  kind: 'build',
  title: "Turn a model's text into a decision",
  exports: ['parseDecision'],
  hints: [
    'Work in three stages, one for each reason: is it JSON, is it a decision, are its fields right?',
    "JSON.parse throws, so it needs a try. It can also return null, a number or an array, and `typeof null` is 'object'.",
    "Write isObject(value): typeof is 'object', it is not null, and it is not an array. Use it for the parsed value and for `arguments`. Return a new object, such as { kind: 'final', answer: value.answer }, so that other fields stay behind.",
  ],
  cases: fc.oneof(
    decision.map(valid),
    fc
      .tuple(decision, fc.constantFrom('reasoning', 'id', 'status'))
      .map(([value, key]) => extra(value, { [key]: 'x' })),
    broken.map(notJson),
    fc.oneof(word, fc.nat(), fc.array(decision, { maxLength: 1 })).map(notAnObject),
    fc
      .tuple(decision, fc.constantFrom('Tool', 'done', '', 1))
      .map(([value, kind]) => unknownKind({ ...value, kind })),
    fc
      .tuple(word, fc.constantFrom(...NOT_OBJECTS))
      .map(([name, bad]) => badField({ ...TOOL, name, arguments: bad })),
  ),
  examples: [
    valid(FINAL),
    valid({ ...TOOL, name: 'read_file', arguments: { path: 'a.ts' } }),
    valid({ ...FINAL, answer: '' }),
    valid({ ...TOOL, name: '' }),
    extra(FINAL, { name: 7 }),
    extra(TOOL, { reasoning: 'hmm' }),
    ...['Sure!', '', '{"kind":"final","answer":"Do', "({kind:'final',answer:''})"].map(notJson),
    notJson(`Sure! ${json(FINAL)}`),
    ...[null, 7, 'final', [FINAL]].map(notAnObject),
    ...[
      {},
      { kind: 'done', answer: 'x' },
      { kind: 'constructor' },
      { kind: ['final'], answer: '' },
    ].map(unknownKind),
    ...NOT_STRINGS.flatMap((bad) => [
      badField({ ...FINAL, answer: bad }),
      badField({ ...TOOL, name: bad }),
    ]),
    ...NOT_OBJECTS.map((bad) => badField({ ...TOOL, arguments: bad })),
    // Text that a lenient parser would repair, and values that a tidy one would change.
    ...[
      `\`\`\`json\n${json(FINAL)}\n\`\`\``,
      `${json(FINAL)} Hope that helps!`,
      '{"kind":"final","answer":"Done.",}',
      "{'kind':'final','answer':'Done.'}",
      `\ufeff${json(FINAL)}`,
    ].map(notJson),
    { ...valid(FINAL), text: `\n ${json(FINAL, null, 2)}\n` },
    ...[' Done.\n', 'a'.repeat(5_000)].map((answer) => valid({ ...FINAL, answer })),
    valid({ ...TOOL, name: ' Read File', arguments: { a: null, b: [0, { c: '' }] } }),
    ...[false, 0, '', json(FINAL)].map(notAnObject),
    ...['Final', 'final '].map((kind) => unknownKind({ ...FINAL, kind })),
    // The fields of one kind, in a decision of the other.
    extra(TOOL, { answer: 'x' }),
    extra(FINAL, { name: 'run_tests', arguments: {} }),
    badField({ kind: 'tool', answer: 'x' }),
    badField({ ...TOOL, kind: 'final' }),
  ],
  seen: z.unknown(),
  describe: ({ text }) => `parseDecision(${show(text)})`,
  properties: (
    [
      [
        'valid',
        'parses-decisions',
        'A well-formed tool call or final comes back as that decision.',
        3,
      ],
      [
        'text',
        'refuses-other-text',
        "Text that is not JSON is 'not_json', and JSON that is no object is 'not_a_decision'.",
        2,
      ],
      [
        'fields',
        'checks-fields',
        "An unknown kind is 'not_a_decision', and a missing or mistyped field is 'bad_field'.",
        3,
      ],
      [
        'extra',
        'drops-other-fields',
        "Fields that do not belong to the decision's kind are dropped.",
        2,
      ],
    ] as const
  ).map(([about, id, says, points]) => ({
    id,
    says,
    points,
    when: (given: Case) => given.about === about,
    judge: ({ expected }: Case, parsed: unknown) => expectEqual(parsed, expected),
  })),
});
