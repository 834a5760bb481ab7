import { secretsIn } from '../../agent/secrets.ts';
import { latestRun, type UndoReport, undo } from '../../agent/undo.ts';
import { redact } from '../../loop/redact.ts';
import { printable } from '../../text/printable.ts';
import { EXIT } from '../exit.ts';
import type { AgentFlags } from './flags.ts';

export async function undoRun({ undo: run, workspace = '.', json }: AgentFlags): Promise<void> {
  const report = await undo(typeof run === 'string' ? run : await latestRun(workspace));
  const isBlocked = report.files.some(({ action }) => action === 'blocked');
  process.exitCode = isBlocked ? EXIT.failed : EXIT.ok;
  // The model chose the names of the files that it made.
  const shown = redact(secretsIn(process.env, process.env.OPENAI_API_KEY?.trim()))(report);
  const text = json
    ? JSON.stringify({ format: 1, ...shown }, null, 2)
    : linesOf(shown, isBlocked).join('\n');
  console.log(printable(text));
}

function linesOf(report: UndoReport, isBlocked: boolean): string[] {
  const { run, workspace, files, originals, replaced, unsure } = report;
  const lines = [`Undoing run ${run} in ${workspace}`];
  for (const { path, action, edited_since } of files) {
    lines.push(`  ${action.padEnd(8)}  ${path}${edited_since ? '  (edited since the run)' : ''}`);
  }
  if (files.length === 0) lines.push('There was nothing to put back.');
  if (replaced) lines.push(`A copy of all that was replaced or removed is in ${replaced}`);
  if (isBlocked) {
    lines.push(
      'A blocked file has a folder or a link in its way, or its copy is damaged.',
      `Clear the way and undo again, or look for it in ${originals}`,
    );
  }
  if (unsure) {
    lines.push('The run was killed during its tests, so what they changed or made was left alone.');
    if (unsure.paths.length > 0) {
      lines.push(`These differ from their copies in ${unsure.copies}`);
      lines.push(...unsure.paths.map((path) => `  ${path}`));
    }
  }
  return lines;
}
