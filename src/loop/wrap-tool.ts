const STREAMS =
  'The gate cannot wrap a tool that streams its output. Move the writing or the testing into ' +
  'an async function, wrap that, and call it from the tool.';

/** A stand-in for a framework's tool function. `around` is given the real call, to make once. */
export function wrapTool<Args extends unknown[], Output>(
  execute: (...args: Args) => Output,
  around: (call: () => Promise<Awaited<Output>>) => Promise<Awaited<Output>>,
): (...args: Args) => Promise<Awaited<Output>> {
  if (typeof execute !== 'function') {
    throw new TypeError("The gate wraps a function. Pass the tool's `execute`, not the tool.");
  }
  // A stream's work goes on after the function has returned, where `around` would not see it.
  if (execute.constructor.name === 'AsyncGeneratorFunction') throw new TypeError(STREAMS);

  function wrapped(this: unknown, ...args: Args): Promise<Awaited<Output>> {
    return around(async (): Promise<Awaited<Output>> => {
      const output = await execute.apply(this, args);
      if (Symbol.asyncIterator in Object(output)) throw new TypeError(STREAMS);
      return output;
    });
  }
  // Some frameworks name a tool after its function.
  return Object.defineProperty(wrapped, 'name', { value: execute.name });
}
