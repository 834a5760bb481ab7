import { run, scriptedPolicy } from 'looplab/loop';
import { VirtualClock } from '../../src/invariants/loop/virtual-clock.ts';

export const call = (name, args = {}) => ({ kind: 'tool', name, arguments: args });
export const read = call('read_file', { path: 'a.ts' });
export const write = (content = 'right') => call('replace_file', { path: 'a.ts', content });
export const test = call('run_tests');
export const final = { kind: 'final', answer: 'Done.' };
export const parallel = (...calls) => ({ kind: 'parallel', calls });
export const never = () => new Promise(() => {});

/** One file, whose content is its hash. `swapped` replaces a tool, and is given the usual one. */
export function fakeTools(swapped = {}) {
  const world = { content: 'right', executed: [] };
  const usual = {
    read_file: () => ({ status: 'ok', content: world.content }),
    replace_file: ({ content }) => {
      world.content = content;
      return { status: 'ok' };
    },
    run_tests: () => ({
      status: 'ok',
      passed: world.content === 'right',
      source_hash: world.content,
    }),
  };
  return Object.assign(world, {
    async execute(name, args, context) {
      world.executed.push(name);
      return swapped[name] ? swapped[name](() => usual[name](args), context) : usual[name](args);
    },
    digest: async () => world.content,
  });
}

export const play = (script, options = {}) =>
  run({ policy: scriptedPolicy(script), tools: fakeTools(), maxSteps: script.length, ...options });

/** Starts a run on a virtual clock, and moves time on until it ends. */
export async function inVirtualTime(start) {
  const clock = new VirtualClock();
  const sleep = (ms) => new Promise((ring) => clock.after(ms, ring));
  const running = start({ clock, sleep }).then((outcome) => ({ ...outcome, endedAt: clock.now() }));
  for (;;) {
    const outcome = await Promise.race([running, new Promise((next) => setImmediate(next))]);
    if (outcome) return outcome;
    if (!clock.advance()) throw new Error('the run waits for ever');
  }
}
