// A learner's work, in localStorage. Each file has an entry of its own, so two tabs on two
// exercises cannot overwrite each other, and each site has its own, though several share a host.
import * as z from 'zod/mini';
import type { ExerciseResult } from '../../judge/result.ts';
import { SITE } from './root.ts';

const PREFIX = `looplab:${SITE.pathname}:`;

const keptSchema = z.looseObject({
  format: z.literal(1),
  /** Absent until the starter is edited. */
  text: z.optional(z.string()),
  hints: z.number(),
  /** About `text` exactly: a change of the text removes it. */
  verdict: z.optional(
    z.object({ passed: z.boolean(), score: z.nullable(z.number()), version: z.string() }),
  ),
  /** Whatever was replaced by anything but typing, the oldest first. */
  copies: z.array(z.object({ text: z.string(), why: z.string(), at: z.string() })),
});

export type Kept = z.infer<typeof keptSchema>;

const FRESH: Kept = { format: 1, hints: 0, copies: [] };

/** A browser that blocks storage throws at the mere mention of it. */
export function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

export function keptPaths(): string[] {
  return orElse(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

export function recall(path: string): Kept {
  const raw = orElse(() => localStorage.getItem(PREFIX + path), null);
  if (raw === null) return FRESH;
  const rescued = { ...FRESH, copies: [{ text: raw, why: 'Could not be read', at: '' }] };
  return orElse(() => keptSchema.parse(JSON.parse(raw)), rescued);
}

/** Gives false if the browser would not store it. The entry is then as it was. */
export function keep(path: string, changes: Partial<Kept>): boolean {
  const kept = JSON.stringify({ ...recall(path), ...changes });
  const isKept = orElse(() => localStorage.setItem(PREFIX + path, kept) === undefined, false);
  if (isKept) dispatchEvent(new Event('looplab:kept'));
  return isKept;
}

/** Puts `text` in the place of `old`, which is kept as a copy unless there is nothing to lose. */
export function replace(path: string, text: string, old: string | undefined, why: string): boolean {
  const { copies } = recall(path);
  const isSafe = old === undefined || old === text || copies.some((copy) => copy.text === old);
  const added = isSafe ? [] : [{ text: old, why, at: new Date().toISOString() }];
  return keep(path, { text, verdict: undefined, copies: [...copies, ...added] });
}

/** Calls back whenever the work may have changed: here, in another tab, or while the page was away. */
export function onChange(listener: () => void): void {
  for (const name of ['looplab:kept', 'storage', 'pageshow']) addEventListener(name, listener);
}

export type KeptStanding = 'passed' | 'started' | 'untouched';

/** A verdict counts only for the version of the course that gave it. */
export function verdictOn(path: string): Kept['verdict'] {
  const { verdict } = recall(path);
  return verdict?.version === document.documentElement.dataset.version ? verdict : undefined;
}

export function standingOf(path: string): KeptStanding {
  if (verdictOn(path)?.passed) return 'passed';
  return recall(path).text === undefined ? 'untouched' : 'started';
}

/** The course's own rule holds here too: a verdict is kept only if `judged` is still the text. */
export function keepVerdict(
  path: string,
  judged: string | undefined,
  result: ExerciseResult,
): void {
  if (recall(path).text !== judged || result.status === 'grader_error') return;
  const version = document.documentElement.dataset.version ?? '';
  keep(path, { verdict: { passed: result.status === 'passed', score: result.score, version } });
}
