import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { byIndex } from './by-index.ts';
import { stream } from './fake-server.ts';

// #region property
const call = fc.constantFrom<[string, string]>(['run_tests', '{}'], ['read_file', '{"path":"a"}']);
const habits = fc.record({
  size: fc.integer({ min: 1, max: 20 }),
  index: fc.constantFrom('counts', 'always 0', 'missing'),
});

const roundTrip = fc.property(fc.array(call), habits, (calls, server) =>
  isDeepStrictEqual(byIndex(stream({ calls, finish: 'tool_calls' }, server)), calls),
);
// #endregion

const { counterexample } = fc.check(roundTrip, { seed: 1 });
if (counterexample) {
  const [calls, server] = counterexample;
  console.log('written:  ', JSON.stringify(calls));
  console.log('server:   ', JSON.stringify(server));
  console.log(
    'assembled:',
    JSON.stringify(byIndex(stream({ calls, finish: 'tool_calls' }, server))),
  );
}
