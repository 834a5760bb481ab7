import { Command } from 'commander';
import type { LoopCheckOptions } from '../invariants/loop/options.ts';
import type { Report } from '../invariants/report.ts';
import { count } from '../text/words.ts';
import { EXIT } from './exit.ts';
import { jsonOption, seedOption, wholeNumber } from './options.ts';
import { printJson, statusLine } from './print.ts';
import { commandLine } from './quote.ts';
import { printReport } from './report-view.ts';

interface CheckFlags {
  seed: number;
  runs?: number;
  exhaustive?: number;
  hangMs?: number;
  json?: boolean;
}

const EXIT_FOR = { holds: EXIT.ok, violated: EXIT.failed, inconclusive: EXIT.inconclusive };

export function checkCommand(): Command {
  return new Command('check')
    .description("search for runs that break an invariant, in your file or in looplab's own loop")
    .argument('[file]', 'a TypeScript or JavaScript file, whose default export is checked')
    .addOption(seedOption('the same seed gives the same search'))
    .option('--runs <n>', 'how many random cases to try', wholeNumber(1, 1_000_000_000))
    .option('--exhaustive <depth>', 'try every sequence up to this depth', wholeNumber(0, 10))
    .option('--hang-ms <ms>', 'how long without progress is a hang', wholeNumber(1, 3_600_000))
    .addOption(jsonOption())
    .action(async (file: string | undefined, flags: CheckFlags) => {
      const { json, ...options } = flags;
      const status = statusLine();
      const onProgress = (runs: number) => status.show(() => `Checking: ${count(runs, 'run')}`);
      const report = await check(file, { ...options, onProgress }).finally(status.clear);

      const replay = replayCommand(file, flags);
      if (json) printJson({ ...report, replay });
      else printReport(report, file ?? "looplab's own loop", replay);
      process.exitCode = EXIT_FOR[report.verdict];
    });
}

async function check(file: string | undefined, options: LoopCheckOptions): Promise<Report> {
  if (file !== undefined) {
    const { checkLoopFile } = await import('../native/loop-file.ts');
    return checkLoopFile(file, options);
  }
  const [{ run }, { checkLoop }, { FEATURES }] = await Promise.all([
    import('../loop/run.ts'),
    import('../invariants/loop/check-loop.ts'),
    import('../invariants/loop/contract.ts'),
  ]);
  return checkLoop(run, { ...options, declares: FEATURES });
}

function replayCommand(file: string | undefined, flags: CheckFlags): string {
  const { seed, runs, exhaustive, hangMs } = flags;
  const given = Object.entries({ seed, runs, exhaustive, 'hang-ms': hangMs });
  return commandLine([
    'check',
    ...(file === undefined ? [] : [file]),
    ...given.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, `${value}`])),
  ]);
}
