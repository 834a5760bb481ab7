import { defineTool, readResult, toolbox } from 'looplab/loop';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { call, play } from './fakes.ts';

function searchTools() {
  const execute = vi.fn(async () => ({ status: 'ok' }));
  // Not a strict object: extra fields are refused whatever the schema's author chose.
  const schema = z.object({ query: z.string(), limit: z.number().default(3) });
  const search = defineTool({
    name: 'search',
    description: '',
    schema,
    sideEffects: false,
    execute,
  });
  return { execute, search, tools: toolbox([search], { digest: async () => 'same' }) };
}

it.each([
  ['delete', {}, 'unknown_tool', 'search'],
  ['constructor', {}, 'unknown_tool', '"constructor"'],
  ['__proto__', {}, 'unknown_tool', '"__proto__"'],
  ['Search', { query: 'a' }, 'unknown_tool', '"Search"'],
  ['search', {}, 'bad_arguments', 'query'],
  ['search', { query: 7 }, 'bad_arguments', 'expected string'],
  ['search', { query: 'a', deep: true }, 'bad_arguments', '"deep"'],
  ['search', { query: 'a', constructor: 1 }, 'bad_arguments', '"constructor"'],
  ['search', JSON.parse('{"query":"a","__proto__":{}}'), 'bad_arguments', '"__proto__"'],
  ['search', null, 'bad_arguments', 'expected object'],
  ['search', '{"query":"a"}', 'bad_arguments', 'expected object'],
])('refuses %s with %j, in a run and when called directly', async (name, args, code, words) => {
  const { execute, tools } = searchTools();
  const refusal = { status: 'error', code, message: expect.stringContaining(words) };
  expect((await play([call(name, args)], { tools })).trace[0].result).toEqual(refusal);
  expect(await tools.execute(name, args)).toEqual(refusal);
  expect(execute).not.toHaveBeenCalled();
});

it('gives a tool its parsed arguments, and its id', async () => {
  const { execute, tools } = searchTools();
  await play([call('search', { query: 'a' })], { tools });
  expect(execute.mock.calls).toEqual([
    [{ query: 'a', limit: 3 }, expect.objectContaining({ id: 'call-1' })],
  ]);
});

it('refuses two tools with one name', () => {
  const { search } = searchTools();
  expect(() => toolbox([search, { ...search }], {})).toThrow(/two tools.*"search"/i);
  expect(() => toolbox([search, search], {})).toThrow(/two tools.*"search"/i);
});

it.each([
  [undefined, 3, 'missing', ''],
  ['', 0, 'empty', ''],
  ['abc', 3, 'complete', 'abc'],
  ['abcd', 3, 'cut_off', 'abc'],
  ['abcd', 0, 'cut_off', ''],
])('a read of %j with a limit of %i is %s', (text, limit, state, content) => {
  expect(readResult(text, limit)).toEqual({
    status: 'ok',
    state,
    content,
    length: text?.length ?? 0,
  });
});

it('passes on the hash and the protected files of its workspace', async () => {
  const { search, tools } = searchTools();
  expect([await tools.digest(), await tools.protectedFiles()]).toEqual(['same', {}]);
  const two = toolbox([search, { ...search, name: 'find' }], {
    protectedFiles: async () => ({ 'a.test.ts': '1' }),
  });
  expect(await two.protectedFiles()).toEqual({ 'a.test.ts': '1' });
});
