// The evidence of `run`, for a loop that someone else wrote.
import { acceptFinal, type Verdict } from './acceptor.ts';
import { Ledger } from './evidence.ts';
import type { ToolResult, Tools } from './tools.ts';
import { wrapTool } from './wrap-tool.ts';

export interface GateOptions extends Pick<Tools, 'digest' | 'protectedFiles'> {
  /** Checks that must be among those that passed. Default: none. */
  readonly requiredChecks?: readonly string[];
}

/** `input` stands apart from the rest, or TypeScript cannot infer it from some frameworks' schemas. */
type ToolFunction<Input, Rest extends unknown[], Output> = (input: Input, ...rest: Rest) => Output;

// biome-ignore lint/suspicious/noConfusingVoidType: a function with no input may be given any, or none.
type Ignored = NonNullable<unknown> | null | void;

export interface Gate {
  /** Wraps a tool function that can change the workspace. A call voids the pass, however it ends. */
  write<Input = Ignored, Rest extends unknown[] = [], Output = unknown>(
    execute: ToolFunction<Input, Rest, Output>,
  ): ToolFunction<Input, Rest, Promise<Awaited<Output>>>;

  /**
   * Wraps the tool function that runs the tests. `read` says whether its output is a pass, or
   * gives a result like that of `run_tests`, which can also name the checks and the hash tested.
   */
  test<Input = Ignored, Rest extends unknown[] = [], Output = unknown>(
    execute: ToolFunction<Input, Rest, Output>,
    read: (output: Awaited<Output>) => boolean | Partial<ToolResult>,
  ): ToolFunction<Input, Rest, Promise<Awaited<Output>>>;

  /** One run, which starts with no evidence. `work` runs the agent, and calls `judge` at a final. */
  run<Result>(work: (judge: () => Promise<Verdict>) => Promise<Result>): Promise<Result>;
}

/** Watches the tools of any loop, and accepts no final without a test pass on the current hash. */
export function evidenceGate(options: GateOptions): Gate {
  if (typeof options?.digest !== 'function') {
    throw new TypeError('evidenceGate needs { digest }: a function that hashes the workspace.');
  }
  if (options.protectedFiles !== undefined && typeof options.protectedFiles !== 'function') {
    throw new TypeError(
      'protectedFiles must be a function, which gives { path: hash } as it is now.',
    );
  }
  /** The ledger of the run that is going on, if one is. */
  let current: Ledger | undefined;
  // These two belong to no run, because a write can outlast the run that started it.
  let writesStarted = 0;
  let writesOpen = 0;

  /** Gives a way to ask whether the time from now on has been free of writes. */
  function watchWrites(): () => boolean {
    const [started, open] = [writesStarted, writesOpen];
    return () => open === 0 && writesStarted === started;
  }

  async function write<Output>(call: () => Promise<Output>): Promise<Output> {
    writesStarted += 1;
    writesOpen += 1;
    current?.writeStarted();
    let output: Output | undefined;
    try {
      output = await call();
      return output;
    } finally {
      writesOpen -= 1;
      if (!(output as ToolResult | undefined)?.may_still_land) current?.writeEnded();
    }
  }

  async function test<Output>(
    call: () => Promise<Output>,
    read: (output: Output) => boolean | Partial<ToolResult>,
  ): Promise<Output> {
    // Taken now, so that an answer which comes late cannot count in the next run.
    const ledger = current;
    const wasQuiet = watchWrites();
    const before = await options.digest();
    const output = await call().catch((thrown: unknown) => {
      // `run` takes a throw for no evidence either way. Here it may well be a failing test, since
      // that is how `exec` and `execSync` report one.
      ledger?.testsAnswered({ status: 'ok', passed: false });
      throw thrown;
    });

    const told = await read(output);
    const fields = typeof told === 'boolean' ? { passed: told } : told;
    const result: ToolResult = { status: 'ok', ...fields };
    if (result.passed === true) {
      // A tool that does not say what it tested is believed only if the files stood still.
      const hash = result.source_hash ?? ((await options.digest()) === before ? before : null);
      if (wasQuiet()) ledger?.testsAnswered({ ...result, source_hash: hash });
    } else {
      ledger?.testsAnswered(result);
    }
    return output;
  }

  async function judge(ledger: Ledger): Promise<Verdict> {
    const wasQuiet = watchWrites();
    const evidence = await ledger.evidence();
    // Asked last, since hashing takes time, and nothing here holds the other loop back.
    const stillCounts = ledger === current && wasQuiet();
    return acceptFinal(stillCounts ? evidence : { ...evidence, pass: undefined });
  }

  async function run<Result>(work: (judge: () => Promise<Verdict>) => Promise<Result>) {
    if (current) {
      throw new Error(
        'This gate is in a run already, and could not tell the calls of two runs apart. ' +
          'Wait for that run to end, or give each run a gate of its own.',
      );
    }
    const ledger = new Ledger(options, options.requiredChecks ?? []);
    for (let open = 0; open < writesOpen; open++) ledger.writeStarted();
    current = ledger;
    try {
      await ledger.open();
      return await work(() => judge(ledger));
    } finally {
      current = undefined;
    }
  }

  return {
    write: (execute) => wrapTool(execute, write),
    test(execute, read) {
      if (typeof read !== 'function') {
        throw new TypeError(
          'gate.test needs a second function, which says whether an output is a pass. ' +
            'For example: gate.test(runTests, ({ exitCode }) => exitCode === 0)',
        );
      }
      return wrapTool(execute, (call) => test(call, read));
    },
    run,
  };
}
