/** How long shrinking waits for code that is known to hang. */
export const SHORT_HANG_MS = 300;

/** A case that fails, with what it showed. */
export interface FailingCase<Case, Seen> {
  readonly tried: Case;
  readonly seen: Seen;
}

export interface Shrinker<Case, Seen> {
  /** Cases that are each a little simpler, the boldest first. */
  simpler(failure: FailingCase<Case, Seen>): Iterable<Case>;
  /** Tries a case, and gives what it showed if it fails in the same way. */
  stillFails(candidate: Case): Promise<Seen | undefined>;
  /** Ends the shrinking early, for when each try is dear. */
  giveUp?(): boolean;
}

/** Takes the first simpler case that still fails, again and again, until none does. */
export async function shrink<Case, Seen>(
  first: FailingCase<Case, Seen>,
  shrinker: Shrinker<Case, Seen>,
): Promise<FailingCase<Case, Seen>> {
  for (const tried of shrinker.simpler(first)) {
    if (shrinker.giveUp?.()) break;
    const seen = await shrinker.stillFails(tried);
    if (seen !== undefined) return shrink({ tried, seen }, shrinker);
  }
  return first;
}

/** The list with a stretch cut out: all of it, then each half, each quarter, down to each item. */
export function* withoutStretches<T>(items: readonly T[]): Generator<T[]> {
  for (let size = items.length; size > 0; size = Math.floor(size / 2)) {
    for (let start = 0; start < items.length; start += size) yield items.toSpliced(start, size);
  }
}
