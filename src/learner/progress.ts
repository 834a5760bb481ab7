// Progress remembers verdicts, so that they need not be reached again. The learner's files are the
// truth: without this file, every pass in it is worked out anew.

import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import { codeOf } from '../host/file-error.ts';
import { readText } from '../host/read.ts';
import type { Sources } from '../judge/sandbox/compile.ts';
import { hashContent } from '../loop/snapshot.ts';
import { parseJson } from '../text/json.ts';
import { keepCopy, STATE, saveInside } from './workspace-files.ts';

// Loose, so that fields which a later release has added survive a visit from this one.
const progressSchema = z.looseObject({
  format: z.literal(1),
  /** By exercise: the course's version, and the hash of each file, at the time of the pass. */
  passed: z.record(
    z.string(),
    z.looseObject({ course: z.string(), files: z.record(z.string(), z.string()) }),
  ),
  /** The exercise that watch mode showed last. */
  current: z.string().optional(),
  /** By exercise: how many hints have been given. */
  hints: z.record(z.string(), z.int().min(0)).default({}),
  /** The exercises whose solution has been asked for. */
  asked: z.array(z.string()).default([]),
});
const laterSchema = z.object({ format: z.number().gt(1) });

export type Progress = z.infer<typeof progressSchema>;

const noProgress = (): Progress => ({ format: 1, passed: {}, hints: {}, asked: [] });

/** A workspace's progress file. Trouble with it is told to `warn`, and never stops the learner. */
export class ProgressFile {
  readonly #workspace: string;
  readonly #warn: (message: string) => void;
  readonly #warned = new Set<string>();
  readonly #inTurn = pLimit(1);
  #name = 'progress.json';
  /** A file that could not be read, or copied, is never written over. */
  #isUnreadable = false;
  /** Takes the file's place while that cannot be read or written. */
  #inMemory: Progress | undefined;

  constructor(workspace: string, warn: (message: string) => void) {
    this.#workspace = workspace;
    this.#warn = warn;
  }

  read(): Promise<Progress> {
    return this.#inTurn(() => this.#load());
  }

  /** Reads the file afresh first, because a command in another terminal may have changed it. */
  update<T>(change: (progress: Progress) => T): Promise<T> {
    return this.#inTurn(async () => {
      const progress = await this.#load();
      const before = JSON.stringify(progress);
      const result = change(progress);
      if (JSON.stringify(progress) !== before) await this.#save(progress);
      return result;
    });
  }

  get #file(): string {
    return join(this.#workspace, STATE, this.#name);
  }

  async #load(): Promise<Progress> {
    if (this.#inMemory) return this.#inMemory;
    try {
      const data = parseJson(await readText(this.#file));
      const parsed = progressSchema.safeParse(data);
      if (parsed.success) return parsed.data;
      if (this.#name === 'progress.json' && laterSchema.safeParse(data).success) {
        this.#tell(`A later looplab wrote ${this.#file}, so it is left as it is.`);
        this.#name = 'progress.format-1.json';
        return this.#load();
      }
      const copy = await keepCopy(this.#workspace, this.#file, this.#name);
      this.#tell(
        `The progress file was damaged, so your passes are worked out again from your files. A copy of it is in ${copy}`,
      );
      return await this.#save(noProgress());
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return noProgress();
      this.#isUnreadable = true;
      return this.#doWithout(noProgress());
    }
  }

  async #save(progress: Progress): Promise<Progress> {
    if (this.#isUnreadable) return progress;
    const text = `${JSON.stringify(progress, null, 2)}\n`;
    return saveInside(this.#workspace, join(STATE, this.#name), text).then(
      () => {
        this.#inMemory = undefined;
        return progress;
      },
      () => this.#doWithout(progress),
    );
  }

  #doWithout(progress: Progress): Progress {
    this.#tell(`Progress cannot be kept in ${this.#file}. Check that you may write there.`);
    this.#inMemory = progress;
    return progress;
  }

  #tell(message: string): void {
    if (!this.#warned.has(message)) this.#warn(message);
    this.#warned.add(message);
  }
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
