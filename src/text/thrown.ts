/** What was thrown, as text. JavaScript can throw anything, and reading it can throw again. */
export function messageOf(thrown: unknown): string {
  try {
    const message = (thrown as { message?: unknown } | null | undefined)?.message;
    if (typeof message === 'string' && message !== '') return message;
    return typeof thrown === 'object' && !(thrown instanceof Error)
      ? JSON.stringify(thrown)
      : String(thrown);
  } catch {
    return 'a value that cannot be printed';
  }
}

/** The same, after the kind of error: "TypeError: x is not a function". */
export function describeThrown(thrown: unknown): string {
  const message = messageOf(thrown);
  return thrown instanceof Error && message !== thrown.name
    ? `${thrown.name}: ${message}`
    : message;
}
