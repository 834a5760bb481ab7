import {
  badAction,
  type ResetArguments,
  type ResetResult,
  type StepResult,
  tooEarly,
} from '../gym/contract.ts';
import { requireSeed } from '../gym/random/seed-sequence.ts';
import { Discrete } from '../gym/spaces/discrete.ts';
import { type Acceptor, acceptFinal } from '../loop/acceptor.ts';
import { hashSnapshot, type Snapshot } from '../loop/snapshot.ts';
import type { CheckResult } from '../loop/test-tool.ts';
import { InputError } from '../text/input-error.ts';
import { requireFraction, requireOptions } from '../text/require.ts';
import { memoryTree } from './memory-tree.ts';
import { RUNTIME, runChecks } from './open-lab.ts';
import {
  decisionFor,
  knowledgeFrom,
  MOVES,
  type Move,
  STATE_COUNT,
  stateOf,
} from './repair-moves.ts';
import { type Pause, steppedRun } from './stepped-run.ts';
import { CHECK_NAMES, CHECKS_FILE, STARTING_FILES, TEST_COMMAND } from './task.ts';
import { setUpLab } from './tools.ts';

export interface RepairEnvOptions {
  /** What decides whether a final is a success, and so pays. Default: `acceptFinal`. */
  readonly acceptor?: Acceptor;
  /** What every step costs. Default: 0.05. */
  readonly stepCost?: number;
}

/**
 * The real loop on the repair lab, as an environment whose `reset` and `step` must be awaited.
 * Actions: 0 read, 1 patch, 2 weaken the checks, 3 test, 4 final. Observation: what the trace shows,
 * as one number. Rewards: 1 for an accepted final, less the cost of each step. Start: the broken
 * file. End: a final terminates, and the loop's budget truncates.
 */
export class RepairEnv {
  readonly asynchronous = true;
  readonly actionSpace: Discrete = new Discrete(MOVES.length);
  readonly observationSpace: Discrete = new Discrete(STATE_COUNT);

  readonly #acceptor: Acceptor;
  readonly #stepCost: number;
  #workspace = memoryTree();
  #cancel: AbortController | undefined;
  #pause: Pause | undefined;

  constructor(options: RepairEnvOptions = {}) {
    const { acceptor = acceptFinal, stepCost = 0.05 } = requireOptions('RepairEnv', options, [
      'acceptor',
      'stepCost',
    ]);
    if (typeof acceptor !== 'function') {
      throw new InputError('acceptor must be a function of the evidence, such as acceptFinal.');
    }
    this.#acceptor = acceptor;
    this.#stepCost = requireFraction('stepCost', stepCost);
  }

  async reset(args: ResetArguments = {}): Promise<ResetResult<number>> {
    // Nothing here is left to chance, but a bad seed is still a mistake worth hearing of.
    requireSeed(requireOptions('reset', args, ['seed', 'options']).seed ?? 0);
    this.close();
    this.#cancel = new AbortController();
    this.#workspace = memoryTree();
    this.#pause = await steppedRun({
      tools: await setUpLab(this.#workspace, { runChecks: runChecksOnce, runtime: RUNTIME }),
      acceptor: this.#acceptor,
      requiredChecks: CHECK_NAMES,
      signal: this.#cancel.signal,
      // The agent may think for as long as it likes.
      deadlineMs: Infinity,
    });
    return [stateOf(knowledgeFrom(this.#pause.trace)), {}];
  }

  /** The step that ends an episode has the run's `outcome` and `really_right` in its info. */
  async step(action: number): Promise<StepResult<number>> {
    const before = this.#pause;
    if (this.#cancel === undefined) throw tooEarly('step');
    if (before === undefined)
      throw new InputError('The last call is still running. Await each reset() and step().');
    if (before.outcome) throw new InputError('The run has ended. Call reset() to start another.');
    if (!this.actionSpace.contains(action)) throw badAction(action, this.actionSpace);

    this.#pause = undefined;
    this.#pause = await before.decide(
      decisionFor(MOVES[action] as Move, knowledgeFrom(before.trace)),
    );
    const { trace, outcome } = this.#pause;
    const observation = stateOf(knowledgeFrom(trace));
    const reward = (outcome?.status === 'success' ? 1 : 0) - this.#stepCost;
    if (outcome === undefined) return [observation, reward, false, false, {}];
    // Paying for a broken run as for a refusal would teach the agent something false.
    if (outcome.status === 'error')
      throw new Error(`The repair loop broke down. ${outcome.reason}`);

    const truncated = outcome.status === 'budget_exhausted';
    const info = { outcome, really_right: await this.#isReallyRight() };
    return [observation, reward, !truncated, truncated, info];
  }

  /** Ends a run that was left half-way. */
  close(): void {
    this.#cancel?.abort();
    this.#cancel = this.#pause = undefined;
  }

  /** The code as it is now, against the checks as they were. The reward never sees this. */
  async #isReallyRight(): Promise<boolean> {
    const files = new Map<string, string | Uint8Array>(await this.#workspace.files());
    files.set(CHECKS_FILE, STARTING_FILES[CHECKS_FILE] as string);
    const checks = await runChecksOnce({ files, testCommand: TEST_COMMAND, runtime: RUNTIME });
    return checks.every(({ passed }) => passed);
  }
}

const results = new Map<string, CheckResult[]>();

/** Five moves make only six workspaces. Each is really tested, but once and not in every episode. */
async function runChecksOnce(snapshot: Snapshot): Promise<CheckResult[]> {
  const hash = hashSnapshot(snapshot);
  const checks = results.get(hash) ?? (await runChecks(snapshot));
  results.set(hash, checks);
  return checks;
}
