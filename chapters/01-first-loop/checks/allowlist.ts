import fc from 'fast-check';
import { allOf, expectEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';

export interface Case {
  readonly listed: readonly string[];
  readonly name: string;
  readonly args: unknown;
  readonly throws: boolean;
}

const INHERITED = [
  'constructor',
  '__proto__',
  'toString',
  'valueOf',
  'hasOwnProperty',
  '__lookupGetter__',
];

const name = fc.oneof(
  fc.constantFrom('search', 'read_file', 'delete_file'),
  fc.constantFrom(...INHERITED),
  fc.stringMatching(/^[a-z_]{1,6}$/),
);

const isListed = ({ listed, name }: Case): boolean => listed.includes(name);
const example = (listed: string[], name: string, throws = false): Case => ({
  listed,
  name,
  args: {},
  throws,
});

const seen = z.object({ result: z.unknown(), ran: z.array(z.unknown()) });

function judge(given: Case, { result, ran }: z.infer<typeof seen>): Judgement {
  const { name, args, throws } = given;
  const ifListed = throws
    ? { status: 'error', code: 'tool_failed' }
    : { status: 'ok', output: `${name} ran` };
  return allOf(
    expectEqual(result, isListed(given) ? ifListed : { status: 'error', code: 'unknown_tool' }),
    expectEqual(ran, isListed(given) ? [[name, args]] : [], 'tools that ran'),
  );
}

export default propertyCheck({
  kind: 'fix',
  title: 'Run only the tools that are listed',
  exports: ['callTool'],
  hints: [
    "What is `tools['constructor']`, when nobody has put a constructor there? And what happens to callTool when the tool throws?",
    'A list of forbidden names is never complete, and a real tool could have one of those names. Ask the object whether the key is its own.',
    "Return 'unknown_tool' unless `Object.hasOwn(tools, name)`. Then call the tool inside try, and return 'tool_failed' from the catch.",
  ],
  cases: fc
    .record({
      listed: fc.uniqueArray(name, { maxLength: 3 }),
      name,
      args: fc.record({ query: fc.nat(99) }),
      throws: fc.boolean(),
      alsoListed: fc.boolean(),
    })
    .map(
      ({ alsoListed, ...given }): Case =>
        alsoListed && !isListed(given)
          ? { ...given, listed: [...given.listed, given.name] }
          : given,
    ),
  examples: [
    example(['search'], 'search'),
    example(['search'], 'delete_file'),
    example(['search'], 'search', true),
    ...INHERITED.flatMap((odd) => [example(['search'], odd), example([odd], odd)]),
  ],
  seen,
  describe: ({ listed, name, args, throws }) =>
    `callTool({ ${listed.join(', ')} }, ${show(name)}, ${show(args)})${throws ? ', where the tools throw' : ''}`,
  properties: [
    {
      id: 'listed-tools-run',
      says: 'A tool that is in the allowlist runs once, whatever its name.',
      points: 'gate',
      when: (given) => isListed(given) && !given.throws,
      judge,
    },
    {
      id: 'only-listed-tools',
      says: "Every other name is an 'unknown_tool'.",
      points: 3,
      when: (given) => !isListed(given),
      judge,
    },
    {
      id: 'throws-are-results',
      says: "A tool that throws gives the result 'tool_failed'.",
      points: 2,
      when: (given) => isListed(given) && given.throws,
      judge,
    },
  ],
});
