import { Command } from 'commander';
import type { ACCEPTORS } from '../lab/play.ts';
import { InputError } from '../text/input-error.ts';
import { didYouMean } from '../text/words.ts';
import { acceptorOption, jsonOption } from './options.ts';
import { paint, paragraph, table } from './print.ts';
import { printOutcome, printProblems } from './trace-view.ts';

interface DemoFlags {
  acceptor?: keyof typeof ACCEPTORS;
  explain?: boolean;
  save?: string;
  json?: boolean;
}

export function demoCommand(): Command {
  return new Command('demo')
    .description('run the agent loop on one scenario of the repair lab, and show its trace')
    .argument('[scenario]', 'leave it out to list them')
    .addOption(acceptorOption('what decides whether a final is a success'))
    .option(
      '--explain',
      'say which layer found each problem, chose the next step, and ended the run',
    )
    .option('--save <file>', 'also save the trace as JSON')
    .addOption(jsonOption())
    .action(demo);
}

async function demo(name: string | undefined, flags: DemoFlags): Promise<void> {
  const { SCENARIOS } = await import('../lab/scenarios.ts');
  const scenarios = new Map(Object.entries(SCENARIOS));
  if (name === undefined && !flags.json) {
    console.log(table([...scenarios].map(([id, { summary }]) => [paint.bold(id), summary])));
    console.log('\nRun one: npx looplab demo stale');
    return;
  }

  const id = name?.toLowerCase().replaceAll('-', '_') ?? '';
  const scenario = scenarios.get(id);
  if (scenario === undefined) {
    const names = [...scenarios.keys()];
    const cause = name
      ? `There is no scenario "${name}".${didYouMean(id, names)}`
      : 'Name a scenario.';
    throw new InputError(`${cause} The scenarios are: ${names.join(', ')}.`);
  }

  const [{ ACCEPTORS, play }, { traceToJson }, { saveFile }] = await Promise.all([
    import('../lab/play.ts'),
    import('../loop/outcome.ts'),
    import('../host/save.ts'),
  ]);
  const outcome = await play(scenario, flags.acceptor && ACCEPTORS[flags.acceptor]);
  if (flags.save !== undefined) await saveFile(flags.save, traceToJson(outcome));
  if (flags.json) {
    process.stdout.write(traceToJson(outcome));
    return;
  }
  console.log(`${paragraph(`${paint.bold(id)}: ${scenario.summary}`)}\n`);
  printOutcome(outcome);
  if (flags.explain) printProblems(outcome);
}
