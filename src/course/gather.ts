import { createHash } from 'node:crypto';
import { findImport } from '../sandbox/compile.ts';
import { messageOf } from '../text/thrown.ts';
import type { Exercise } from './course.ts';
import { chooseAnswer, type Handed, ownWork, undecorated } from './find-answer.ts';

export const ANSWER_LIMITS = { files: 100, characters: 2_000_000 } as const;

export type AnswerFile =
  | { readonly name: string; readonly text: string }
  | { readonly name: string; readonly problem: string };

/**
 * All that a verdict can rest on: an exercise's file, then the files that it imports. Their names
 * leave out how they were packed, so the same answer is the same value whoever sends it.
 */
export type AnswerFiles = readonly AnswerFile[];

export interface Gathered {
  readonly path: string;
  readonly rivals: readonly string[];
  readonly answer: AnswerFiles;
  /** The path that each of those names stands for. */
  readonly paths: ReadonlyMap<string, string>;
  /** The hash of each file that could be read, by path. The exercise's own comes first. */
  readonly hashes: Readonly<Record<string, string>>;
}

/** Any string that starts like a relative path. One that is no import costs only a needless file. */
const RELATIVE = /(?<=["'`])\.\.?[/\\][^"'`\n]{0,300}/g;

/** Finds the answer to an exercise, and reads it whole. Nothing here runs or compiles it. */
export async function gather(exercise: Exercise, handed: Handed): Promise<Gathered | undefined> {
  const choice = await chooseAnswer(exercise, handed);
  if (choice === undefined) return undefined;

  const entry = choice.path.replace(/[^/]*$/, `${exercise.id}.ts`);
  const found = new Map([[entry, choice.path]]);
  const files: AnswerFile[] = [];
  const hashes: Record<string, string> = {};
  let helpers: Map<string, string> | undefined;
  let unusedFolders = entry.split('/').length - 1;
  let charactersLeft: number = ANSWER_LIMITS.characters;
  let importsLeft = 10 * ANSWER_LIMITS.files;

  for (const [name, path] of found) {
    try {
      if (files.length >= ANSWER_LIMITS.files || charactersLeft < 0) throw new Error(TOO_MUCH);
      const text = await handed.read(path);
      hashes[path] = createHash('sha256').update(text).digest('hex');
      charactersLeft -= text.length;
      if (charactersLeft < 0) throw new Error(TOO_MUCH);
      files.push({ name, text });

      for (const specifier of new Set(text.match(RELATIVE))) {
        if (importsLeft-- <= 0) break;
        helpers ??= importable(handed);
        const helper = findImport(name, specifier, [...helpers.keys()]);
        if (helper === undefined) continue;
        if (!found.has(helper)) found.set(helper, helpers.get(helper) ?? helper);
        const climbs = specifier.split(/[/\\]/).filter((part) => part === '..').length;
        unusedFolders = Math.min(unusedFolders, Math.max(0, name.split('/').length - 1 - climbs));
      }
    } catch (error) {
      files.push({ name, problem: messageOf(error) });
    }
  }

  const short = (name: string): string => name.split('/').slice(unusedFolders).join('/');
  return {
    ...choice,
    answer: files.map((file) => ({ ...file, name: short(file.name) })),
    paths: new Map([...found].map(([name, path]) => [short(name), path])),
    hashes,
  };
}

const TOO_MUCH = `An answer and its helpers may have ${ANSWER_LIMITS.files} files and ${ANSWER_LIMITS.characters / 1e6} million characters in all`;

/** Each name that can be imported, with its path. `helper-1.ts` may be the newest `helper.ts`. */
function importable({ paths, newness = () => 0 }: Handed): Map<string, string> {
  const own = ownWork(paths);
  const names = new Map(own.map((path) => [path, path]));
  for (const path of own) {
    const holder = names.get(undecorated(path));
    if (holder === undefined || newness(path) > newness(holder)) names.set(undecorated(path), path);
  }
  return names;
}
