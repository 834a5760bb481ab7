import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type Course, isCourse } from '../course/course.ts';
import { targetInside } from '../host/inside.ts';
import { packageRoot } from '../host/package.ts';
import { readText } from '../host/read.ts';
import { InputError } from '../text/input-error.ts';
import { parseJson } from '../text/json.ts';
import { STATE, saveInside } from './workspace-files.ts';

const PATH = join(STATE, 'workspace.json');

/** `course` is a real, absolute path. The built-in course has none, so that looplab can be moved. */
const settingsSchema = z.looseObject({ format: z.int().min(1), course: z.string().optional() });

/** Nothing, if the file is damaged. */
async function readSettings(
  workspace: string,
): Promise<z.infer<typeof settingsSchema> | undefined> {
  const file = join(workspace, PATH);
  if (!existsSync(file)) return { format: 1 };
  return settingsSchema.safeParse(parseJson(await readText(file))).data;
}

export async function rememberCourse(workspace: string, { folder }: Course): Promise<void> {
  const real = await realpath(folder);
  const course = real === (await realpath(packageRoot)) ? undefined : real;
  const before = await readSettings(workspace);
  if (before && before.course === course) return;
  const settings = { format: 1, ...before, course };
  await saveInside(workspace, PATH, `${JSON.stringify(settings, null, 2)}\n`);
}

/** The folder of the course that a workspace was made from. Nothing, for the built-in course. */
export async function rememberedCourse(workspace: string): Promise<string | undefined> {
  const settings = await readSettings(workspace);
  const mend = 'Name the course with --course. Given to `looplab init`, it is remembered.';
  if (!settings) throw new InputError(`${join(workspace, PATH)} is damaged. ${mend}`);
  const { course } = settings;
  if (course === undefined) return undefined;
  if (!isCourse(course)) {
    throw new InputError(`The course of this workspace is no longer in ${course}. ${mend}`);
  }
  // A course's checks run outside the sandbox, so a folder that was handed in may not bring its own.
  if ((await realpath(course)) !== course || (await targetInside(workspace, course))) {
    throw new InputError(
      `This workspace asks for the course in ${course}, which is inside it or behind a link. If you trust that code, name it with --course.`,
    );
  }
  return course;
}
