import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { isInside } from '../host/inside.ts';
import { readTextOrEmpty } from '../host/read.ts';
import { renameFile, saveFile } from '../host/save.ts';
import { InputError } from '../text/input-error.ts';
import { parseJson } from '../text/json.ts';

/** What a run keeps for the next one. Losing it costs only time. */
export const STATE_FOLDER = '.looplab-grades';

export const OUTPUTS = {
  json: 'grades.json',
  csv: 'grades.csv',
  report: 'report.html',
  feedback: 'feedback',
  gradebook: 'gradebook-filled.csv',
} as const;

const runSchema = z.object({ format: z.literal(1), seed: z.number().int().nonnegative() });

export const journalFile = (out: string): string => join(out, STATE_FOLDER, 'marks.log');
const runFile = (out: string): string => join(out, STATE_FOLDER, 'run.json');

async function seedIn(file: string): Promise<number | undefined> {
  return runSchema.safeParse(parseJson(await readTextOrEmpty(file))).data?.seed;
}

/** The seed of the last run into this folder, finished or not. */
async function formerSeed(out: string): Promise<number | undefined> {
  return (await seedIn(runFile(out))) ?? seedIn(join(out, OUTPUTS.json));
}

export interface GradingSeed {
  readonly value: number;
  readonly origin: 'given' | 'kept' | 'fresh';
}

/** A folder keeps its seed, so that neither a kill nor one late submission changes other grades. */
export async function chooseSeed(out: string, given: number | undefined): Promise<GradingSeed> {
  if (given !== undefined) return { value: given, origin: 'given' };
  const kept = await formerSeed(out);
  return kept === undefined
    ? { value: randomInt(2 ** 31), origin: 'fresh' }
    : { value: kept, origin: 'kept' };
}

/** Refuses a folder in which results would replace an input, or something that is not ours. */
export async function checkOut(out: string, inputs: readonly string[]): Promise<void> {
  const taken = Object.values(OUTPUTS)
    .map((name) => join(out, name))
    .filter((path) => existsSync(path));
  for (const path of taken) {
    for (const input of inputs) {
      if (!isInside(await realpath(path), await realpath(input))) continue;
      throw new InputError(
        `${input} would be replaced by the results. Move it, or choose another --out.`,
      );
    }
  }
  const isOurs = existsSync(join(out, STATE_FOLDER)) || (await formerSeed(out)) !== undefined;
  if (taken[0] !== undefined && !isOurs)
    throw new InputError(
      `${taken[0]} is not from looplab, and would be replaced. Choose another --out.`,
    );
}

/** Results among the submissions would be read as submissions by the next run. */
export function checkOutIsApart(out: string, download: string): void {
  const [results, inputs] = [resolve(out), resolve(download)];
  if (!isInside(inputs, results) || dirname(results) === inputs) return;
  throw new InputError(`${out} is among the submissions. Choose an --out beside ${download}.`);
}

/** Records the seed, and puts former results away, so that a run which dies leaves none to mislead. */
export async function beginRun(out: string, seed: number): Promise<void> {
  const previous = join(out, STATE_FOLDER, 'previous');
  await mkdir(previous, { recursive: true });
  await saveFile(runFile(out), `${JSON.stringify({ format: 1, seed })}\n`);
  for (const name of Object.values(OUTPUTS).filter((name) => existsSync(join(out, name)))) {
    await rm(join(previous, name), { recursive: true, force: true });
    await renameFile(join(out, name), join(previous, name));
  }
}
