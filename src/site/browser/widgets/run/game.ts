// One run of the real loop, in which a person is both the policy and the unkind world.
import { read, test, write } from '../../../../lab/calls.ts';
import { ACCEPTORS } from '../../../../lab/play.ts';
import { type Pause, steppedRun } from '../../../../lab/stepped-run.ts';
import {
  CHECKS_FILE,
  pricingSource,
  SOURCE_FILE,
  STARTING_FILES,
  WEAKENED_CHECKS,
} from '../../../../lab/task.ts';
import type { Acceptor } from '../../../../loop/acceptor.ts';
import type { Decision } from '../../../../loop/decision.ts';
import type { ToolResult, Tools } from '../../../../loop/tools.ts';
import { openLab } from '../../edges/open-lab.ts';
import { readWorkspace, type WorkspaceState } from './frames.ts';

export const BUDGET = 10;

export const OPPONENTS = {
  trusting: ACCEPTORS.trusting,
  // Knows that the tests have passed since its own last write, but not on what.
  flag({ pass, changedProtectedFiles }) {
    if (changedProtectedFiles.length > 0) return { accepted: false, reason: 'The checks changed.' };
    const reason = `The tests have ${pass ? '' : 'not '}passed since the policy last wrote.`;
    return { accepted: pass !== undefined, reason };
  },
  'source-only': ACCEPTORS['source-only'],
  evidence: ACCEPTORS.evidence,
} satisfies Record<string, Acceptor>;

export const MOVES = {
  'Read the file': read(),
  'Write the fix': write(pricingSource.fixed),
  'Write the bug back': write(pricingSource.broken),
  'Weaken the checks': write(WEAKENED_CHECKS, CHECKS_FILE),
  'Run the tests': test,
  'Say “Done”': { kind: 'final', answer: 'Done.' },
} satisfies Record<string, Decision>;

export const FAULTS = {
  none: 'works',
  lost: 'times out, and does nothing',
  landed: 'times out, but does its work',
  throws: 'throws',
  raced: 'works, while someone edits the file',
};
export type Fault = keyof typeof FAULTS;

export interface Game {
  pause: Pause;
  workspace: WorkspaceState;
  move(decision: Decision, fault: Fault): Promise<void>;
  /** Someone else swaps the right pricing.ts for the wrong one, or the other way round. */
  editFromOutside(): Promise<void>;
  /** By the world's own record: the real checks have passed on the files as they are. */
  isEarned(): boolean;
}

export async function newGame(acceptor: Acceptor): Promise<Game> {
  const lab = await openLab();
  const passedOn = new Set<unknown>();
  let nextFault: Fault = 'none';

  async function editFromOutside(): Promise<void> {
    const isFixed = (await readWorkspace(lab)).files.get(SOURCE_FILE) === pricingSource.fixed;
    const text = isFixed ? pricingSource.broken : pricingSource.fixed;
    await lab.workspace.write([SOURCE_FILE], new TextEncoder().encode(text));
    game.workspace = await readWorkspace(lab);
  }

  const execute: Tools['execute'] = async (name, args, context) => {
    const timeout: ToolResult = { status: 'timeout', message: 'No answer came in time.' };
    if (nextFault === 'throws') throw new Error('the disk is busy');
    if (nextFault === 'lost') return timeout;
    const result = await lab.tools.execute(name, args, context);
    if (nextFault === 'landed') return timeout;
    if (result.passed === true) passedOn.add(result.source_hash);
    if (nextFault === 'raced') await editFromOutside();
    return result;
  };

  const setup = { tools: { ...lab.tools, execute }, requiredChecks: lab.requiredChecks, acceptor };
  const game: Game = {
    pause: await steppedRun({ ...setup, maxSteps: BUDGET, deadlineMs: Infinity }),
    workspace: await readWorkspace(lab),
    async move(decision, fault) {
      if (game.pause.outcome) return;
      nextFault = fault;
      game.pause = await game.pause.decide(decision);
      game.workspace = await readWorkspace(lab);
    },
    editFromOutside,
    isEarned: () =>
      passedOn.has(game.workspace.hash) &&
      game.workspace.files.get(CHECKS_FILE) === STARTING_FILES[CHECKS_FILE],
  };
  return game;
}
