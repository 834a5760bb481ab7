import { z } from 'zod';
import { bundleNative } from '../../host/bundle-native.ts';
import { importBundle } from '../../host/import-bundle.ts';
import { readText } from '../../host/read.ts';
import type { Exercise } from '../../judge/exercise.ts';

/** A whole file, or the edits that turn the solution into it, each as [old text, new text]. */
const variant = z.union([z.string(), z.array(z.array(z.string()).length(2)).min(1)]);

const answersSchema = z.object({
  right: z.record(z.string(), variant).default({}),
  wrong: z.record(z.string(), variant),
  /** A wrong answer that gets only the examples right which a learner can see. */
  tuned: variant,
});

export interface KnownAnswer {
  readonly role: 'starter' | 'right' | 'wrong';
  readonly name: string;
  readonly source: string;
}

/** Every answer whose verdict is known: the starter, the solution, and `<exercise>.answers.ts`. */
export async function knownAnswers({ files }: Exercise): Promise<KnownAnswer[]> {
  const solution = await readText(files.solution);
  const parsed = answersSchema.safeParse(await importBundle(await bundleNative(files.answers)));
  if (!parsed.success) throw new Error(`${files.answers}: ${z.prettifyError(parsed.error)}`);
  const { right, wrong, tuned } = parsed.data;

  const written = (role: KnownAnswer['role'], variants: typeof wrong): KnownAnswer[] =>
    Object.entries(variants).map(([name, edits]) => ({
      role,
      name,
      source: typeof edits === 'string' ? edits : edited(solution, edits, name),
    }));
  return [
    { role: 'starter', name: 'the starter', source: await readText(files.starter) },
    ...written('right', { 'the solution': solution, ...right }),
    ...written('wrong', { ...wrong, 'tuned to the examples': tuned }),
  ];
}

function edited(solution: string, edits: readonly (readonly string[])[], name: string): string {
  return edits.reduce((source, [from = '', to = '']) => {
    if (source.includes(from)) return source.replace(from, () => to);
    throw new Error(
      `the answer "${name}" replaces ${JSON.stringify(from)}, which is not in the solution`,
    );
  }, solution);
}
