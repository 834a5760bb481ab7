import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ifMissing } from '../../agent/file-state.ts';
import { folderJob } from '../../agent/folder-job.ts';
import { LAB_TASK, labJob } from '../../agent/lab-job.ts';
import { runAgent } from '../../agent/run-agent.ts';
import { saveFile } from '../../host/save.ts';
import { traceToJson } from '../../loop/outcome.ts';
import { parseEndpoint } from '../../model/endpoint.ts';
import { InputError } from '../../text/input-error.ts';
import { printable } from '../../text/printable.ts';
import { EXIT } from '../exit.ts';
import type { AgentFlags } from './flags.ts';
import { liveView, printEnding, undoCommand } from './view.ts';

export async function startRun(
  task: string | undefined,
  flags: AgentFlags,
  signal: AbortSignal,
): Promise<void> {
  const { workspace, save, json } = flags;
  const endpoint = parseEndpoint(
    flags.baseUrl ?? '',
    flags.model ?? '',
    process.env.OPENAI_API_KEY,
  );
  if (save && (await stat(save).catch(ifMissing))?.isDirectory()) {
    throw new InputError('--save takes the name of a file, such as trace.json.');
  }
  const job = await (workspace === undefined
    ? labJob()
    : folderJob({
        workspace,
        testCommand: flags.test ?? '',
        testTimeoutMs: flags.testTimeout * 1000,
        protect: flags.protect ?? [],
        allow: flags.allow ?? [],
        ignore: flags.ignore ?? [],
        ours: save ? [save] : [],
        key: endpoint.key,
      }));

  const watcher = liveView(json ? console.error : console.log);
  // Also said at the start, since a run that is killed has no end at which to say it.
  const notices = job.kept ? [...job.notices, `To undo: ${undoCommand(job.kept.id)}`] : job.notices;
  const outcome = await runAgent(
    { ...job, notices },
    {
      task: task?.trim() || LAB_TASK,
      endpoint,
      maxSteps: flags.maxSteps,
      deadlineMs: flags.timeLimit * 1000,
      stallMs: flags.stallTimeout * 1000,
      retries: flags.retries,
      signal,
      watcher,
    },
  );
  watcher.end();
  process.exitCode = outcome.status === 'success' ? EXIT.ok : EXIT.failed;

  // Still the same JSON value: what a terminal would obey is written as \u escapes.
  const trace = printable(traceToJson(outcome));
  const kept = job.kept && join(job.kept.folder, 'trace.json');
  try {
    for (const file of [kept, save]) if (file) await saveFile(file, trace);
  } finally {
    if (json) process.stdout.write(trace);
    else printEnding(outcome, save ?? kept);
  }
}
