export type Checked = { status: 'ok'; path: string } | { status: 'denied' | 'error' };

export function safePath(given: string): Checked {
  // This is about how the text starts, so it has to come before empty parts are dropped.
  if (/^[/\\]/.test(given)) return { status: 'denied' };

  // Judge parts, not text: '..' goes up, and 'notes..txt' is only a name.
  const parts = given.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  if (parts.includes('..')) return { status: 'denied' };
  // A drive is looked for after tidying, or './C:/secret' would be let out as 'C:/secret'.
  if (/^[a-z]:/i.test(parts[0] ?? '')) return { status: 'denied' };

  // This is a mistake that the policy can correct. A denial would end the run.
  if (parts.length === 0) return { status: 'error' };
  return { status: 'ok', path: parts.join('/') };
}
