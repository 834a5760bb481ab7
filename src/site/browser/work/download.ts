import { pack } from '../../../learner/pack.ts';
import { InputError } from '../../../text/input-error.ts';
import { count } from '../../../text/words.ts';
import { type SiteCourse, workspaceOf } from '../course.ts';

/** Saves the zip that `looplab submit` would make. In a plain folder, its name is the student's id. */
export async function downloadZip(course: SiteCourse, student: string): Promise<string[]> {
  const { zip, sources, leftOut } = await pack(course.exercises, workspaceOf(course));
  if (sources.paths.length === 0) throw new InputError('There is nothing to download yet.');
  const name = `${student.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/^[. ]+|[. ]+$/g, '') || 'submission'}.zip`;

  const href = URL.createObjectURL(new Blob([zip as BlobPart], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return [
    `Saved ${name}, with ${count(sources.paths.length, 'file')}.`,
    ...leftOut.map((why) => `Left out: ${why}.`),
  ];
}
