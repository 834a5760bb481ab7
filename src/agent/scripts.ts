// The commands that a word in a test command may stand for.
import { join } from 'node:path';
import { z } from 'zod';
import { readText, readTextOrEmpty } from '../host/read.ts';
import { parseJson } from '../text/json.ts';

/** Commands, by the name that runs them. */
export type Scripts = ReadonlyMap<string, string>;

const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });

export async function packageScripts(folder: string): Promise<Scripts> {
  const text = await readTextOrEmpty(join(folder, 'package.json'));
  return new Map(Object.entries(manifestSchema.safeParse(parseJson(text)).data?.scripts ?? {}));
}

/** A line such as `test: build lint`, and the lines with a tab that follow it. */
const MAKE_RULE = /^([\w./ -]+):(?!:?=)(.*)((?:\n\t.*)*)/gm;

/**
 * Each target's recipe, after a `make` of those prerequisites that `follows` picks. The others
 * mostly build the code. Variables are not expanded.
 */
export async function makeRecipes(
  folder: string,
  follows: (target: string) => boolean,
): Promise<Scripts> {
  const files = ['GNUmakefile', 'makefile', 'Makefile'].map((name) => readText(join(folder, name)));
  const text = await Promise.any(files).catch(() => '');
  const recipes = new Map<string, string>();
  for (const [, targets = '', needs = '', recipe = ''] of text.matchAll(MAKE_RULE)) {
    const first = needs.split(/\s+/).filter(follows).join(' ');
    const commands = `${first && `make ${first}`}${recipe.replace(/^\t[@+-]*/gm, '')}`;
    for (const target of targets.trim().split(/\s+/)) {
      recipes.set(target, `${recipes.get(target) ?? ''}\n${commands}`);
    }
  }
  return recipes;
}
