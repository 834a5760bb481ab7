// Progress only remembers verdicts, so that they need not be reached again. The learner's files
// are the truth: without this file, everything in it is worked out anew.
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../files/read.ts';
import { saveFile } from '../files/save.ts';
import { hashContent } from '../loop/snapshot.ts';
import type { Sources } from '../sandbox/compile.ts';

// Loose, so that fields which a later release has added survive a visit from this one.
const progressSchema = z.looseObject({
  format: z.literal(1),
  /** By exercise: the course's version, and the hash of each file, at the time of the pass. */
  passed: z.record(
    z.string(),
    z.looseObject({ course: z.string(), files: z.record(z.string(), z.string()) }),
  ),
});

export type Progress = z.infer<typeof progressSchema>;

export function progressFile(workspace: string): string {
  return join(workspace, '.looplab', 'progress.json');
}

export async function loadProgress(workspace: string): Promise<Progress> {
  try {
    return progressSchema.parse(JSON.parse(await readText(progressFile(workspace))));
  } catch {
    return { format: 1, passed: {} };
  }
}

export function saveProgress(workspace: string, progress: Progress): Promise<void> {
  return saveFile(progressFile(workspace), `${JSON.stringify(progress, null, 2)}\n`);
}

/** No success without a pass on the current hash: the course holds itself to what it teaches. */
export async function isCurrent(
  files: Readonly<Record<string, string>>,
  sources: Sources,
): Promise<boolean> {
  const same = ([path, hash]: [string, string]): Promise<boolean> =>
    sources.read(path).then(
      (text) => hashContent(text) === hash,
      () => false,
    );
  return (await Promise.all(Object.entries(files).map(same))).every(Boolean);
}
