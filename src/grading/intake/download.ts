import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Course } from '../../course/course.ts';
import { findAnswer } from '../../judge/answers/find-answer.ts';
import { InputError } from '../../text/input-error.ts';
import { messageOf } from '../../text/thrown.ts';
import { STATE_FOLDER } from '../out-folder.ts';
import { INTAKE_LIMITS, MOST_CLASS_ENTRIES } from './limits.ts';
import { couldBeStudent, type Roster, rosterOf } from './roster.ts';
import { type DownloadFolder, diskFolder, type Item, isZip } from './tree.ts';
import { type OpenZip, openZip } from './zip.ts';

export interface Download extends Roster {
  close(): void;
}

/** Opens a class's folder or zip, and finds its students. `out` is no student, if it is among them. */
export async function openDownload(path: string, course: Course, out: string): Promise<Download> {
  const { root, close, hasLegacyNames } = await openRoot(path);
  try {
    const isOurs = (item: Item): boolean =>
      item.kind === 'folder' &&
      item.disk !== undefined &&
      (item.disk === resolve(out) || existsSync(join(item.disk, STATE_FOLDER)));
    const all = await root.list();
    const top = all.filter((item) => !isOurs(item));
    const stem = root.disk === undefined ? basename(path).replace(/\.zip$/i, '') : undefined;
    // The zip from `submit` or from the site, by itself, is a class of one.
    const folders = top.filter(couldBeStudent).map(({ name }) => name.toLowerCase());
    if (stem && folders.join() === 'exercises')
      return { ...rosterOf([{ ...root, name: stem }]), close };
    if (isWorkspace(top, course)) {
      throw new InputError(
        `${path} is one workspace, not a class. Name the folder above it, or use \`looplab verify --dir\`.`,
      );
    }
    const roster = rosterOf(await unwrap(top, course, stem));
    const ours = all
      .filter((item) => isOurs(item) && (item as DownloadFolder).disk !== resolve(out))
      .map(({ name }) => `${name} holds the grades of another run, and was left out.`);
    const garbled = `Some names in ${basename(path)} are not Unicode, so they may be garbled, and students may be mixed up. Unzip it on the computer that made it, and grade the folder.`;
    const warnings = [...roster.warnings, ...ours, ...(hasLegacyNames ? [garbled] : [])];
    if (roster.students.length > 0) return { ...roster, warnings, close };
    throw new InputError(
      `${path} holds no students. Name the download from Canvas or Moodle, or a folder with one folder or zip for each student.`,
    );
  } catch (error) {
    close();
    throw error;
  }
}

async function openRoot(path: string): Promise<Omit<OpenZip, 'entries'>> {
  if ((await stat(path)).isDirectory())
    return { root: diskFolder(resolve(path)), hasLegacyNames: false, close() {} };
  return openZip(path, MOST_CLASS_ENTRIES).catch((error) => {
    throw new InputError(`${path} ${messageOf(error)}. Download it again, or name a folder.`);
  });
}

/** Whether these are the things that one learner has, and not a class. */
function isWorkspace(items: readonly Item[], { exercises }: Course): boolean {
  const folders = items.flatMap(({ kind, name }) => (kind === 'folder' ? name.toLowerCase() : []));
  const files = items.flatMap(({ kind, name }) => (kind === 'file' ? name : []));
  const hasAnswers = folders.length === 0 && !items.some(isZip);
  return (
    folders.includes('exercises') ||
    exercises.some(
      (exercise) =>
        folders.includes(exercise.chapter.toLowerCase()) ||
        (hasAnswers && findAnswer(exercise, files)),
    )
  );
}

/**
 * A class is often inside one more folder or zip. That looks much like a class of one student, so
 * it is opened only on evidence. `zipName` is the name of the download, if that is a zip.
 */
async function unwrap(
  top: readonly Item[],
  course: Course,
  zipName: string | undefined,
): Promise<readonly Item[]> {
  let items = top;
  let best = top;
  for (let depth = 0; depth < INTAKE_LIMITS.zipsDeep; depth++) {
    if (rosterOf(items).layout !== 'plain') return items;
    const [only, ...others] = items.filter(couldBeStudent);
    if (only === undefined || others.length > 0) break;
    const inner = await contentsOf(only).catch(() => []);
    const isOneLearner = inner.some(({ name }) => /^(workspace|package\.json)$/i.test(name));
    if (isOneLearner || isWorkspace(inner, course)) break;

    const { layout, students } = rosterOf(inner);
    const isGradescope = inner.some(({ name }) => name === 'submission_metadata.yml');
    const isNamesake = depth === 0 && only.name === zipName && students.length > 0;
    const isCrowd = students.length >= (zipName === undefined ? 3 : 2);
    if (layout !== 'plain' || isGradescope || isCrowd) return inner;
    if (isNamesake) best = inner;
    items = inner;
  }
  return best;
}

async function contentsOf(item: Item): Promise<readonly Item[]> {
  if (item.kind === 'folder') return item.list();
  if (!isZip(item) || item.size > INTAKE_LIMITS.bytes) return [];
  return (await openZip(await item.read(), INTAKE_LIMITS.zipEntries)).root.list();
}
