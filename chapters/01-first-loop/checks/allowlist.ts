import fc from 'fast-check';
import { allOf, expectEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';

export interface Case {
  readonly listed: readonly string[];
  readonly name: string;
  readonly args: unknown;
  readonly throws: boolean;
  /** What the tools throw in place of an Error, or return in place of "NAME ran". */
  readonly odd?: { readonly value: unknown };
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
  const { name, args, throws, odd } = given;
  const ifListed = throws
    ? { status: 'error', code: 'tool_failed' }
    : { status: 'ok', output: odd ? odd.value : `${name} ran` };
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
    ...['Search', ' search', 'sear', 'search_all', ''].map((near) => example(['search'], near)),
    ...['readFile', 'mcp.fs/read-file', ''].map((name) => example([name], name)),
    ...[undefined, null, 0, '', ['a']].map((args) => ({ ...example(['search'], 'search'), args })),
    ...['', ' a\n', 'Error: none', 'a'.repeat(5_000)].map((value) => ({
      ...example(['search'], 'search'),
      odd: { value },
    })),
    // JavaScript can throw anything.
    ...['broken', null, undefined].map((value) => ({
      ...example(['search'], 'search', true),
      odd: { value },
    })),
  ],
  seen,
  describe: ({ listed, name, args, throws, odd }) => {
    const call = `callTool({ ${listed.join(', ')} }, ${show(name)}, ${show(args)})`;
    if (odd) return `${call}, where the tools ${throws ? 'throw' : 'return'} ${show(odd.value)}`;
    return throws ? `${call}, where the tools throw` : call;
  },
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
