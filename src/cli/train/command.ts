import { Command, InvalidArgumentError } from 'commander';
import { count } from '../../text/words.ts';
import { acceptorOption, freshSeedOption, jsonOption, wholeNumber } from '../options.ts';
import { printJson, statusLine } from '../print.ts';
import type { TrainFlags } from './start.ts';

export function trainCommand(): Command {
  return new Command('train')
    .description('learn a policy by Q-learning, and show it beside the best one')
    .argument('<env>', 'corridor, frozenlake, cartpole or repair')
    .addOption(freshSeedOption('the same seed gives the same training'))
    .option('--steps <n>', 'how many steps to learn from (default: enough)', wholeNumber(1, 1e9))
    .option('--length <cells>', "the corridor's length (default: 10)", wholeNumber(2, 200))
    .option('--slip <chance>', "the corridor's chance of a slip (default: 0)", fraction)
    .addOption(acceptorOption('what pays the reward in repair (default: evidence)'))
    .addOption(jsonOption())
    .action(train);
}

function fraction(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.2.');
}

async function train(name: string, flags: TrainFlags & { json?: boolean }): Promise<void> {
  const [{ startTraining }, { asJson, printTraining }] = await Promise.all([
    import('./start.ts'),
    import('./view.ts'),
  ]);
  const status = statusLine();
  const trained = await startTraining(name, flags, ({ steps, episodes, meanReturn }, budget) =>
    status.show(() => {
      const lately = meanReturn === null ? '' : `, return ${meanReturn.toFixed(2)}`;
      return `Training: ${Math.round((100 * steps) / budget)}%, ${count(episodes, 'episode')}${lately}`;
    }),
  ).finally(status.clear);

  if (flags.json) printJson(asJson(trained));
  else printTraining(trained);
}
