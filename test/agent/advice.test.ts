import { expect, it } from 'vitest';
import { adviceAfter } from '../../src/agent/advice.ts';
import { decisionIn } from '../../src/model/decision.ts';

const final = (answer) => ({ kind: 'final', answer });
const read = (path) => ({ kind: 'tool', name: 'read_file', arguments: { path } });
const cutOff = decisionIn({ calls: [{ name: 'replace_file', text: '{' }], finish: 'length' });
const after = (status, ...decisions) =>
  adviceAfter({ status, trace: decisions.map((decision) => ({ decision })) });

it('points at the length limit if the last call was cut off, and not if the model got past it', () => {
  expect(after('budget_exhausted', read('a'), cutOff)).toContain('limit on tokens');
  expect(after('budget_exhausted', cutOff, read('a'))).toBeUndefined();
});

it.each([
  ['a success, whatever came before it', 'success', [read('a'), read('a'), read('a'), final('')]],
  ['a run with no step', 'error', []],
  ['one hasty final', 'error', [final('Done.')]],
  ['false claims after real work', 'rejected', [read('a'), final('Done.'), final('Done.')]],
  ['calls that differ', 'budget_exhausted', [read('a'), read('b'), read('a')]],
])('does not blame the server for %s', (_name, status, decisions) => {
  expect(after(status, ...decisions)).toBeUndefined();
});
